import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/** A miss registers its read as in flight. Concurrent misses for the same code await that read. */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener({ cache: await env.getSharedCache() }))
