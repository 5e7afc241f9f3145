import type { DesignBuilder } from '../../trap.ts'
import { createMaxPlusOneBuilder } from './naive.ts'

/** A unique index prevents wrong redirects. All requests still pick one id, so all but one fail. */
export const buildPartial: DesignBuilder = createMaxPlusOneBuilder('code TEXT UNIQUE')
