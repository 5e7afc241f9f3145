import { base62 } from '@surehop/core'
import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

/** The next code is one more than the highest so far. */
export function createMaxPlusOneBuilder(codeColumn: string): DesignBuilder {
  return async (env) => {
    const table = await createLinksTable(env, codeColumn)
    return () => ({
      async create(url) {
        const [row] = await env.sql.query('SELECT coalesce(max(id), 5000) + 1 AS id FROM links')
        // Every request that reads before the first insert commits gets the same id.
        await env.gate('before write')
        const code = base62.encode(row?.id)
        await env.sql.query(
          'INSERT INTO links (id, code, url) VALUES ($1, $2, $3)',
          row?.id,
          code,
          url,
        )
        return code
      },
      visit: async (code) => ({ url: await table.readUrl(code) }),
    })
  }
}

export const buildNaive: DesignBuilder = createMaxPlusOneBuilder('code TEXT')
