import { describe, expect, test } from 'vitest'
import { CASES } from './cases.ts'
import { createDeleteKeyService } from './delete-the-key.ts'
import { createSurehopService } from './design.ts'
import { exploreSchedules } from './explore.ts'

const findCase = (name) => CASES.find((testCase) => testCase.name === name)
const COLD = findCase('an edit against two cold readers')
const WARM = findCase('an edit against two warm readers')
const CLAIMS = findCase('two claims of one alias against a reader')
const RECLAIM = findCase('a delete against a new claim')
const SHARED = findCase('an edit against a cold reader, with the shared cache')
const keepFirstTwoOperations = (testCase) => ({
  ...testCase,
  raceOperations: testCase.raceOperations.slice(0, 2),
  maxPauses: 0,
})

test('two operations of three moves each interleave in 6!/(3!3!) ways', async () => {
  expect(
    await exploreSchedules(createDeleteKeyService, keepFirstTwoOperations(CLAIMS)),
  ).toMatchObject({ scheduleCount: 20 })
})

test.each([
  ['a cold reader', keepFirstTwoOperations(COLD)],
  ['a warm reader', { ...keepFirstTwoOperations(WARM), maxPauses: 1 }],
  ['two claims', keepFirstTwoOperations(CLAIMS)],
])('merging states loses no schedule and no history of %s', async (_, testCase) => {
  async function search(merge) {
    const histories = new Set()
    const onHistory = (history) => {
      const lines = history.map(({ operation, predecessors, result }) =>
        [
          operation.user,
          result,
          predecessors.map((observation) => observation.operation.user).sort(),
        ].join(' '),
      )
      histories.add(lines.sort().join('\n'))
    }
    return {
      ...(await exploreSchedules(createSurehopService, testCase, { merge, onHistory })),
      histories,
    }
  }
  const [merged, unmerged] = [await search(true), await search(false)]
  expect(unmerged.runCount).toBe(unmerged.scheduleCount)
  expect(merged.runCount).toBeLessThan(unmerged.runCount)
  expect(merged).toEqual({ ...unmerged, runCount: merged.runCount, violation: undefined })
})

test.each([COLD, SHARED])('Surehop holds in $name', async (testCase) => {
  expect((await exploreSchedules(createSurehopService, testCase)).violation).toBeUndefined()
})

test('delete-the-key serves a stale URL after a slow read', async () => {
  const { violation } = await exploreSchedules(createDeleteKeyService, COLD)
  const expectedSteps = [
    "B's read of the row reaches the store",
    "A's update of the row reaches the store",
    "A's delete of the key reaches the cache",
    "B's copy of the row reaches the cache",
  ]
  expect(violation.steps.filter((step) => expectedSteps.includes(step))).toEqual(expectedSteps)
  expect(violation.reason).toBe("G3: Cat's resolve began after Ann's edit returned, yet got /old")
})

describe('the search finds a violation when', () => {
  const wrapStore = (createOverrides) => (dependencies) =>
    createSurehopService({
      ...dependencies,
      store: { ...dependencies.store, ...createOverrides(dependencies.store) },
    })

  const createWithEmptyLog = wrapStore((store) => ({
    changes: async (...args) => ({ ...(await store.changes(...args)), changes: [] }),
  }))

  /** The clock jumps ahead, so that an edit's wait for the leases ends after only `realMs`. */
  const shortenLeaseWait = (realMs) => (dependencies) => {
    const { clock } = dependencies
    let offsetMs = 0
    function after(ms, callback) {
      if (ms !== 102) return clock.after(ms, callback)
      const fireTimer = () => {
        offsetMs += ms - realMs
        callback()
      }
      if (realMs > 0) return clock.after(realMs, fireTimer)
      fireTimer()
      return () => {}
    }
    const monotonic = () => clock.monotonic() + offsetMs
    return createSurehopService({ ...dependencies, clock: { ...clock, monotonic, after } })
  }

  const createWithSlowClock = (dependencies) => {
    const { clock } = dependencies
    // The writer's clock is corrected when its wait begins, so only the reader's stays slow.
    let waiting = false
    const after = (ms, callback) => {
      waiting ||= ms === 102
      return clock.after(ms, callback)
    }
    const monotonic = () => clock.monotonic() * (waiting ? 1 : 0.9)
    return createSurehopService({ ...dependencies, clock: { now: () => 0, monotonic, after } })
  }

  const createWithNonAtomicInsert = wrapStore((store) => ({
    async insert(rows) {
      const [existingRow] = await store.get([rows[0].key])
      if (!existingRow) await store.insert(rows)
      return [!existingRow]
    },
  }))

  const createWithTombstoneReuse = wrapStore((store) => ({
    async insert(rows) {
      const [existingRow] = await store.get([rows[0].key])
      if (!existingRow?.deleted) return store.insert(rows)
      return store.update([{ ...rows[0], version: existingRow.version + 1 }])
    },
  }))

  const createWithNegativeCache = wrapStore((store) => {
    let missed = false
    return {
      async get(keys) {
        const rows = missed ? [] : await store.get(keys)
        missed = !rows[0]
        return rows
      },
    }
  })

  test.each([
    ['the log hides an edit from a warm instance', createWithEmptyLog, WARM, /^G3/],
    ['the log hides an edit from the shared cache', createWithEmptyLog, SHARED, /^G3/],
    ["the writer's wait ends at once", shortenLeaseWait(0), WARM, /^G3/],
    ["the writer's wait ends 1 ms inside the lease", shortenLeaseWait(99), WARM, /^G3/],
    ["the reader's clock runs a tenth slow", createWithSlowClock, WARM, /^G3/],
    ['an insert checks and then writes', createWithNonAtomicInsert, CLAIMS, /^G1.*each won/],
    ['an insert replaces a deleted row', createWithTombstoneReuse, RECLAIM, /^G1.*each won/],
    [
      'a miss is cached',
      createWithNegativeCache,
      findCase('a create against two readers'),
      /not-found/,
    ],
  ])('%s', async (_, design, testCase, reason) => {
    expect((await exploreSchedules(design, testCase)).violation?.reason).toMatch(reason)
  })
})
