import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * One statement increments the count up to the limit, and returns the previous count to decide by.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener())
