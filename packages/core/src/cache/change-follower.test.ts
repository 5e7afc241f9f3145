import { memoryStore } from '@surehop/adapters/memory'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createManualClock, flushMicrotasks } from '#support/clock'
import { createGate, rejectConnection } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

/** The reader has a clock of its own, so that it can be frozen while the writer edits. */
async function createWriterAndReader(store = memoryStore()) {
  const [writer, reader] = [
    createTestInstance({ store }),
    createTestInstance({ store, clock: createManualClock() }),
  ]
  await writer.links.shorten(OLD_URL, { alias: 'menu' })
  const apiKey = await writer.links.keys.create({ owner: 'ann' })
  await reader.links.resolve('menu')
  await reader.links.keys.verify(apiKey.key)
  return { writer, reader, apiKey }
}

test('an instance that is frozen through the end of an outage never acts on the old state', async () => {
  const schedule = fc.record({
    outage: fc.constantFrom('stall', 'reject'),
    outageMs: fc.integer({ min: 0, max: 2_500 }),
    requestIntervalMs: fc.constantFrom(10, 40, 300),
    freezeMs: fc.oneof(fc.integer({ min: 102, max: 1_100 }), fc.integer({ min: 102, max: 9_000 })),
    deadConnectionCount: fc.integer({ min: 0, max: 4 }),
    replyDelayMs: fc.integer({ min: 0, max: 200 }),
  })
  const property = fc.asyncProperty(schedule, async (plan) => {
    const { writer, reader, apiKey } = await createWriterAndReader()
    const { clock, hooks, links } = reader
    const stall = createGate()
    hooks.changes = plan.outage === 'reject' ? rejectConnection : (real) => stall.opened.then(real)
    for (let ms = 0; ms < plan.outageMs; ms += plan.requestIntervalMs) {
      void links.resolve('menu')
      await clock.advance(plan.requestIntervalMs)
    }

    await writer.clock.advanceUntilSettled(
      Promise.all([
        writer.links.update('menu', { url: NEW_URL }),
        writer.links.keys.revoke(apiKey.id),
      ]),
    )
    clock.freeze(plan.freezeMs)
    let { deadConnectionCount } = plan
    hooks.changes = (real) => (deadConnectionCount-- > 0 ? rejectConnection() : real())
    clock.after(plan.replyDelayMs, stall.open)

    const results = Promise.all([links.resolve('menu'), links.keys.verify(apiKey.key)])
    expect(await clock.advanceUntilSettled(results)).toEqual([toActive(NEW_URL), undefined])
  })
  await fc.assert(property, { seed: 3, numRuns: 150 })
})

test('an instance with frequent pauses still serves its cache in an outage', async () => {
  const { clock, hooks, links } = (await createWriterAndReader()).reader
  hooks.changes = () => createGate().opened
  await clock.advance(100)
  let result
  void links.resolveCached('menu')
  void links.resolve('menu').then((resolution) => {
    result = resolution
  })
  for (let pauseCount = 0; pauseCount < 30; pauseCount++) {
    clock.freeze(100)
    await clock.advance(100)
  }
  expect(result).toEqual(toActive(OLD_URL))
})

test('"store-recovered" waits for the last partition, also for one without traffic', async () => {
  const partitionOf = (key) => ['menu', 'busy', 'idle'].indexOf(key) + 1
  const { reader, writer } = await createWriterAndReader({ ...memoryStore(), partitionOf })
  const { clock, hooks, links, events } = reader
  const codes = ['menu', 'busy', 'idle']
  for (const alias of codes.slice(1)) await writer.links.shorten(OLD_URL, { alias })
  const downPartitions = new Set()
  hooks.changes = (real, _, partition) =>
    downPartitions.has(partition) ? rejectConnection() : real()
  async function resolveAndGetEventTypes(...visited) {
    await clock.advance(2_000)
    await clock.advanceUntilSettled(Promise.all(visited.map((code) => links.resolve(code))))
    await flushMicrotasks()
    return events.map(({ type }) => type)
  }
  await resolveAndGetEventTypes(...codes)

  for (const code of codes) downPartitions.add(partitionOf(code))
  expect(await resolveAndGetEventTypes(...codes)).toEqual(['store-unreachable'])
  downPartitions.delete(partitionOf('menu'))
  expect(await resolveAndGetEventTypes('menu', 'busy')).toEqual(['store-unreachable'])
  downPartitions.clear()
  expect(await resolveAndGetEventTypes('busy')).toEqual(['store-unreachable', 'store-recovered'])
})

test('missed changes in one partition keep the cached links of a partition that is down', async () => {
  const partitionOf = (key) => ['menu', 'busy'].indexOf(key) + 1
  const { reader, writer } = await createWriterAndReader({ ...memoryStore(), partitionOf })
  const { clock, hooks, links, calls } = reader
  await writer.links.shorten(OLD_URL, { alias: 'busy' })
  await links.resolve('busy')
  hooks.changes = (real, _, partition) => {
    if (partition === partitionOf('menu')) return rejectConnection()
    return partition === partitionOf('busy') ? { start: 'restored', changes: [] } : real()
  }
  await clock.advance(2_000)

  const readCount = calls.get.length
  expect(await clock.advanceUntilSettled(links.resolve('busy'))).toEqual(toActive(OLD_URL))
  expect(calls.get).toHaveLength(readCount + 1)
  expect(await clock.advanceUntilSettled(links.resolve('menu'))).toEqual(toActive(OLD_URL))
})
