import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({
    ...table,
    async visit(code) {
      const url = await table.readUrl(code)
      await env.sql.withTransaction(async (query) => {
        // The row stays locked until the commit. Every other visitor of this link waits here, and
        // each of them keeps one of the pool's connections while they wait.
        await query('UPDATE links SET clicks = clicks + 1 WHERE code = $1', code)
        await env.gate('after count')
      })
      return { url }
    },
    flush: async () => {},
  })
}
