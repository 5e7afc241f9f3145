import type { DesignBuilder } from '../../trap.ts'
import { createBufferedBuilder } from './naive.ts'

/** Retrying recovers the clicks of a lost write, but counts those of a lost reply twice. */
export const buildPartial: DesignBuilder = createBufferedBuilder(true)
