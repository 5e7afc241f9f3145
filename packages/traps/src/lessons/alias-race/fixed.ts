import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * There is no separate check. The claim is one INSERT … ON CONFLICT DO NOTHING, and it succeeds
 * only if the database reports that the row was inserted.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener())
