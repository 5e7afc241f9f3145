import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({
    create: table.create,
    async visit(code) {
      const [link] = await env.sql.query(
        'SELECT url, clicks, max_clicks FROM links WHERE code = $1',
        code,
      )
      if (!link || link.clicks >= link.max_clicks) return {}
      // The increment is atomic, but the decision was made on a count that is now stale.
      await env.gate('before write')
      await env.sql.query('UPDATE links SET clicks = clicks + 1 WHERE code = $1', code)
      return { url: link.url }
    },
  })
}
