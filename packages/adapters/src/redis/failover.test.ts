import { createShortener } from '@surehop/core'
import { DURABLE_REDIS, startRedis, startRedisCluster } from '@surehop/testing/databases'
import { Redis } from 'ioredis'
import { expect, onTestFinished, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { createLink } from '../conformance/check.ts'
import { redisStore } from './index.ts'
import { getClusterSlot, Keyspace } from './keyspace.ts'

async function sendCommand(server, ...command) {
  const client = new Redis(server.url)
  return client.call(...command).finally(() => client.disconnect())
}

const isFulfilled = (call) =>
  call.then(
    () => true,
    () => false,
  )

describeWith('redis')('a failover', () => {
  test('loses what the replica missed, and with waitForReplicas none of that was acknowledged', async () => {
    const master = await closeAfterTest(
      startRedis([...DURABLE_REDIS, '--repl-diskless-sync-delay', '0']),
    )
    const { port, password } = new URL(master.url)
    const follow = ['--replicaof', '127.0.0.1', port, '--masterauth', password]
    const replica = await closeAfterTest(startRedis([...DURABLE_REDIS, ...follow]))
    const asyncStore = await closeAfterTest(redisStore(master.url))
    const replicatedStore = await closeAfterTest(redisStore(`${master.url}?waitForReplicas=1`))
    const [kept, lost, rejected] = [createLink(), createLink(), createLink()]
    await waitUntil(() => isFulfilled(replicatedStore.insert([kept])))
    // A replica that has just synchronised is still writing its first append-only file.
    await waitUntil(async () =>
      /aof_rewrite_in_progress:0\s+aof_rewrite_scheduled:0/.test(
        await sendCommand(replica, 'info'),
      ),
    )

    await replica.kill()
    expect(await asyncStore.insert([lost])).toEqual([true])
    // The retry of `lost` finds its link stored, but must not acknowledge it either.
    const writes = Promise.allSettled([
      replicatedStore.insert([rejected]),
      replicatedStore.insert([lost]),
    ])
    await waitUntil(async () => (await sendCommand(master, 'info')).includes('blocked_clients:1'))
    expect(await Promise.race([replicatedStore.get([kept.key]), writes])).toEqual([kept])
    for (const { reason } of await writes) {
      expect(reason.cause.message).toMatch('0 of the 1 replicas')
    }

    // The same applies to a retried edit that changes nothing.
    const links = createShortener({ store: replicatedStore, onEvent: () => {} })
    for (let attempt = 0; attempt < 2; attempt++) {
      const edit = links.update(kept.key, { url: NEW_URL }, { admin: true })
      await expect(edit).rejects.toMatchObject({ code: 'store-unavailable' })
    }

    await master.kill()
    await replica.start()
    await sendCommand(replica, 'replicaof', 'no', 'one')
    const promoted = await closeAfterTest(redisStore(replica.url))
    expect(await promoted.get([kept.key, lost.key])).toEqual([kept, undefined])
  })

  test('in a cluster keeps each write that waited, and running instances follow it', async () => {
    const cluster = await closeAfterTest(startRedisCluster())
    const [master, ...otherMasters] = cluster.nodes
    const replica = await cluster.addNode(master)
    // The domain registry's keys are on other masters, where WAIT also needs a replica.
    for (const otherMaster of otherMasters) await cluster.addNode(otherMaster)
    const keys = new Keyspace('')
    const candidates = Array.from({ length: 200 }, (_, i) => `name${i}`)
    const owners = await runConcurrently(200, (i) =>
      cluster.findSlotOwner(getClusterSlot(keys.getEntityKey('link', candidates[i]))),
    )
    const [edited, ...names] = candidates.filter((_, i) => owners[i] === master)
    const store = await redisStore(`${cluster.url}&waitForReplicas=1`)
    const links = createShortener({ store })
    onTestFinished(() => links.close())

    await waitUntil(() => isFulfilled(links.shorten(OLD_URL, { alias: edited })))
    await links.update(edited, { url: NEW_URL })
    await runConcurrently(names.length, (i) => links.shorten(OLD_URL, { alias: names[i] }))
    await master.kill()

    await waitUntil(() => isFulfilled(store.get([edited])))
    expect(await replica.admin.info('replication')).toMatch('role:master')
    expect((await store.get(names)).map((link) => link.key)).toEqual(names)
    expect(await links.resolve(edited, { method: 'HEAD' })).toEqual(toActive(NEW_URL))

    // Writes need a replica again, which the old master becomes.
    await master.start()
    await waitUntil(() => isFulfilled(links.update(edited, { url: OLD_URL })))
  })
})
