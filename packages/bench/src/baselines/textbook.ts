// The textbook baseline: the design of most tutorials, tuned for speed. It has prepared statements,
// no ETags, no authentication or rate limit, and does not await the INCR of a redirect.

import express from 'express'
import { Redis } from 'ioredis'
import { nanoid } from 'nanoid'
import { Pool } from 'pg'
import { createRedirectHeaders, startHttpServer } from './listen.ts'

const { POSTGRES, SCHEMA, REDIS = '', PREFIX } = process.env
const pool = new Pool({ connectionString: POSTGRES, max: 10 })
const redis = new Redis(REDIS, { keyPrefix: PREFIX })
const SELECT = { name: 'select', text: `SELECT url FROM ${SCHEMA}.links WHERE code = $1` }
const INSERT = { name: 'insert', text: `INSERT INTO ${SCHEMA}.links (code, url) VALUES ($1, $2)` }
const CACHE_SECONDS = 3_600

async function findUrl(code: string): Promise<string | undefined> {
  const cached = await redis.get(`url:${code}`)
  if (cached) return cached
  const url = (await pool.query(SELECT, [code])).rows[0]?.url
  if (url) await redis.set(`url:${code}`, url, 'EX', CACHE_SECONDS)
  return url
}

const app = express().disable('x-powered-by').disable('etag')

app.get('/:code', async (req, res) => {
  const url = await findUrl(req.params.code)
  if (!url) return void res.sendStatus(404)
  void redis.incr(`clicks:${req.params.code}`)
  res.writeHead(302, createRedirectHeaders(url)).end()
})

app.post('/api/v1/links', express.json(), async (req, res) => {
  const url = URL.parse(req.body.url)?.href
  if (!url) return void res.sendStatus(400)
  const code = nanoid(8)
  await pool.query(INSERT, [code, url])
  res.status(201).json({ code, shortUrl: `http://${req.host}/${code}`, url })
})

startHttpServer(app)
process.on('SIGTERM', () => redis.quit().then(() => process.exit()))
