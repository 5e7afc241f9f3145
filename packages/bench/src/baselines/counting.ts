// A baseline that counts each click in the database before it responds. It has no framework and
// keeps every link in memory, so the UPDATE is its only cost.

import { openSql } from '@surehop/testing/sql'
import { createRedirectHeaders, startHttpServer } from './listen.ts'

const { SERVER = '', NAME = '' } = process.env
const sql = await openSql(SERVER, NAME)
const rows = await sql.query('SELECT code, url FROM links')
const urls = new Map<string, string>(rows.map(({ code, url }) => [code, url]))

startHttpServer(async (req, res) => {
  const code = req.url?.slice(1) ?? ''
  const url = urls.get(code)
  if (!url) return void res.writeHead(404).end()
  await sql.query('UPDATE links SET clicks = clicks + 1 WHERE code = $1', code)
  res.writeHead(302, createRedirectHeaders(url)).end()
})
