import type { Outbox } from '@surehop/core'
import type { Connection } from './connection.ts'

export function createPostgresOutbox({ schema, query }: Connection): Outbox {
  const select = `SELECT id, event FROM ${schema}.outbox ORDER BY id LIMIT $1`
  const remove = `
    DELETE FROM ${schema}.outbox WHERE id = ANY (ARRAY(
      SELECT id FROM ${schema}.outbox WHERE id = ANY ($1) ORDER BY id FOR UPDATE
    ))`
  return {
    async read(limit) {
      const { rows } = await query<[number, string]>(select, [limit])
      return rows.map(([id, event]) => ({ id: String(id), event }))
    },
    remove: async (ids) => void (await query(remove, [ids])),
  }
}
