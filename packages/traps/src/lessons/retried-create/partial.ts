import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

export const buildPartial: DesignBuilder = async (env) => {
  const table = await createLinksTable(env)
  await env.sql.query('CREATE TABLE responses (request TEXT, code TEXT)')
  return () => ({
    async create(url, options) {
      const key = options?.idempotencyKey
      const [previous] = await env.sql.query('SELECT code FROM responses WHERE request = $1', key)
      if (previous) return previous.code
      // The client retries because the first attempt is slow, so it has not been recorded yet.
      const code = await table.create(url)
      await env.sql.query('INSERT INTO responses VALUES ($1, $2)', key, code)
      return code
    },
  })
}
