import { randomUUID } from 'node:crypto'
import type { CreateOptions } from '../design.ts'
import type { TrapEnvironment } from '../environment/environment.ts'

/** The table and the plain SQL that the naive designs share. */
export interface LinksTable {
  create(url: string, options?: CreateOptions): Promise<string>
  /** One SELECT. */
  readUrl(code: string): Promise<string | undefined>
  /** One UPDATE. */
  edit(code: string, url: string): Promise<unknown>
  getClickCount(code: string): Promise<number>
}

export async function createLinksTable(
  { sql, gate }: TrapEnvironment,
  codeColumn = 'code TEXT PRIMARY KEY',
): Promise<LinksTable> {
  await sql.query(
    `CREATE TABLE links (${codeColumn}, url TEXT, id INTEGER, clicks INTEGER DEFAULT 0, max_clicks INTEGER)`,
  )
  return {
    async create(url, options) {
      const code = randomUUID().slice(0, 8)
      await gate('before write')
      await sql.query(
        'INSERT INTO links (code, url, max_clicks) VALUES ($1, $2, $3)',
        code,
        url,
        options?.maxClicks ?? null,
      )
      return code
    },
    async readUrl(code) {
      await gate('before read')
      const [link] = await sql.query('SELECT url FROM links WHERE code = $1', code)
      await gate('after read')
      return link?.url
    },
    edit: (code, url) => sql.query('UPDATE links SET url = $2 WHERE code = $1', code, url),
    getClickCount: async (code) =>
      (await sql.query('SELECT clicks FROM links WHERE code = $1', code))[0]?.clicks,
  }
}
