// A restore or a freeze must never leave a cache that disagrees with the store (G3).

import { copyFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { memoryCache } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import { openByUrl, startPostgres, startRedis } from '@surehop/testing/databases'
import Database from 'better-sqlite3'
import { Redis } from 'ioredis'
import pg from 'pg'
import { expect, test, vi } from 'vitest'
import { startTestServer } from '#support/http'
import { closeAfterTest, createTestStore, describeWith } from '#support/servers'
import { NEW_URL, OLD_URL, toActive } from '#support/shortener'

const NOT_FOUND = { status: 'not-found' }
const HEAD = { method: 'HEAD' }

async function openInstance(url, cache) {
  return closeAfterTest(createShortener({ store: await openByUrl(url), cache, onEvent: () => {} }))
}

async function createCachedLink(links, cache) {
  const set = vi.spyOn(cache, 'set')
  await links.shorten(OLD_URL, { alias: 'lost' })
  await links.resolve('lost', HEAD)
  await expect.poll(() => set.mock.settledResults.length).toBe(1)
}

async function expectLinkIsLost(links) {
  await expect.poll(() => links.resolve('lost', HEAD), { timeout: 10_000 }).toEqual(NOT_FOUND)
  await links.shorten(NEW_URL, { alias: 'lost' })
  expect(await links.resolve('lost', HEAD)).toEqual(toActive(NEW_URL))
}

test('an older SQLite file invalidates the shared cache, which instances still share', async () => {
  const [{ url, name }, cache] = [createTestStore('sqlite'), memoryCache()]
  await (await openInstance(url)).close()
  copyFileSync(name, `${name}.backup`)

  const [first, second] = [await openInstance(url, cache), await openInstance(url, cache)]
  await createCachedLink(first, cache)
  await second.resolve('lost', HEAD)
  expect(second.readings().lookups).toMatchObject({ shared: 1, store: 0 })
  await first.close()
  await second.close()

  copyFileSync(`${name}.backup`, name)
  const restored = await openInstance(url, cache)
  expect(await restored.resolve('lost', HEAD)).toEqual(NOT_FOUND)
  await expectLinkIsLost(restored)
})

test('an online SQLite restore invalidates the caches of a running instance', async () => {
  const [{ url, name }, cache] = [createTestStore('sqlite'), memoryCache()]
  const links = await openInstance(url, cache)
  const live = await closeAfterTest(new Database(name))
  await live.backup(`${name}.backup`)
  await createCachedLink(links, cache)
  await (await closeAfterTest(new Database(`${name}.backup`))).backup(name)
  await expectLinkIsLost(links)
})

describeWith('redis')('on Redis', () => {
  test('a restart that lost a create invalidates the caches of a running instance', async () => {
    const [server, cache] = [await closeAfterTest(startRedis([])), memoryCache()]
    const links = await openInstance(`${server.url}?durability=unchecked`, cache)
    const admin = new Redis(server.url)
    await admin.save().finally(() => admin.disconnect())
    await createCachedLink(links, cache)
    await server.kill()
    await server.start()
    await expectLinkIsLost(links)
  })
})

describeWith('postgres')('on Postgres', () => {
  test('a restart that lost a create invalidates the caches of a running instance', async () => {
    const [server, cache] = [await closeAfterTest(startPostgres()), memoryCache()]
    const links = await openInstance(server.url, cache)
    await createCachedLink(links, cache)
    // As after a point-in-time recovery: the row is missing, and the change log is the same.
    const admin = new pg.Client(server.url)
    await admin.connect()
    await admin.query('DELETE FROM surehop.links').finally(() => admin.end())
    await server.kill()
    await server.start()
    await expectLinkIsLost(links)
  })

  test('an instance that is frozen while a stall ends serves the edit that followed', async () => {
    const postgres = await closeAfterTest(startPostgres())
    const env = { SUREHOP_STORE: postgres.url }
    const [writer, reader] = [await startTestServer(env), await startTestServer(env)]
    await writer.create({ url: OLD_URL, alias: 'menu' })
    await reader.visit('/menu')

    postgres.signal('SIGSTOP')
    while (!reader.stderr().includes('store-unreachable')) await reader.visit('/menu')
    // By then the pool's connections are stalled, so the pending poll has not even been sent.
    const stalledUntil = performance.now() + 600
    while (performance.now() < stalledUntil) await reader.visit('/menu')
    reader.child.kill('SIGSTOP')
    // Lets the signal take effect before Postgres can reply to the pending poll.
    await delay(20)
    postgres.signal('SIGCONT')
    expect((await writer.api('PATCH', '/links/menu', { url: NEW_URL })).status).toBe(200)
    const visit = reader.visit('/menu')
    await delay(20)
    reader.child.kill('SIGCONT')
    expect((await visit).location).toBe(NEW_URL)
  })
})
