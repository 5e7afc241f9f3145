import { memoryStore } from '@surehop/adapters/memory'
import { describe, expect, test } from 'vitest'
import { holdNextReply, neverSettle, rejectConnection, runConcurrently } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

/** `reader` has the link cached, and `editLink` changes it from another instance. */
async function createWriterAndReader(options) {
  const writer = createTestInstance()
  const { store, clock } = writer
  const reader = createTestInstance({ store, clock, ...options })
  await runConcurrently(2, (i) => writer.links.shorten(OLD_URL, { alias: ['menu', 'cold'][i] }))
  await reader.links.resolve('menu')
  const editLink = (code = 'menu') =>
    clock.advanceUntilSettled(writer.links.update(code, { url: NEW_URL }))
  return { ...reader, writer, editLink }
}

test('steady traffic reads a link once, and never waits for a poll', async () => {
  const { links, clock, calls } = await createWriterAndReader()
  for (let i = 0; i < 100; i++) {
    await clock.advance(10)
    expect(links.resolveCached('menu')).toEqual(toActive(OLD_URL))
  }
  expect(calls.get).toHaveLength(1)
  expect(calls.changes.length).toBeLessThan(25)
})

test('an idle shortener holds no timer', async () => {
  const { links, clock } = await createWriterAndReader()
  await links.flush()
  expect(clock.timers()).toBe(0)
})

test('once an edit returns, another instance no longer serves its copy', async () => {
  const { links, editLink } = await createWriterAndReader()
  await editLink()
  expect(links.resolveCached('menu')).toBeUndefined()
  expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
})

test('an edit that changes nothing also waits for the leases to expire', async () => {
  const { links, writer, clock } = await createWriterAndReader()
  const first = writer.links.update('menu', { url: NEW_URL })
  await clock.advance(1)
  await clock.advanceUntilSettled(writer.links.update('menu', { url: NEW_URL }))
  expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
  await first
})

test('a slow reader neither caches the old row nor returns it to later visitors', async () => {
  const { links, hooks, editLink, clock } = await createWriterAndReader()
  const read = holdNextReply(hooks, 'get')
  const early = links.resolve('cold')
  await read.started
  await editLink('cold')
  const late = links.resolve('cold')
  await clock.advance(0)
  read.release()
  expect([await early, await late]).toEqual([toActive(OLD_URL), toActive(NEW_URL)])
  expect(await links.resolve('cold')).toEqual(toActive(NEW_URL))
})

test('a slow poll that read the log before an edit does not validate the cache for later requests', async () => {
  const { links, hooks, editLink, clock } = await createWriterAndReader()
  await clock.advance(60)
  const poll = holdNextReply(hooks, 'changes')
  links.resolveCached('menu')
  await poll.started
  await editLink()
  const late = links.resolve('menu')
  poll.release()
  expect(await late).toEqual(toActive(NEW_URL))
})

test('a new link is not resolved by a read that began before it existed', async () => {
  const { links, hooks, writer } = await createWriterAndReader()
  const read = holdNextReply(hooks, 'get')
  const early = links.resolve('fresh')
  await read.started
  await writer.links.shorten(NEW_URL, { alias: 'fresh' })
  const late = links.resolve('fresh')
  read.release()
  expect([await early, await late]).toEqual([{ status: 'not-found' }, toActive(NEW_URL)])
})

test('50 misses of one code share a read', async () => {
  const { links, calls } = await createWriterAndReader()
  await runConcurrently(50, () => links.resolve('cold'))
  expect(calls.get.flat(2)).toEqual(['menu', 'cold'])
})

test('the lease ends when only the wall clock has moved, as after a suspend', async () => {
  const { links, clock } = await createWriterAndReader()
  clock.setWall(clock.now() + 100)
  expect(links.resolveCached('menu')).toBeUndefined()
})

test('a log that does not know our position, as after a restore, empties the cache', async () => {
  const { links, hooks, clock } = await createWriterAndReader()
  const restored = memoryStore()
  await createTestInstance({ store: restored }).links.shorten(NEW_URL, { alias: 'menu' })
  hooks.get = (_, keys) => restored.get(keys)
  hooks.changes = (_, after) => restored.changes(after)
  await clock.advance(100)
  expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
})

test('a link is read again after its TTL, and every time with the cache off', async () => {
  const { links, clock, calls } = await createWriterAndReader({ localCache: { ttlSeconds: 5 } })
  await clock.advance(4_000)
  await links.resolve('menu')
  expect(calls.get).toHaveLength(1)
  await clock.advance(1_000)
  await links.resolve('menu')
  expect(calls.get).toHaveLength(2)

  const uncached = await createWriterAndReader({ localCache: false })
  await uncached.links.resolve('menu')
  expect(uncached.calls.get).toHaveLength(2)
})

test('a revoked key stops working on an instance that had it cached', async () => {
  const { links, writer, clock } = await createWriterAndReader()
  const { id, key } = await writer.links.keys.create({ owner: 'ann' })
  expect(await links.keys.verify(key)).toMatchObject({ id, owner: 'ann' })
  await clock.advanceUntilSettled(writer.links.keys.revoke(id))
  expect(await links.keys.verify(key)).toBeUndefined()
})

describe.each([
  ['rejects connections', rejectConnection],
  ['hangs', neverSettle],
])('while the store %s', (_, fault) => {
  async function createReaderInOutage() {
    const reader = await createWriterAndReader({ localCache: { ttlSeconds: 1 } })
    Object.assign(reader.hooks, { get: fault, changes: fault })
    await reader.clock.advance(5_000)
    expect(await reader.clock.advanceUntilSettled(reader.links.resolve('menu'))).toEqual(
      toActive(OLD_URL),
    )
    return reader
  }

  test('cached links redirect without waiting, past their TTL, and the rest are unavailable', async () => {
    const { links, clock, events } = await createReaderInOutage()
    for (let i = 0; i < 50; i++) {
      await clock.advance(40)
      expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    }
    // "Menu" may be someone else's code, which only the store knows.
    for (const code of ['cold', 'Menu']) {
      await expect(links.resolve(code)).rejects.toMatchObject({ code: 'store-unavailable' })
    }
    expect(events.map((event) => event.type)).toEqual(['store-unreachable'])
  })

  test('an instance that idles through the recovery does not serve the old link after it', async () => {
    const { links, hooks, clock, editLink, events } = await createReaderInOutage()
    delete hooks.get
    delete hooks.changes
    await clock.advance(2_000)
    await editLink()
    expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
    expect(events.at(-1).type).toBe('store-recovered')
  })
})

test('an instance that is paused through the end of an outage polls the store again', async () => {
  const { links, hooks, clock, editLink, events } = await createWriterAndReader()
  hooks.changes = neverSettle
  await clock.advance(100)
  await clock.advanceUntilSettled(links.resolve('menu'))
  await clock.advance(40)
  // This leaves a poll in flight, whose timeout will only fire after the pause.
  await links.resolve('menu')
  delete hooks.changes
  await editLink()
  clock.setWall(clock.now() + 5_000)
  expect(await clock.advanceUntilSettled(links.resolve('menu'))).toEqual(toActive(NEW_URL))
  expect(events.map((event) => event.type)).toEqual(['store-unreachable', 'store-recovered'])
})

test('connections that died while an instance was idle are not an outage', async () => {
  const { links, hooks, clock, editLink, events } = await createWriterAndReader()
  await editLink()
  await clock.advance(5_000)
  let deadConnectionCount = 4
  hooks.changes = (real) => (deadConnectionCount-- > 0 ? rejectConnection() : real())
  expect(await clock.advanceUntilSettled(links.resolve('menu'))).toEqual(toActive(NEW_URL))
  expect(events).toEqual([])

  await clock.advance(5_000)
  hooks.changes = rejectConnection
  expect(await clock.advanceUntilSettled(links.resolve('menu'))).toEqual(toActive(NEW_URL))
  expect(events.map((event) => event.type)).toEqual(['store-unreachable'])
})

test('one failed poll is not an outage', async () => {
  const { links, hooks, editLink } = await createWriterAndReader()
  await editLink()
  hooks.changes = () => {
    delete hooks.changes
    return rejectConnection()
  }
  expect(await links.resolve('menu')).toEqual(toActive(NEW_URL))
})
