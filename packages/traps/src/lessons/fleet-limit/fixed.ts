import { createSharedLimiter } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'
import { LIMIT } from '../limit-races.ts'

/**
 * The count is stored in the shared database. A server writes its new count with compare-and-set,
 * and on a conflict reads and decides again.
 */
export const buildFixed: DesignBuilder = async (env) => () =>
  createSharedLimiter(env, { rate: `${LIMIT}/hour` })
