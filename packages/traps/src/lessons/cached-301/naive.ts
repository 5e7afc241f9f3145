import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'
import { serveOverHttp } from './http-server.ts'

export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  const visit = await serveOverHttp(env, async (req, res) => {
    const code = req.url?.slice(1) ?? ''
    await env.sql.query('UPDATE links SET clicks = clicks + 1 WHERE code = $1', code)
    // A 301 without Cache-Control may be cached indefinitely by the browser.
    res.writeHead(301, { Location: await table.readUrl(code) }).end()
  })
  return () => ({ ...table, visit, flush: async () => {} })
}
