import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * A batch gets a sequence number before its first write, and is retried unchanged until it is
 * acknowledged. The database stores the number with the counts, and ignores duplicates.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener())
