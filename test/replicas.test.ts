// Real servers on a real Postgres primary and its streaming replica.

import { postgresStore } from '@surehop/adapters/postgres'
import { createShortener } from '@surehop/core'
import { startPostgres, startPostgresReplica } from '@surehop/testing/databases'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { NEW_URL, OLD_URL, toActive } from '#support/shortener'

async function runSql({ url }, text) {
  const client = new pg.Client(url).on('error', () => {})
  await client.connect()
  const { rows } = await client.query({ text, rowMode: 'array' }).finally(() => client.end())
  return rows[0]?.[0]
}

async function startReplicatedPair() {
  const primary = await closeAfterTest(startPostgres())
  const replica = await closeAfterTest(startPostgresReplica(primary.url))
  return {
    primary,
    replica,
    async replayed() {
      const end = await runSql(primary, 'SELECT pg_current_wal_flush_lsn()')
      await waitUntil(() => runSql(replica, `SELECT pg_last_wal_replay_lsn() >= '${end}'`))
    },
    async pauseReplay() {
      await runSql(replica, 'SELECT pg_wal_replay_pause()')
      await waitUntil(() => runSql(replica, `SELECT pg_get_wal_replay_pause_state() = 'paused'`))
    },
  }
}

/** With no cache, so that every visit is a miss. */
async function startServerOn({ primary, replica }) {
  const server = await startTestServer({
    SUREHOP_STORE: primary.url,
    SUREHOP_REPLICAS: replica.url,
    SUREHOP_CACHE: 'none',
  })
  async function readMetric(name) {
    const headers = { authorization: `Bearer ${TEST_ADMIN_KEY}` }
    const lines = (await server.visit('/metrics', headers)).text.split('\n')
    return Number(lines.find((line) => line.startsWith(`surehop_${name} `))?.split(' ')[1])
  }
  async function getLocation(code) {
    const { status, location } = await server.visit(`/${code}`)
    return location ?? status
  }
  /** Resolves once the replica has served a lookup of `code`. */
  async function waitForReplicaRead(code, url) {
    const before = await readMetric('lookups_total{tier="replica"}')
    await waitUntil(async () => {
      expect(await getLocation(code)).toBe(url)
      return (await readMetric('lookups_total{tier="replica"}')) > before
    })
  }
  return { ...server, readMetric, getLocation, waitForReplicaRead }
}

async function openShortener(url, options) {
  const store = await postgresStore(url, options)
  const links = createShortener({ store, onEvent: () => {} })
  // A test may have killed its database, and then the last clicks cannot be stored.
  onTestFinished(() => links.close().catch(() => {}))
  return links
}

describeWith('postgres')('with a streaming replica', () => {
  test('whose replay is paused, creates and edits are visible, and redirects survive the loss of the primary', async () => {
    const databases = await startReplicatedPair()
    const { primary, replica, replayed, pauseReplay } = databases
    const [writer, reader] = await Promise.all([startServerOn(databases), startServerOn(databases)])
    for (const alias of ['kept', 'edited', 'deleted']) await writer.create({ url: OLD_URL, alias })
    await replayed()
    await pauseReplay()

    await writer.create({ url: NEW_URL, alias: 'fresh' })
    expect(await reader.getLocation('fresh')).toBe(NEW_URL)
    await writer.api('PATCH', '/links/edited', { url: NEW_URL })
    expect(await reader.getLocation('edited')).toBe(NEW_URL)
    await writer.api('DELETE', '/links/deleted')
    expect(await reader.getLocation('deleted')).toBe(410)
    expect(await reader.getLocation('nobody')).toBe(404)
    expect(
      await runSql(replica, `SELECT count(*) FROM surehop.links WHERE url = '${OLD_URL}'`),
    ).toBe('3')
    await reader.waitForReplicaRead('kept', OLD_URL)

    await primary.kill()
    expect(await reader.getLocation('kept')).toBe(OLD_URL)
    for (const code of ['fresh', 'edited', 'deleted', 'nobody']) {
      expect(await reader.getLocation(code)).toBe(503)
    }
    await runSql(replica, 'SELECT pg_wal_replay_resume()')
    await waitUntil(async () => (await reader.getLocation('deleted')) === 410)
    expect([await reader.getLocation('fresh'), await reader.getLocation('edited')]).toEqual([
      NEW_URL,
      NEW_URL,
    ])

    await pauseReplay()
    await primary.start()
    await waitUntil(
      async () => (await writer.api('PATCH', '/links/kept', { url: NEW_URL })).json.url,
    )
    expect([await reader.getLocation('kept'), await reader.getLocation('nobody')]).toEqual([
      NEW_URL,
      404,
    ])
  })

  test('that is dead at the start, frozen or killed, no redirect fails', async () => {
    const databases = await startReplicatedPair()
    const { replica, replayed } = databases
    const breakerOpen = 'breaker_open{backend="replica",name="1"}'
    await replica.kill()
    const server = await startServerOn(databases)
    await server.create({ url: OLD_URL, alias: 'menu' })

    async function expectRedirectsDuring(end) {
      expect(await server.getLocation('menu')).toBe(OLD_URL)
      expect(await server.readMetric(breakerOpen)).toBe(1)
      await end()
      await replayed()
      await server.waitForReplicaRead('menu', OLD_URL)
      expect(await server.readMetric(breakerOpen)).toBe(0)
    }
    await expectRedirectsDuring(() => replica.start())
    replica.signal('SIGSTOP')
    await expectRedirectsDuring(() => replica.signal('SIGCONT'))
    await replica.kill()
    await expectRedirectsDuring(() => replica.start())
  })

  test("on the caller's pool, it reports the caller's position when it is ahead, and its own when behind", async () => {
    const { primary, replica, replayed, pauseReplay } = await startReplicatedPair()
    const pool = new pg.Pool({ connectionString: replica.url }).on('error', () => {})
    onTestFinished(() => pool.end())
    const store = await postgresStore(primary.url, { replicas: [pool] })
    const links = createShortener({ store })
    await links.shorten(OLD_URL, { alias: 'menu' })
    await links.update('menu', { url: NEW_URL })
    await replayed()
    await pauseReplay()
    await links.delete('menu')

    const { start, changes } = await store.changes(undefined, 0)
    const [edit, deletion] = changes.map(({ position }) => position)
    const read = (known) => store.replicas[0].get(['nobody', 'menu', 'menu'], known, 0)
    const records = [undefined, { url: NEW_URL }, { url: NEW_URL }]
    expect(await read(start)).toMatchObject({ records, position: start })
    expect(await read(deletion)).toMatchObject({ records, position: edit })
    await links.close()
    expect((await pool.query('SELECT 1')).rowCount).toBe(1)
  })
})

describeWith('postgres')('a failover', () => {
  async function failOver({ primary, replica }) {
    await primary.kill()
    await replica.start()
    await runSql(replica, 'SELECT pg_promote()')
    return openShortener(replica.url)
  }

  test('to an asynchronous replica loses the creates and edits that it had not received', async () => {
    const databases = await startReplicatedPair()
    const before = await openShortener(databases.primary.url)
    await before.shorten(OLD_URL, { alias: 'menu' })
    await databases.replayed()
    await databases.replica.kill()
    await before.shorten(NEW_URL, { alias: 'fresh' })
    await before.update('menu', { url: NEW_URL })

    const after = await failOver(databases)
    expect(await after.resolve('fresh')).toEqual({ status: 'not-found' })
    expect(await after.resolve('menu')).toEqual(toActive(OLD_URL))
  })

  test('to a synchronous replica loses nothing that was acknowledged', async () => {
    const databases = await startReplicatedPair()
    const { primary, replica, pauseReplay } = databases
    await runSql(primary, `ALTER SYSTEM SET synchronous_standby_names = 'replica'`)
    await runSql(primary, 'SELECT pg_reload_conf()')
    await waitUntil(() => runSql(primary, `SELECT sync_state = 'sync' FROM pg_stat_replication`))
    await pauseReplay()
    const before = await openShortener(primary.url)
    await before.shorten(OLD_URL, { alias: 'menu' })
    await before.update('menu', { url: NEW_URL })

    await replica.kill()
    const unsafe = before.shorten(NEW_URL, { alias: 'fresh' }).catch((error) => error.code)
    await waitUntil(() =>
      runSql(primary, `SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'`),
    )

    const after = await failOver(databases)
    expect(await unsafe).toBe('store-unavailable')
    expect(await after.resolve('menu')).toEqual(toActive(NEW_URL))
  })
})
