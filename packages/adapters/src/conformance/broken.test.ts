// Adapters with common defects, to verify that the conformance suite detects each one.

import { memoryCache, memoryStore } from '@surehop/adapters/memory'
import { createRateLimiter, swappedLimits } from '@surehop/core'
import { expect, test } from 'vitest'
import { conformance } from './index.ts'

const yieldToEventLoop = () => new Promise(setImmediate)
const mapSequentially = async (items, callback) => {
  const results = []
  for (const item of items) results.push(await callback(item))
  return results
}
const overrideStore = (change) => {
  const store = memoryStore()
  return { store: { ...store, ...change(store) } }
}

const BROKEN = {
  'store: assigns a key to exactly one of 50 concurrent inserts': () =>
    overrideStore((store) => ({
      insert: (links) =>
        mapSequentially(links, async (link) => {
          const [stored] = await store.get([link.key])
          await yieldToEventLoop()
          await store.insert([link])
          return !stored || stored.id === link.id
        }),
    })),

  'store: returns true for a repeated insert, and changes nothing': () =>
    overrideStore((store) => ({
      insert: (links) =>
        mapSequentially(
          links,
          async (link) => !(await store.get([link.key]))[0] && (await store.insert([link]))[0],
        ),
    })),

  'store: treats keys as case-sensitive': () =>
    overrideStore((store) => ({
      insert: (links) =>
        store.insert(links.map((link) => ({ ...link, key: link.key.toLowerCase() }))),
    })),

  'store: returns every field as it was stored': () =>
    overrideStore((store) => ({
      insert: (links) =>
        store.insert(links.map((link) => ({ ...link, url: link.url.slice(0, 2_048) }))),
    })),

  'store: returns records in key order, with missing and duplicate keys': () =>
    overrideStore((store) => ({ get: async (keys) => (await store.get(keys)).filter(Boolean) })),

  'store: applies exactly one of 50 concurrent updates': () =>
    overrideStore((store) => ({
      update: (links) =>
        mapSequentially(links, async (link) => {
          const [stored] = await store.get([link.key])
          await store.update([link])
          return stored?.version === link.version - 1
        }),
    })),

  'store: logs each update once and in order, and nothing else': () =>
    overrideStore(() => ({ changes: async () => ({ start: 'start', changes: [] }) })),

  // Entries numbered from a sequence, and committed out of order.
  'store: shows a poller every one of 50 concurrent updates': () =>
    overrideStore((store) => {
      const log = []
      let sequence = 0
      return {
        async update(links) {
          const applied = await store.update(links)
          for (const { key } of links.filter((_, i) => applied[i])) {
            const number = ++sequence
            for (let tickCount = number % 5; tickCount > 0; tickCount--) await yieldToEventLoop()
            log[number] = { key, position: `${number}` }
          }
          return applied
        },
        changes: async (after = '0') => ({
          start: after,
          changes: log.slice(Number(after) + 1).filter(Boolean),
        }),
      }
    }),

  'store: does not start a page at a position that it never issued': () =>
    overrideStore((store) => ({
      changes: async (after) => {
        const page = await store.changes(after)
        return { ...page, start: after ?? page.start }
      },
    })),

  'clicks: counts 50 concurrent repeats of one batch once': () => {
    const { clicks } = memoryStore()
    return {
      clicks: {
        ...clicks,
        write: (batch) => clicks.write({ ...batch, writer: `${Math.random()}` }),
      },
    }
  },

  'limits: token-bucket admits exactly its limit of 50 concurrent calls': () => {
    const stored = new Map()
    const swap = async (swaps) => {
      const matches = swaps.map(({ name, expected }) => stored.get(name) === expected)
      await yieldToEventLoop()
      return swaps.map(({ name, value }, i) => {
        if (matches[i]) stored.set(name, value)
        return { swapped: matches[i], value: stored.get(name) }
      })
    }
    return { limits: swappedLimits({ swap }) }
  },

  'limiter: admits exactly its limit of 50 concurrent calls, separately for each key': () => {
    const limiter = createRateLimiter({ rate: '10/hour' })
    return { limiter: { consume: () => limiter.consume('everyone') } }
  },

  'ranges: gives 50 concurrent callers ranges that do not overlap': () => {
    const counters = new Map()
    const reserve = async (name, count) => {
      const first = counters.get(name) ?? 0
      await yieldToEventLoop()
      counters.set(name, first + count)
      return first
    }
    return { ranges: { reserve } }
  },

  // Reads what is due, and marks it as leased in a second step.
  'jobs: leases each job to exactly one of 50 concurrent workers': () => {
    const { jobs } = memoryStore()
    const take = async (queueName, count, leaseMs, now) => {
      const due = await jobs.take(queueName, count, 0, now)
      await yieldToEventLoop()
      const leased = await jobs.take(queueName, due.length, leaseMs, now)
      return due.map((job) => leased.find(({ id }) => id === job.id) ?? job)
    }
    return { jobs: { ...jobs, take } }
  },

  // Saves the event whether or not its write won.
  'outbox: stores only the event of the successful one of 50 concurrent writes': () =>
    overrideStore((store) => ({
      async insert(links) {
        const inserted = await store.insert(links)
        const lost = links.filter((link, i) => !inserted[i] && link.event !== undefined)
        await store.insert(lost.map((link) => ({ ...link, key: link.id })))
        return inserted
      },
    })),

  'cache: expires an entry after its TTL': () => {
    const cache = memoryCache()
    return { cache: { ...cache, set: (entries) => cache.set(entries, 1e6) } }
  },

  'codes: returns distinct, path-safe codes to 50 concurrent callers': () => ({
    codes: { next: () => Date.now().toString(36) },
  }),
}

test.each(Object.keys(BROKEN))('catches an adapter that breaks "%s"', async (rule) => {
  await expect(conformance(BROKEN[rule]())).rejects.toThrow(rule)
})

test('passes a store with only the five methods, and rejects an empty set of adapters', async () => {
  const { insert, get, update, changes, close } = memoryStore()
  const names = await conformance({
    store: { insert, get, update, changes, close },
    limiter: createRateLimiter({ rate: '10/hour' }),
  })
  expect(new Set(names.map((name) => name.split(':')[0]))).toEqual(new Set(['store', 'limiter']))
  await expect(conformance({})).rejects.toThrow('Name an adapter')
})
