import { memoryCache, memoryStore } from '@surehop/adapters/memory'
import { describe, expect, test } from 'vitest'
import {
  holdNextReply,
  intercept,
  neverSettle,
  rejectConnection,
  runConcurrently,
} from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

const CODES = ['menu', 'cold', 'other']
const UNAVAILABLE = { code: 'store-unavailable' }

/** A copy of `store` that only updates when `replay` is called. */
async function createLaggingReplica(store) {
  let rows = new Map()
  let log = []
  async function replay() {
    const records = await store.listing.everything(undefined, 1_000)
    rows = new Map(records.map((record) => [record.key, record]))
    const { start, changes } = await store.changes(log[0], 0)
    log = [start, ...changes.map(({ position }) => position)]
  }
  await replay()
  const get = async (keys, knownPosition) => ({
    records: keys.map((key) => rows.get(key)),
    position: log.includes(knownPosition) ? knownPosition : log.at(-1),
  })
  return { ...intercept({ get }), replay }
}

async function createReplicatedSetup(options, replicaCount = 1) {
  const writer = createTestInstance()
  const { store, clock } = writer
  for (const alias of CODES) await writer.links.shorten(OLD_URL, { alias })
  const replicas = await runConcurrently(replicaCount, () => createLaggingReplica(store))
  const replicated = { ...store, replicas: replicas.map(({ view }) => view) }
  const reader = createTestInstance({ store: replicated, clock, ...options })
  await reader.links.resolve('other')
  return {
    ...reader,
    writer,
    replicas,
    replica: replicas[0],
    editLink: (code) => clock.advanceUntilSettled(writer.links.update(code, { url: NEW_URL })),
    async startPrimaryOutage(fault) {
      Object.assign(reader.hooks, { get: fault, changes: fault })
      await clock.advance(200)
      // Returns once the instance has found the store unreachable.
      await clock.advanceUntilSettled(reader.links.listDomains())
    },
  }
}

describe.each([
  ['the local cache', () => ({})],
  ['no cache', () => ({ localCache: false })],
  ['a shared cache', () => ({ localCache: false, cache: memoryCache() })],
])('behind %s', (_, options) => {
  test('a replica serves misses, even when it lacks edits of other links', async () => {
    const { links, calls, editLink } = await createReplicatedSetup(options())
    await editLink('cold')
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    expect(calls.get).toEqual([])
    expect(links.readings().lookups).toMatchObject({ replica: 2, store: 0 })
  })

  test('a create, an edit and a delete take effect while the replica lacks them', async () => {
    const { links, writer, clock, editLink } = await createReplicatedSetup(options())
    await writer.links.shorten(NEW_URL, { alias: 'fresh' })
    await editLink('menu')
    await clock.advanceUntilSettled(writer.links.delete('cold'))
    expect(await links.resolve('fresh')).toEqual(toActive(NEW_URL))
    expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
    expect(await links.resolve('cold')).toEqual({ status: 'gone' })
    expect(await links.resolve('nobody')).toEqual({ status: 'not-found' })
  })

  test("a replica's slow reply is not served after an edit", async () => {
    const { links, replica, editLink, clock } = await createReplicatedSetup(options())
    const read = holdNextReply(replica.hooks, 'get')
    const early = links.resolve('menu')
    await read.started
    await editLink('menu')
    const late = links.resolve('menu')
    await clock.advance(0)
    read.release()
    await early
    expect([await late, await links.resolve('menu')]).toEqual([
      toActive(NEW_URL),
      toActive(NEW_URL),
    ])
  })

  test('a row served during an outage is not cached', async () => {
    const { links, hooks, editLink, startPrimaryOutage, clock } = await createReplicatedSetup(
      options(),
    )
    await editLink('menu')
    await startPrimaryOutage(rejectConnection)
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    expect(links.readings().lookups).toMatchObject({ local: 0, shared: 0, replica: 3 })
    Object.assign(hooks, { get: undefined, changes: undefined })
    await clock.advance(100)
    expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
  })
})

test('an edited link returns to the replica once that has the edit', async () => {
  const { links, replica, editLink, calls } = await createReplicatedSetup()
  await editLink('menu')
  await replica.replay()
  expect([await links.resolve('menu'), calls.get]).toEqual([toActive(NEW_URL), []])
})

test('a replica that is ahead of our last poll still serves', async () => {
  const { links, writer, replica, calls, clock } = await createReplicatedSetup()
  const editing = writer.links.update('cold', { url: NEW_URL })
  await clock.advance(1)
  await replica.replay()
  expect([await links.resolve('menu'), calls.get]).toEqual([toActive(OLD_URL), []])
  await clock.advanceUntilSettled(editing)
})

test('a replica with an unrelated change log is ignored', async () => {
  const { links, replica } = await createReplicatedSetup()
  const other = memoryStore()
  await createTestInstance({ store: other }).links.shorten(NEW_URL, { alias: 'menu' })
  const unrelatedReplica = await createLaggingReplica(other)
  replica.hooks.get = (_, keys, knownPosition) => unrelatedReplica.view.get(keys, knownPosition)
  expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
})

test('only redirects read a replica', async () => {
  const { links, replica, clock } = await createReplicatedSetup()
  await links.get('menu')
  await clock.advanceUntilSettled(links.update('menu', { url: NEW_URL }))
  expect(replica.calls.get).toHaveLength(1)
})

test('misses are batched, and spread over the replicas', async () => {
  const { links, replicas } = await createReplicatedSetup({}, 2)
  await runConcurrently(20, (i) => links.resolve(`code${i}`))
  const batches = replicas.map(({ calls }) => calls.get.map(([keys]) => keys.length))
  expect(batches).toEqual([[1, 10], [10]])
})

describe.each([
  ['rejects connections', rejectConnection],
  ['hangs', neverSettle],
])('when it %s', (_, fault) => {
  test('a replica adds 500 ms once, and is used again after it recovers', async () => {
    const { links, replica, clock, events } = await createReplicatedSetup({ localCache: false })
    replica.hooks.get = fault
    const first = links.resolve('menu')
    await clock.advance(10)
    const queued = links.resolve('cold')
    await clock.advance(490)
    expect([await first, await queued]).toEqual([toActive(OLD_URL), toActive(OLD_URL)])
    expect(events).toMatchObject([{ type: 'replica-outage', subject: '1' }])

    replica.hooks.get = undefined
    await clock.advance(250)
    const probe = holdNextReply(replica.hooks, 'get')
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    probe.release()
    await clock.advance(0)
    expect(events.at(-1)).toMatchObject({ type: 'replica-recovered', subject: '1' })
    await links.resolve('menu')
    expect(links.readings().lookups).toMatchObject({ replica: 2, store: 3 })
  })

  test("the primary's links redirect from a replica, but never one known to be stale, and none is 404", async () => {
    const { links, writer, clock, editLink, startPrimaryOutage } = await createReplicatedSetup()
    await writer.links.shorten(NEW_URL, { alias: 'fresh' })
    await editLink('cold')
    await links.resolve('other')
    await startPrimaryOutage(fault)
    expect(await clock.advanceUntilSettled(links.resolve('menu'))).toEqual(toActive(OLD_URL))
    for (const code of ['cold', 'fresh', 'nobody']) {
      await expect(links.resolve(code)).rejects.toMatchObject(UNAVAILABLE)
    }
  })
})

test('in an outage, a replica that lacks a link or is down falls back to the next', async () => {
  const { links, writer, replicas, startPrimaryOutage } = await createReplicatedSetup({}, 3)
  await writer.links.shorten(NEW_URL, { alias: 'fresh' })
  await replicas[2].replay()
  replicas[0].hooks.get = rejectConnection
  await startPrimaryOutage(rejectConnection)
  for (let i = 0; i < 3; i++) expect(await links.resolve('fresh')).toEqual(toActive(NEW_URL))
})
