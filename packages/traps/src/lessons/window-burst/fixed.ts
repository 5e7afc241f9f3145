import { createSharedLimiter } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'
import { LIMIT } from '../limit-races.ts'

/** The window always ends at the current time: the limit applies to the last 60 seconds. */
export const buildFixed: DesignBuilder = async (env) => () =>
  createSharedLimiter(env, { rate: `${LIMIT}/min`, algorithm: 'sliding-log', clock: env.getTime })
