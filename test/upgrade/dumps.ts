// Loads the fixtures of format 1 into empty stores, without running any of Surehop's code.

import { readFileSync, writeFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import pg from 'pg'

export const FIXTURE_SCHEMA = 'surehop_fixture'

export const getFixturePath = (name) => `${import.meta.dirname}/format-1/${name}`
const readFixture = (name) => readFileSync(getFixturePath(name), 'utf8')

export const readExpected = (name) => JSON.parse(readFixture(`${name}.expected.json`))

// The SQL stores forget a click writer after 7 days of real time, so loading resets `written_at`.

export function loadSqlite(path) {
  writeFileSync(path, gunzipSync(readFileSync(getFixturePath('sqlite.db.gz'))))
  new Database(path).exec(`UPDATE click_writers SET written_at = ${Date.now()}`).close()
}

export async function loadPostgres(url, schema) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    await client.query(readFixture('postgres.sql').replaceAll(FIXTURE_SCHEMA, schema))
    await client.query(`UPDATE ${schema}.click_writers SET written_at = now()`)
  } finally {
    await client.end()
  }
}

/**
 * A line of `file` is a key without its prefix, its remaining TTL in ms or 0, and its DUMP payload.
 * Redis restores the payloads of every earlier version. `client` may be a cluster's.
 */
export async function loadRedis(client, prefix, file) {
  const entries = readFixture(file)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  await Promise.all(
    entries.map(([key, ttlMs, payload]) =>
      client.restore(prefix + key, ttlMs, Buffer.from(payload, 'base64')),
    ),
  )
}
