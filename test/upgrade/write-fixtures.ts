// Writes format-1/ with a built checkout of commit 844aca9:
//
//   node test/upgrade/write-fixtures.ts CHECKOUT
//
// Run it with the oldest supported servers, Postgres 15 and Redis 7.0, whose dumps every later
// version loads.

import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { Redis } from 'ioredis'
import { startPostgres, startRedis } from '../../packages/testing/src/databases/local-servers.ts'
import { requireProgram } from '../../packages/testing/src/processes/programs.ts'
import {
  createTempDirectory,
  exitOnSignals,
} from '../../packages/testing/src/processes/temp-directory.ts'
import { FIXTURE_SCHEMA, getFixturePath } from './dumps.ts'
import { ADDITIONAL_DOMAIN, BASE_URL } from './instance.ts'
import {
  aggregateClicks,
  drainClickStream,
  observeData,
  observeIdempotency,
  observeNotifications,
} from './observations.ts'
import { populateStore } from './scenario.ts'

const [checkout] = process.argv.slice(2)
if (!checkout) throw new Error('Usage: node test/upgrade/write-fixtures.ts CHECKOUT')

const importRelease = (name) => import(pathToFileURL(resolve(checkout, `dist/${name}.js`)))
const surehop = await importRelease('index')
const { sqliteStore } = await importRelease('sqlite')
const { postgresStore } = await importRelease('postgres')
const { redisStore, redisClickStream } = await importRelease('redis')
const { digest } = await import(pathToFileURL(resolve(checkout, 'packages/core/src/digest.ts')))

exitOnSignals()
const [postgres, redis, directory] = [
  await startPostgres(),
  await startRedis(),
  createTempDirectory(),
]
const sqlitePath = join(directory.path, 'links.db')
const writeFixture = (name, content) => writeFileSync(getFixturePath(name), content)

async function dumpRedis(prefix) {
  const client = new Redis(redis.url)
  let lines = ''
  for (const key of (await client.keys(`${prefix}*`)).sort()) {
    const [ttlMs, payload] = [await client.pttl(key), await client.dumpBuffer(key)]
    // The key has expired since it was listed.
    if (!payload) continue
    lines += `${JSON.stringify([key.slice(prefix.length), Math.max(ttlMs, 0), payload.toString('base64')])}\n`
  }
  client.disconnect()
  return lines
}

/** Plain SQL that a driver can run: no COPY, and no psql commands. */
function dumpPostgres() {
  const program = join(dirname(requireProgram('postgres')), 'pg_dump')
  const args = ['--rows-per-insert=100', '--no-owner', `--schema=${FIXTURE_SCHEMA}`, postgres.url]
  return execFileSync(program, args, { encoding: 'utf8' }).replace(/^(--.*|\\.*|)\n/gm, '')
}

/** JSON with one line for each value at depth 3, such as a link. */
function formatJson(value, depth = 0) {
  if (depth === 3 || typeof value !== 'object' || value === null) return JSON.stringify(value)
  const isArray = Array.isArray(value)
  const lines = Object.entries(value).map(
    ([key, item]) => (isArray ? '' : `${JSON.stringify(key)}: `) + formatJson(item, depth + 1),
  )
  const indent = `\n${'  '.repeat(depth)}`
  const body = lines.map((line) => `${indent}  ${line}`).join(',') + indent
  return isArray ? `[${body}]` : `{${body}}`
}

async function readPoolCodes(openStore) {
  const store = await openStore()
  const name = digest(surehop.base62.digits, 7)
  const codes = await store.pool.take(name, 1_000)
  await store.pool.add(name, codes)
  await store.close()
  return codes.sort()
}

function exportBackup() {
  const args = ['export', '--format', 'jsonl', '--store', `sqlite:${sqlitePath}`]
  const settings = ['--base-url', BASE_URL, '--domains', ADDITIONAL_DOMAIN]
  const program = resolve(checkout, 'bin/surehop.js')
  return execFileSync(process.execPath, [program, ...args, ...settings], { cwd: directory.path })
}

const STORES = {
  sqlite: {
    openStore: () => sqliteStore(sqlitePath),
    writeDump: () => writeFixture('sqlite.db.gz', gzipSync(readFileSync(sqlitePath))),
  },
  postgres: {
    openStore: () => postgresStore(postgres.url, { schema: FIXTURE_SCHEMA }),
    writeDump: () => writeFixture('postgres.sql', dumpPostgres()),
  },
  redis: {
    openStore: () => redisStore(redis.url, { prefix: 'store:' }),
    writeDump: async () => writeFixture('redis.jsonl', await dumpRedis('store:')),
  },
}

mkdirSync(getFixturePath(''), { recursive: true })
for (const [name, { openStore, writeDump }] of Object.entries(STORES)) {
  const prefix = `${name}-stream:`
  const openClickStream = (sink) => redisClickStream(redis.url, sink, { prefix })
  const target = { surehop, openStore, openClickStream }
  const secrets = await populateStore(target)
  await writeDump()
  writeFixture(`${name}.click-stream.jsonl`, await dumpRedis(prefix))

  const poolCodes = await readPoolCodes(openStore)
  const notifications = await observeNotifications(target)
  const idempotency = await observeIdempotency(target)
  await drainClickStream(target)
  await aggregateClicks(target)
  // The backup is of the SQLite store at this point, so the two share their expected data.
  if (name === 'sqlite') writeFixture('backup.jsonl', exportBackup())
  const data = await observeData(target, secrets)
  for (const generator of Object.values(data.generators)) delete generator.randomCodes
  const expected = { secrets, poolCodes: poolCodes.join(' '), notifications, idempotency, ...data }
  writeFixture(`${name}.expected.json`, `${formatJson(expected)}\n`)
}
await Promise.all([postgres.stop(), redis.stop()])
