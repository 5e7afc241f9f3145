import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

/** Every request creates a link, because a retry cannot be distinguished from a new request. */
export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({ create: (url) => table.create(url) })
}
