import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * The key is first reserved for one code, atomically. Every attempt then runs the same insert, so
 * it does not matter which one runs first, or whether one crashes partway.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener())
