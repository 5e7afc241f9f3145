import { conformance } from '@surehop/adapters/conformance'
import { createShortener } from '@surehop/core'
import { createTempStore, startPgBouncer, startPostgres } from '@surehop/testing/databases'
import pg from 'pg'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { runConcurrently } from '#support/faults'
import { closeAfterTest, createTestStore, describeWith, POSTGRES } from '#support/servers'
import { NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { postgresCache, postgresStore } from './index.ts'

function createPool(connectionString, options) {
  const pool = new pg.Pool({ connectionString, ...options }).on('error', () => {})
  onTestFinished(() => pool.end())
  return pool
}

async function expectSingleMigration(url) {
  const stores = await runConcurrently(10, () => closeAfterTest(postgresStore(url)))
  const starts = await runConcurrently(
    10,
    async (i) => (await stores[i].changes(undefined, 0)).start,
  )
  expect(new Set(starts).size).toBe(1)
  return stores[0]
}

if (POSTGRES) {
  const database = createTempStore(POSTGRES)
  const [store, cache] = [await database.open(), await postgresCache(database.url)]
  afterAll(() => Promise.all([store.close(), cache.close()]).then(database.remove))
  await conformance({ store, cache }, test)
}

describe.skipIf(!POSTGRES)('Postgres', () => {
  test('ten instances migrate together', () => expectSingleMigration(createTestStore(POSTGRES).url))

  test("works on the caller's pool of one, whatever its type parsers, and leaves it open", async () => {
    const pool = createPool(POSTGRES, { max: 1, types: { getTypeParser: () => () => 'garbled' } })
    const links = createShortener({
      store: await postgresStore(pool, { schema: createTestStore(POSTGRES).name }),
    })
    const { code } = await links.shorten(OLD_URL, { tags: ['a'], reuse: true })
    await links.update(code, { url: NEW_URL })
    expect(await links.resolve(code)).toEqual(toActive(NEW_URL))
    await links.close()
    expect((await pool.query('SELECT 1')).rowCount).toBe(1)
  })

  test('a write is repeated when its connection has lost the prepared statement', async () => {
    const pool = createPool(POSTGRES, { max: 1 })
    const store = await postgresStore(pool, { schema: createTestStore(POSTGRES).name })
    const links = createShortener({ store })
    await links.shorten(OLD_URL)
    await pool.query('DEALLOCATE ALL')
    const { code } = await links.shorten(NEW_URL)
    expect((await links.get(code)).url).toBe(NEW_URL)
    await links.close()
  })

  test("a batch keeps text that looks like an array's syntax", async () => {
    const links = createShortener({ store: await createTestStore(POSTGRES).open() })
    const texts = ['NULL', '{a,b}', '"', '\\', '\\"$&', ' é ']
    const created = await Promise.all(
      texts.map((text) => links.shorten(OLD_URL, { owner: text, title: text })),
    )
    const stored = await Promise.all(created.map(({ code }) => links.get(code)))
    expect(stored).toMatchObject(texts.map((text) => ({ owner: text, title: text })))
    await links.close()
  })

  test('with migrate off it runs no DDL, and a newer schema is rejected', async () => {
    const { url, name } = createTestStore(POSTGRES)
    const pool = createPool(POSTGRES)
    await expect(postgresStore(url, { migrate: false })).rejects.toThrow('missing or out of date')
    expect((await pool.query('SELECT FROM pg_namespace WHERE nspname = $1', [name])).rowCount).toBe(
      0,
    )
    await closeAfterTest(postgresStore(url))
    await closeAfterTest(postgresStore(url, { migrate: false }))
    await pool.query(`INSERT INTO ${name}.surehop_migrations VALUES (99)`)
    await expect(postgresStore(url)).rejects.toThrow('Upgrade Surehop')
  })

  test('a connection that is terminated while it is checked out fails that call alone', async () => {
    const { name, open } = createTestStore(POSTGRES)
    const links = createShortener({ store: await open() })
    const pool = createPool(POSTGRES)
    const blocker = await pool.connect()
    await blocker.query(`BEGIN; LOCK ${name}.links`)
    const writing = links.shorten(OLD_URL).catch((error) => error.code)
    const cut = `SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted AND relation = '${name}.links'::regclass`
    await vi.waitUntil(async () => (await pool.query(cut)).rowCount > 0, 10_000)
    expect(await writing).toBe('store-unavailable')
    blocker.release(true)
    expect((await links.shorten(OLD_URL)).url).toBe(OLD_URL)
  })

  test('a poll that times out on a lock leaves no backend waiting for it', async () => {
    const { name, open } = createTestStore(POSTGRES)
    const [store, pool] = [await open(), createPool(POSTGRES)]
    const blocker = await pool.connect()
    await blocker.query(`BEGIN; LOCK ${name}.changes`)
    await expect(store.changes(undefined, 0)).rejects.toMatchObject({ code: 'store-unavailable' })
    const waiting = `SELECT FROM pg_locks WHERE NOT granted AND relation = '${name}.changes'::regclass`
    await expect.poll(async () => (await pool.query(waiting)).rowCount, { timeout: 10_000 }).toBe(0)
    blocker.release(true)
  })

  test('the state of idle keys is removed', async () => {
    const { name, open } = createTestStore(POSTGRES)
    const { limits } = await open()
    const rule = { algorithm: 'token-bucket', limit: 1, burst: 1, windowMs: 1_000 }
    await limits.consume(rule, [{ key: 'idle', cost: 1 }], 1e12)
    await limits.consume(rule, [{ key: 'busy', cost: 1 }], 1e12 + 5_000)
    const pool = createPool(POSTGRES)
    await expect
      .poll(async () => (await pool.query(`SELECT name FROM ${name}.limits`)).rows, {
        timeout: 10_000,
      })
      .toEqual([{ name: 'busy' }])
  })
})

describeWith('postgres', 'pgbouncer')('behind PgBouncer in transaction mode', () => {
  test('ten instances migrate together, and the store conforms', async () => {
    const postgres = await closeAfterTest(startPostgres())
    const store = await expectSingleMigration(
      (await closeAfterTest(startPgBouncer(postgres.url))).url,
    )
    expect((await conformance({ store })).length).toBeGreaterThan(30)
  })
})

describeWith('postgres')('on a server with other defaults', () => {
  test('conforms under serializable isolation, inside its own schema, and loses nothing to asynchronous commit', async () => {
    const server = await closeAfterTest(
      startPostgres([
        'default_transaction_isolation=serializable',
        'synchronous_commit=off',
        'wal_writer_delay=10s',
      ]),
    )
    const store = await expectSingleMigration(server.url)
    await conformance({ store })
    const { rows } = await createPool(server.url).query(
      `SELECT DISTINCT relnamespace::regnamespace::text AS schema FROM pg_class WHERE oid >= 16384 AND relkind = 'r'`,
    )
    expect(rows).toEqual([{ schema: 'surehop' }])

    const { code } = await createShortener({ store }).shorten(OLD_URL)
    await server.kill()
    await server.start()
    expect(await (await closeAfterTest(postgresStore(server.url))).get([code])).toMatchObject([
      { url: OLD_URL },
    ])
  })

  test('a wrong password is named, and not shown', async () => {
    const { url } = await closeAfterTest(startPostgres())
    const error = await postgresStore(url.replace(/:[^:]+@/, ':hunter2@')).catch((caught) => caught)
    expect(error.message).toBe(
      'Cannot open Postgres: password authentication failed for user "surehop"',
    )
  })
})
