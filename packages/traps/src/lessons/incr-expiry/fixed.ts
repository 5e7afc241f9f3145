import { createSharedLimiter } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'
import { RATE } from './rate.ts'

/** One script writes the count and its expiry together, every time. */
export const buildFixed: DesignBuilder = async (env) => () =>
  createSharedLimiter(env, { rate: RATE, algorithm: 'fixed-window' })
