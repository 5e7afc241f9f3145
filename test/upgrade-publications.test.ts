import { conformance } from '@surehop/adapters/conformance'
import { createShortener } from '@surehop/core'
import { startPostgres } from '@surehop/testing/databases'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { createTestStore, describeWith, POSTGRES } from '#support/servers'
import { NEW_URL, toActive } from '#support/shortener'
import { loadFixture } from './upgrade/fixture-stores.ts'
import { ADMIN, BASE_URL } from './upgrade/instance.ts'
import { queryPostgres } from './upgrade/stored-rows.ts'

describe.skipIf(!POSTGRES)('Postgres', () => {
  test('every logged table has a primary key as its replica identity', async () => {
    const { name, open } = createTestStore(POSTGRES)
    await using links = createShortener({ store: await open() })
    // The first click creates a partition for its month.
    await links.resolve((await links.shorten(NEW_URL)).code)
    await links.flush()
    const tables = await queryPostgres(
      POSTGRES,
      `SELECT relname, relreplident = 'd' AND EXISTS (
         SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary AND indimmediate
       ) AS has_identity
       FROM pg_class
       WHERE relnamespace = $1::regnamespace AND relkind IN ('r', 'p') AND relpersistence = 'p'`,
      [name],
    )
    expect(tables).toContainEqual({ relname: 'links', has_identity: true })
    expect(tables.filter((table) => !table.has_identity)).toEqual([])
  })
})

describeWith('postgres')('under CREATE PUBLICATION FOR ALL TABLES', () => {
  let server
  beforeAll(async () => {
    server = await startPostgres(['wal_level=logical'])
  })
  afterAll(() => server?.stop())

  async function createPublication() {
    await queryPostgres(server.url, 'CREATE PUBLICATION everything FOR ALL TABLES')
    onTestFinished(() => queryPostgres(server.url, 'DROP PUBLICATION everything'))
  }

  test('a new store conforms', async () => {
    await createPublication()
    const store = await createTestStore(server.url).open()
    expect((await conformance({ store })).length).toBeGreaterThan(30)
  })

  test.each(['before', 'after'])(
    'edits and statistics work if it was created %s the migration',
    async (order) => {
      const fixture = await loadFixture('postgres', server.url)
      if (order === 'before') await createPublication()
      await using links = createShortener({ store: await fixture.open(), baseUrl: BASE_URL })
      if (order === 'after') await createPublication()

      await links.update('promo', { url: NEW_URL }, ADMIN)
      expect((await links.stats('promo', { from: '2026-01-01' }, ADMIN)).clicks).toBe(105)
      expect(await links.resolve('promo')).toEqual(toActive(NEW_URL))
    },
  )
})
