import { memoryStore } from '@surehop/adapters/memory'
import { snowflakeCodes } from '@surehop/core'
import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

/**
 * The timestamp of an id never decreases. While the clock is behind, the sequence continues from
 * the last id.
 */
export const buildFixed: DesignBuilder = async (env) => {
  // Still no unique index, which would hide a repeated id. Surehop's own table does have one.
  const table = await createLinksTable(env, 'code TEXT')
  const codes = snowflakeCodes({ store: memoryStore(), clock: env.getTime })
  env.defer(() => codes.close?.())
  return () => ({
    async create(url) {
      const code = await codes.next({ url, owner: '', attempt: 0, isTaken: async () => false })
      await env.sql.query('INSERT INTO links (code, url) VALUES ($1, $2)', code, url)
      return code
    },
    visit: async (code) => ({ url: await table.readUrl(code) }),
  })
}
