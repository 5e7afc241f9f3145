import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  return () => ({
    async create(url, options) {
      const alias = options?.alias ?? ''
      if (await table.readUrl(alias)) return undefined
      // Every request that checks before the first write commits finds the alias free.
      await env.gate('before write')
      await env.sql.query(
        'INSERT INTO links (code, url) VALUES ($1, $2) ON CONFLICT (code) DO UPDATE SET url = excluded.url',
        alias,
        url,
      )
      return alias
    },
    visit: async (code) => ({ url: await table.readUrl(code) }),
  })
}
