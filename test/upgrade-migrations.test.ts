// The migrations themselves: what they change, and that crashes and concurrent starts do not matter.

import { once } from 'node:events'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { createCli, runNode } from '#support/cli'
import { runConcurrently } from '#support/faults'
import { createTestStore, describeEachDatabase, REDIS } from '#support/servers'
import { migrate as migrateSqlite } from '../packages/adapters/src/sqlite/migrations.ts'
import { describeEachFixture, loadFixture, withRedisClient } from './upgrade/fixture-stores.ts'
import { ADDITIONAL_DOMAIN, DELETED_LINKS_DOMAIN, REMOVED_DOMAIN } from './upgrade/instance.ts'
import { readStoredRows } from './upgrade/stored-rows.ts'

async function readMigratedRows(store) {
  await (await store.open()).close()
  return readStoredRows(store)
}

async function readDomainsSlot(store) {
  const { slots } = await store.open()
  const swap = { name: 'format-1-domains', expected: 'no match', value: '', expiresAt: null }
  const [{ value }] = await slots.swap([swap], Date.parse('2200-01-01'))
  return value
}

function runUntilCrash({ engine, url }, step) {
  const env = {
    NODE_OPTIONS: `--import=${import.meta.resolve('./upgrade/crash-hook.ts')}`,
    CRASH_ENGINE: engine,
    CRASH_AFTER_STEP: String(step),
    SUREHOP_STORE: url,
  }
  return createCli(env)('migrate')
}

/** The number of rows in `rows` and not in `otherRows`, by table or by kind of Redis key. */
function countDifference(rows, otherRows) {
  const counts = {}
  for (const row of new Set(rows).difference(new Set(otherRows))) {
    const [name] = /^[\w-]+/.exec(row)
    counts[name] = (counts[name] ?? 0) + 1
  }
  return counts
}

// Three deleted links had clicks, on 4 days in all. Two had a quota, and one had 2 announcements.
const PURGED_SQL_ROWS = { click_totals: 3, click_days: 4, link_uses: 2, slots: 2 }
const REWRITTEN_POSTGRES_ROWS = { change_counter: 1, click_fold: 1 }
const EXPECTED_CHANGES = {
  sqlite: {
    removed: { ...PURGED_SQL_ROWS, pragma_user_version: 1 },
    added: { slots: 1, pragma_user_version: 1 },
  },
  postgres: {
    removed: { ...PURGED_SQL_ROWS, ...REWRITTEN_POSTGRES_ROWS },
    added: { slots: 1, surehop_migrations: 1, ...REWRITTEN_POSTGRES_ROWS },
  },
  // `clicks` has a separate field for the one link with bot clicks.
  redis: {
    removed: { clicks: 4, days: 4, clicked: 4, uses: 2, slot: 2, format: 1 },
    added: { slot: 1, format: 1 },
  },
}

describeEachFixture((engine, loadStore) => {
  test('migration 2 removes the rows of deleted links, and no others', async () => {
    const store = await loadStore()
    const before = await readStoredRows(store)
    const after = await readMigratedRows(store)
    expect({
      removed: countDifference(before, after),
      added: countDifference(after, before),
    }).toEqual(EXPECTED_CHANGES[engine])
  })

  test('migration 2 records the additional domains, also one that has only deleted links', async () => {
    expect(JSON.parse(await readDomainsSlot(await loadStore()))).toEqual([
      DELETED_LINKS_DOMAIN,
      ADDITIONAL_DOMAIN,
      REMOVED_DOMAIN,
    ])
  })

  test('ten processes migrate together', async () => {
    const store = await loadStore()
    const results = await runConcurrently(10, () =>
      createCli({ SUREHOP_STORE: store.url })('migrate'),
    )
    expect(results).toMatchObject(Array(10).fill({ code: 0, stderr: '' }))
    expect(await readStoredRows(store)).toEqual(await readMigratedRows(await loadStore()))
  })

  test('the next start completes a migration that was killed after any step', async () => {
    const expectedRows = await readMigratedRows(await loadStore())
    // Not awaited in the loop, because on Redis each waits for the killed process's lock to expire.
    const recoveries = []
    for (let step = 1; ; step++) {
      const store = await loadStore()
      const { code, stderr } = await runUntilCrash(store, step)
      if (code === 0) break
      expect({ code, stderr }).toEqual({ code: 'SIGKILL', stderr: '' })
      recoveries.push(readMigratedRows(store))
    }
    expect(recoveries.length).toBeGreaterThanOrEqual(9)
    for (const [index, rows] of (await Promise.all(recoveries)).entries()) {
      expect(rows, `after step ${index + 1}`).toEqual(expectedRows)
    }
  }, 180_000)
})

// A new SQL store runs every migration. A new Redis store is marked as format 1 to do so.
async function markAsFormat1({ url, name }) {
  if (!url.startsWith('redis')) return
  await withRedisClient(REDIS, (client) => client.set(`${name}{u0}:format`, 1))
}

describeEachDatabase((createStore) => {
  test('a store without additional domains gets no domains slot', async () => {
    const store = createStore()
    await markAsFormat1(store)
    expect(await readDomainsSlot(store)).toBeUndefined()
  })
})

test.skipIf(!REDIS)('on Redis, migration 2 reads every page of the link index', async () => {
  const store = createTestStore(REDIS)
  const { insert } = await store.open()
  // Over 1,000 in each of the 16 partitions.
  const domains = Array.from({ length: 20_000 }, (_, index) => `d${index}.test`)
  const fields = { version: 1, owner: 'ada', url: '', createdAt: 0, expiresAt: null, settings: {} }
  const keys = [...domains.map((domain) => `code?${domain}`), '?no-code']
  await insert(keys.map((key, index) => ({ ...fields, key, id: `${index}`, deleted: true })))
  await markAsFormat1(store)
  expect(JSON.parse(await readDomainsSlot(store))).toEqual(domains.sort())
})

test('on SQLite, an instance waits longer than its busy timeout for the write lock', async () => {
  const { name } = await loadFixture('sqlite', 'sqlite')
  const lockHolder = runNode([
    '--eval',
    `const db = new (require('better-sqlite3'))(process.argv[1]).exec('BEGIN IMMEDIATE')
     console.log('locked')
     setTimeout(() => db.exec('COMMIT'), 500)`,
    name,
  ])
  await once(lockHolder.child.stdout, 'data')
  const db = new Database(name, { timeout: 1 })
  migrateSqlite(db)
  expect(db.pragma('user_version', { simple: true })).toBeGreaterThan(1)
  expect(db.pragma('busy_timeout', { simple: true })).toBe(1)
  db.close()
  expect((await lockHolder).code).toBe(0)
})
