import { base62 } from '@surehop/core'
import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

/** A snowflake id: the time, and a sequence within each millisecond. It "needs no unique index". */
export const buildNaive: DesignBuilder = async (env) => {
  const table = await createLinksTable(env, 'code TEXT')
  let lastTime = 0
  let sequence = 0n
  return () => ({
    async create(url) {
      // This assumes that a different timestamp has never been used before.
      sequence = env.getTime() === lastTime ? sequence + 1n : 0n
      lastTime = env.getTime()
      const code = base62.encode((BigInt(lastTime) << 12n) + sequence)
      await env.sql.query('INSERT INTO links (code, url) VALUES ($1, $2)', code, url)
      return code
    },
    visit: async (code) => ({ url: await table.readUrl(code) }),
  })
}
