import { createSharedLimiter } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'
import { LIMIT } from '../limit-races.ts'

/** The read, the decision and the write are one Lua script, and Redis runs nothing else meanwhile. */
export const buildFixed: DesignBuilder = async (env) => () =>
  createSharedLimiter(env, { rate: `${LIMIT}/hour` })
