import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { LocalCache } from './local-cache.ts'

const ENTRY_BYTES = 200
const readThrough = (cache, key) => cache.get(key) ?? cache.set(key, key, ENTRY_BYTES - 130, 0)

test('popular links survive a scan of a hundred times as many cold ones', () => {
  const cache = new LocalCache(1_000 * ENTRY_BYTES)
  const popular = Array.from({ length: 500 }, (_, i) => `hot${i}`)
  for (const key of [...popular, ...popular]) readThrough(cache, key)
  for (let i = 0; i < 100_000; i++) readThrough(cache, `cold${i}`)
  expect(popular.filter((key) => !cache.get(key))).toEqual([])
})

test('links that become popular displace those that no longer are', () => {
  const cache = new LocalCache(1_000 * ENTRY_BYTES)
  for (const generation of ['old', 'new']) {
    for (let i = 0; i < 8 * 800; i++) readThrough(cache, `${generation}${i % 800}`)
  }
  expect(Array.from({ length: 800 }, (_, i) => cache.get(`new${i}`)).filter(Boolean)).toHaveLength(
    800,
  )
})

test('stays within maxBytes, and holds only the latest value of a key', async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom('set', 'set', 'get', 'delete'), fc.nat(12), fc.nat(1_200)),
    { size: 'large' },
  )
  const property = fc.property(steps, (script) => {
    const cache = new LocalCache(1_200)
    const latest = new Map()
    for (const [step, [action, key, bytes]] of script.entries()) {
      if (action === 'set') cache.set(`${key}`, step, bytes, 0)
      if (action === 'delete') cache.delete(`${key}`)
      if (action !== 'get') latest.set(key, action === 'set' ? step : undefined)
      expect([undefined, latest.get(key)]).toContain(cache.get(`${key}`)?.value)
      expect(cache.bytes).toBeLessThanOrEqual(1_200)
    }
    for (let key = 0; key <= 12; key++) cache.delete(`${key}`)
    expect(cache.bytes).toBe(0)
  })
  await fc.assert(property, { seed: 3 })
})
