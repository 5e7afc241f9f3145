import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { conformance } from '@surehop/adapters/conformance'
import { createRateLimiter, createShortener } from '@surehop/core'
import { createTempDirectory } from '@surehop/testing/processes'
import Database from 'better-sqlite3'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createTestDirectory } from '#support/http'
import { OLD_URL, toActive } from '#support/shortener'
import { sqliteCache, sqliteStore } from './index.ts'

const directory = createTempDirectory()
const store = await sqliteStore(join(directory.path, 'links.db'))
const cache = await sqliteCache(join(directory.path, 'links.db'))
afterAll(() => Promise.all([store.close(), cache.close()]).then(directory.remove))
await conformance({ store, cache }, test)

const createDatabasePath = () => join(createTestDirectory(), 'links.db')

async function open(path) {
  const opened = await sqliteStore(path)
  onTestFinished(() => opened.close())
  return opened
}

test('ten instances migrate one new file together', async () => {
  const path = join(createTestDirectory(), 'deep', 'er', 'links.db')
  const stores = await runConcurrently(10, () => open(path))
  const starts = await Promise.all(
    stores.map(async (opened) => (await opened.changes(undefined, 0)).start),
  )
  expect(new Set(starts).size).toBe(1)
})

test('while another process holds the write lock, redirects continue and a write waits for it', async () => {
  const path = createDatabasePath()
  const links = createShortener({ store: await open(path) })
  await links.shorten(OLD_URL, { alias: 'menu' })
  const other = new Database(path).exec('BEGIN IMMEDIATE')
  const writing = links.shorten(OLD_URL, { alias: 'later' })
  expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
  expect((await links.list()).items).toHaveLength(1)
  other.exec('COMMIT').close()
  expect(await writing).toMatchObject({ code: 'later' })
  await links.close()
})

test("rejects another program's database without touching it, and a newer format", async () => {
  const foreign = createDatabasePath()
  new Database(foreign).exec('CREATE TABLE links (a)').close()
  const before = readFileSync(foreign)
  await expect(sqliteStore(foreign)).rejects.toThrow("another program's database")
  expect(readFileSync(foreign)).toEqual(before)

  const newer = createDatabasePath()
  await (await sqliteStore(newer)).close()
  new Database(newer).exec('PRAGMA user_version = 99').close()
  await expect(sqliteStore(newer)).rejects.toMatchObject({ code: 'store-incompatible' })
})

test('names the cause when the path is not a database', async () => {
  const path = createDatabasePath()
  writeFileSync(path, 'code,url\n'.repeat(100))
  await expect(sqliteStore(path)).rejects.toThrow(`Cannot open ${path}: file is not a database`)
  await expect(sqliteStore(':memory:')).rejects.toThrow('use the memory store')
})

// Windows cannot rename a file that is open.
test.skipIf(process.platform === 'win32')(
  'a list works after one that could not open the file',
  async () => {
    const path = createDatabasePath()
    const links = createShortener({ store: await open(path) })
    await links.shorten(OLD_URL)
    renameSync(path, `${path}-moved`)
    await expect(links.list()).rejects.toMatchObject({ code: 'store-unavailable' })
    renameSync(`${path}-moved`, path)
    expect((await links.list()).items).toHaveLength(1)
  },
)

test('replaces a damaged limits file', async () => {
  const path = createDatabasePath()
  writeFileSync(`${path}-limits`, 'torn'.repeat(500))
  const events = []
  const limiter = createRateLimiter({
    store: await open(path),
    rate: '8/min',
    onEvent: ({ type }) => events.push(type),
  })
  await limiter.consume('a')
  expect(await limiter.consume('a')).toMatchObject({ allowed: true, remaining: 7 })
  expect(events).toEqual(['limiter-outage', 'limiter-recovered'])
})
