import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * Each edit is appended to a change log in the same commit. A cache entry stores the log position
 * at which its row was read. An entry older than the link's last change is ignored, however late it
 * was written.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener({ cache: await env.getSharedCache() }))
