import { expect, test } from 'vitest'
import { createManualClock, flushMicrotasks } from '#support/clock'
import { FairSemaphore, QUEUE_TIMEOUT_MS } from './fair-semaphore.ts'

function createFixture(options) {
  const clock = createManualClock()
  const semaphore = new FairSemaphore({
    name: 'exports',
    capacity: 3,
    ownerCapacity: 2,
    maxQueuedPerOwner: 2,
    clock,
    ...options,
  })
  const permits = new Map()
  const errors = new Map()
  /** The first letter of `id` is the owner. */
  async function request(id, weight = 1, signal = new AbortController().signal) {
    semaphore.acquire(id[0], weight, signal).then(
      (permit) => permits.set(id, permit),
      (error) => errors.set(id, error),
    )
    await flushMicrotasks()
  }
  async function release(id) {
    permits.get(id)[Symbol.dispose]()
    permits.delete(id)
    await flushMicrotasks()
  }
  return { clock, errors, request, release, getHolders: () => [...permits.keys()] }
}

test('an owner at ownerCapacity waits, and another owner does not', async () => {
  const { request, release, getHolders } = createFixture()
  for (const id of ['a1', 'a2', 'a3', 'b1']) await request(id)
  expect(getHolders()).toEqual(['a1', 'a2', 'b1'])
  await release('a1')
  expect(getHolders()).toEqual(['a2', 'b1', 'a3'])
})

test('owners are served round-robin', async () => {
  const { request, release, getHolders } = createFixture({ capacity: 1, ownerCapacity: 1 })
  for (const id of ['c1', 'a1', 'a2', 'b1', 'b2']) await request(id)
  const order = []
  while (getHolders().length > 0) {
    order.push(...getHolders())
    await release(order.at(-1))
  }
  expect(order).toEqual(['c1', 'a1', 'b1', 'a2', 'b2'])
})

test('a light request does not overtake a heavy one, unless that is aborted', async () => {
  const { request, errors, getHolders, clock } = createFixture()
  const controller = new AbortController()
  await request('a1', 2)
  await request('b1', 2, controller.signal)
  await request('c1')
  expect(getHolders()).toEqual(['a1'])
  controller.abort('disconnected')
  await flushMicrotasks()
  expect([getHolders(), [...errors], clock.timers()]).toEqual([
    ['a1', 'c1'],
    [['b1', 'disconnected']],
    0,
  ])
})

test("a request is rejected at once if its owner's queue or the total queue is full", async () => {
  const { request, errors } = createFixture({ capacity: 1, ownerCapacity: 1, maxQueuedPerOwner: 1 })
  for (const id of ['a1', 'a2', 'a3', 'b1', 'c1', 'd1', 'e1']) await request(id)
  expect(Array.from(errors, ([id, { code, message }]) => [id, code, message])).toEqual([
    ['a3', 'overloaded', 'This owner has 1 exports queued, the maximum. Try again shortly.'],
    ['e1', 'overloaded', 'The server has 4 exports queued, the maximum. Try again shortly.'],
  ])
})

test('a waiter times out, and takes no permit afterwards', async () => {
  const { request, release, errors, getHolders, clock } = createFixture()
  await request('a1', 2)
  await request('a2')
  await clock.advance(QUEUE_TIMEOUT_MS - 1)
  expect(errors.size).toBe(0)
  await clock.advance(1)
  expect(errors.get('a2').code).toBe('overloaded')
  await release('a1')
  await request('a3', 2)
  expect(getHolders()).toEqual(['a3'])
})
