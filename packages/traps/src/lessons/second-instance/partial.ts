import type { DesignBuilder } from '../../trap.ts'
import { createLocalCacheBuilder } from './naive.ts'

/**
 * The TTL bounds the staleness, but other servers serve the old URL for up to 5 s after the edit.
 */
export const buildPartial: DesignBuilder = createLocalCacheBuilder(5_000)
