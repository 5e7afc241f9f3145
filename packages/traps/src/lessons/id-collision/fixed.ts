import { counterCodes } from '@surehop/core'
import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * Ids come from a sequence: the database increments and returns it atomically, so no two callers
 * get the same id. Surehop keeps its sequence in one row. The unique index on the code is a second
 * safeguard against duplicates from any other source.
 */
export const buildFixed: DesignBuilder = async (env) => async () => {
  const codes = counterCodes({ store: await env.getStore(), start: 5_001, blockSize: 1 })
  return toDesign(await env.createShortener({ codes }))
}
