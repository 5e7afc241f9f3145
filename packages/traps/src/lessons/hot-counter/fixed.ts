import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * The redirect increments a counter in memory. Once a second, one write stores all the counters.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener())
