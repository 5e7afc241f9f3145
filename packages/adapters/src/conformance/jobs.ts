import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import type { JobQueue, Lease } from '@surehop/core'
import { type Checks, CONCURRENCY, createUniqueName, runConcurrently } from './check.ts'

// A queue may use its own clock, so these checks pass the real time and poll for due jobs.

const LONG_MS = 600_000
const SHORT_MS = 200
const POLL_TIMEOUT_MS = 10_000

const createQueueName = (): string => `queue-${createUniqueName()}`
const getIds = (leases: Lease[]): string[] => leases.map(({ id }) => id)

function addDue(jobs: JobQueue, queueName: string, ids: string[]): Promise<void> {
  const now = Date.now()
  return jobs.add(
    queueName,
    ids.map((id) => ({ id, runAt: now })),
    now,
  )
}

function takeNow(jobs: JobQueue, queueName: string, count = 100): Promise<Lease[]> {
  return jobs.take(queueName, count, LONG_MS, Date.now())
}

async function takeWhenDue(jobs: JobQueue, queueName: string, leaseMs = LONG_MS): Promise<Lease> {
  for (const deadline = Date.now() + POLL_TIMEOUT_MS; Date.now() < deadline; await delay(10)) {
    const [lease] = await jobs.take(queueName, 1, leaseMs, Date.now())
    if (lease) return lease
  }
  assert.fail('timed out waiting for the job to become due')
}

export const jobChecks: Checks<JobQueue> = {
  async 'leases what is due, oldest first, separately for each queue'(jobs) {
    const [queueName, other, now] = [createQueueName(), createQueueName(), Date.now()]
    const times = { b: now - 2_000, later: now + LONG_MS, c: now - 1_000, a: now - 3_000 }
    await jobs.add(
      queueName,
      Object.entries(times).map(([id, runAt]) => ({ id, runAt })),
      now,
    )
    assert.deepEqual(await takeNow(jobs, other), [])
    await addDue(jobs, other, ['a'])
    assert.deepEqual(getIds(await takeNow(jobs, queueName, 2)), ['a', 'b'])
    assert.deepEqual(getIds(await takeNow(jobs, queueName)), ['c'])
    assert.deepEqual(await takeNow(jobs, queueName), [])
    assert.deepEqual([await jobs.size(queueName), await jobs.size(other)], [4, 1])
  },

  async 'accepts any id, and batches of none and of 1,000'(jobs) {
    const queueName = createQueueName()
    const ids = ['wait', 'meta', 'active', 'id', 'A', 'a', 'a-_0']
    while (ids.length < 1_000) ids.push(`n${ids.length}`)
    await addDue(jobs, queueName, [])
    await jobs.finish(queueName, [], Date.now())
    await addDue(jobs, queueName, ids)
    const leases = await takeNow(jobs, queueName, 2_000)
    assert.deepEqual(getIds(leases).sort(), ids.sort())
    await jobs.finish(queueName, leases, Date.now())
    assert.equal(await jobs.size(queueName), 0)
  },

  async 'stores one job for 50 concurrent adds, until it is finished'(jobs) {
    const queueName = createQueueName()
    await runConcurrently(() => addDue(jobs, queueName, ['a']))
    const leases = await takeNow(jobs, queueName)
    assert.deepEqual(getIds(leases), ['a'])
    await addDue(jobs, queueName, ['a'])
    assert.deepEqual(await takeNow(jobs, queueName), [])
    await jobs.finish(queueName, leases, Date.now())
    await addDue(jobs, queueName, ['a'])
    assert.deepEqual(getIds(await takeNow(jobs, queueName)), ['a'])
  },

  async 'leases each job to exactly one of 50 concurrent workers'(jobs) {
    const queueName = createQueueName()
    const ids = Array.from({ length: CONCURRENCY + 10 }, (_, i) => `n${i}`)
    await addDue(jobs, queueName, ids)
    const taken = await runConcurrently(() => takeNow(jobs, queueName, 2))
    const leases = [...taken.flat(), ...(await takeNow(jobs, queueName))]
    assert.deepEqual(getIds(leases).sort(), ids.sort())
    await runConcurrently(() => jobs.finish(queueName, leases.slice(0, 5), Date.now()))
    assert.equal(await jobs.size(queueName), ids.length - 5)
  },

  async 'delays a job until runAt, and again until retryAt'(jobs) {
    const queueName = createQueueName()
    const runAt = Date.now() + SHORT_MS
    await jobs.add(queueName, [{ id: 'a', runAt }], Date.now())
    const first = await takeWhenDue(jobs, queueName)
    assert.ok(Date.now() >= runAt, 'the job was leased before runAt')
    // Backoff with jitter gives fractions.
    const retryAt = Date.now() + SHORT_MS + 0.5
    await jobs.finish(queueName, [{ ...first, retryAt }], Date.now())
    await jobs.finish(queueName, [first], Date.now())
    assert.equal(await jobs.size(queueName), 1, 'a retry must end the lease')
    await takeWhenDue(jobs, queueName)
    assert.ok(Date.now() >= retryAt, 'the job was leased before retryAt')
  },

  async 'leases a job again whenever its lease expires, and ignores the expired lease'(jobs) {
    const queueName = createQueueName()
    await addDue(jobs, queueName, ['a'])
    const start = Date.now()
    const lost = await takeWhenDue(jobs, queueName, SHORT_MS)
    const next = await takeWhenDue(jobs, queueName, SHORT_MS)
    assert.ok(Date.now() >= start + SHORT_MS, 'the lease ended early')
    assert.notEqual(next.token, lost.token)
    await jobs.finish(queueName, [lost], Date.now())
    await jobs.finish(queueName, [{ ...lost, retryAt: Date.now() + LONG_MS }], Date.now())
    assert.equal(await jobs.size(queueName), 1)
    assert.equal((await takeWhenDue(jobs, queueName, SHORT_MS)).id, 'a')
  },
}
