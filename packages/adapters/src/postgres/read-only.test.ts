import { createShortener } from '@surehop/core'
import { startPostgres, startPostgresReplica } from '@surehop/testing/databases'
import { startTcpProxy } from '@surehop/testing/processes'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { connect } from './connection.ts'
import { postgresStore } from './index.ts'

const getPort = ({ url }) => Number(new URL(url).port)
const isWritable = (db) =>
  db.checkWritable().then(
    () => true,
    () => false,
  )

/** The server port that each of the three pools is connected to. */
const getServerPorts = (db) =>
  Promise.all(
    [db.query, db.poll, db.scan].map(
      async (query) => (await query('SELECT inet_server_port()')).rows[0][0],
    ),
  )

async function startProxy(server) {
  const proxy = await closeAfterTest(startTcpProxy(getPort(server)))
  return { proxy, url: Object.assign(new URL(server.url), { port: proxy.port }).href }
}

describeWith('postgres')('a read-only Postgres server', () => {
  test('that is a standby serves reads until the address resolves to the primary', async () => {
    const primary = await closeAfterTest(startPostgres())
    const standby = await closeAfterTest(startPostgresReplica(primary.url))
    const { proxy, url } = await startProxy(standby)
    const db = await closeAfterTest(connect(url, {}))
    const callerPool = new pg.Pool({ connectionString: url })
    onTestFinished(() => callerPool.end())
    const callerDb = await connect(callerPool, {})
    expect([await isWritable(db), await isWritable(callerDb)]).toEqual([false, false])
    for (const each of [db, callerDb]) {
      expect(await getServerPorts(each)).toEqual(Array(3).fill(getPort(standby)))
    }

    proxy.upstreamPort = getPort(primary)
    await expect
      .poll(() => getServerPorts(db), { timeout: 20_000 })
      .toEqual(Array(3).fill(getPort(primary)))
    expect(await isWritable(db)).toBe(true)
    await waitUntil(() => isWritable(callerDb))
  })

  test('is not ready until it is promoted', async () => {
    const primary = await closeAfterTest(startPostgres())
    await closeAfterTest(postgresStore(primary.url))
    const standby = await closeAfterTest(startPostgresReplica(primary.url))
    const links = await closeAfterTest(createShortener({ store: await postgresStore(standby.url) }))
    expect(await links.ready()).toBe(false)
    await (await closeAfterTest(connect(standby.url, {}))).query('SELECT pg_promote()')
    await waitUntil(() => links.ready())
  })

  test('that became read-only without a restart is left by every pool', async () => {
    const oldPrimary = await closeAfterTest(startPostgres())
    const newPrimary = await closeAfterTest(startPostgresReplica(oldPrimary.url))
    const { proxy, url } = await startProxy(oldPrimary)
    const db = await closeAfterTest(connect(url, {}))
    expect(await getServerPorts(db)).toEqual(Array(3).fill(getPort(oldPrimary)))
    expect(await isWritable(db)).toBe(true)

    await db.query('ALTER SYSTEM SET default_transaction_read_only = on')
    await db.query('SELECT pg_reload_conf()')
    await waitUntil(async () => !(await isWritable(db)))
    await (await closeAfterTest(connect(newPrimary.url, {}))).query('SELECT pg_promote()')
    proxy.upstreamPort = getPort(newPrimary)
    await expect
      .poll(() => getServerPorts(db), { timeout: 20_000 })
      .toEqual(Array(3).fill(getPort(newPrimary)))
    expect((await db.query('CREATE TABLE written ()')).command).toBe('CREATE')
  })
})
