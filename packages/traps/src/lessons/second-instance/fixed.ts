import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/**
 * A server uses its cache for only 100 ms after it last read the change log, and an edit waits that
 * long before it returns. So when the edit returns, every server must read the log again.
 */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener())
