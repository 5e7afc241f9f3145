import { memoryStore } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { intercept, neverSettle, rejectConnection, runConcurrently } from '#support/faults'
import { BROWSER, countOccurrences } from '#support/http'
import { describeEachBackend } from '#support/servers'
import { createTestInstance, OLD_URL, toActive } from '#support/shortener'
import { ClickAccumulator } from '../ingest/click-accumulator.ts'
import { packEvents } from '../ingest/packed-events.ts'

const DAY_MS = 86_400_000
const FIREFOX = BROWSER['user-agent']
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1'
const toCountMap = (list) => Object.fromEntries(list.map(({ name, clicks }) => [name, clicks]))

async function createLinkFixture(options) {
  const instance = createTestInstance(options)
  await instance.links.shorten(OLD_URL, { alias: 'menu' })
  return { ...instance, visit: (visitor) => instance.links.resolve('menu', visitor) }
}

describeEachBackend((newStore) => {
  test('two instances aggregate their clicks into UTC days, and totals survive retention', async () => {
    const { open } = newStore()
    let now = Date.parse('2030-01-31T23:59:59.999Z')
    const countries = (address) => ({ '192.0.2.1': 'de' })[address]
    const [a, b] = await runConcurrently(2, async () =>
      createShortener({ store: await open(), clock: () => now, countries }),
    )
    await a.shorten(OLD_URL, { alias: 'menu' })
    await a.resolve('menu', {
      userAgent: FIREFOX,
      referrer: 'https://WWW.News.example/a?b',
      address: '192.0.2.1',
    })
    await b.resolve('menu', { userAgent: 'curl/8', referrer: 'https://bot.example/' })
    now += 1
    for (const links of [a, b]) await links.resolve('menu', { userAgent: IPHONE, country: 'FR' })
    for (const links of [a, b]) await links.flush()

    expect(await b.stats('MENU')).toEqual({
      clicks: 3,
      botClicks: 1,
      days: [
        { name: '2030-01-31', clicks: 1 },
        { name: '2030-02-01', clicks: 2 },
      ],
      countries: [
        { name: 'FR', clicks: 2 },
        { name: 'DE', clicks: 1 },
      ],
      referrers: [
        { name: 'direct', clicks: 2 },
        { name: 'news.example', clicks: 1 },
      ],
      devices: [
        { name: 'mobile', clicks: 2 },
        { name: 'desktop', clicks: 1 },
      ],
      browsers: [
        { name: 'Safari', clicks: 2 },
        { name: 'Firefox', clicks: 1 },
      ],
    })
    expect(await a.stats('menu', { to: '2030-02-01T00:30:00+01:00' })).toMatchObject({
      clicks: 1,
      botClicks: 1,
    })

    now += 30 * DAY_MS
    await a.maintainStats({ keepDays: 31 })
    expect((await a.stats('menu')).days).toHaveLength(2)
    await a.maintainStats({ keepDays: 30 })
    expect(await a.stats('menu')).toMatchObject({ clicks: 3, days: [{ name: '2030-02-01' }] })
  })
})

test('the statistics equal a plain count of the clicks, for any interleaving of flushes', async () => {
  const click = fc.record({
    link: fc.nat(3),
    hours: fc.integer({ min: -2, max: 9 }),
    site: fc.nat(4),
    bot: fc.boolean(),
    flush: fc.nat(9),
  })
  const property = fc.property(
    fc.array(click, { minLength: 1, size: 'medium' }),
    async (clicks) => {
      let now = 1.9e12
      const links = createShortener({ store: memoryStore(), clock: () => now })
      await runConcurrently(4, (link) => links.shorten(OLD_URL, { alias: `link${link}` }))
      const expectedClicks = []
      for (const { link, hours, site, bot, flush } of clicks) {
        now += hours * 3_600_000
        await links.resolve(`link${link}`, {
          userAgent: bot ? '' : FIREFOX,
          referrer: `https://s${site}.example/`,
        })
        if (link === 0 && !bot) {
          expectedClicks.push([new Date(now).toISOString().slice(0, 10), `s${site}.example`])
        }
        if (flush === 0) await links.flush()
      }
      await links.flush()
      const { days, referrers } = await links.stats('link0')
      expect([toCountMap(days), toCountMap(referrers)]).toEqual(
        [0, 1].map((index) => countOccurrences(expectedClicks.map((pair) => pair[index]))),
      )
    },
  )
  await fc.assert(property, { seed: 6, numRuns: 50 })
})

test('a rollup that fails halfway is finished by another instance, and counts nothing twice', async () => {
  const store = memoryStore()
  const days = intercept(store.clicks.days)
  const { links, clock, events } = createTestInstance({
    store,
    clicks: { ...store.clicks, days: days.view },
  })
  const codes = await runConcurrently(500, async () => (await links.shorten(OLD_URL)).code)
  for (const code of codes) await links.resolve(code)
  days.hooks.write = (real) => (days.calls.write.length > 1 ? rejectConnection() : real())
  await links.flush()
  expect(events.map(({ type }) => type)).toEqual(['stats-delayed'])
  await clock.advance(60_000)
  const other = createTestInstance({ store, clock }).links
  for (const code of codes) expect((await other.stats(code)).days).toMatchObject([{ clicks: 1 }])
})

test('a round too large for one step, which fails in its second step, counts each click once', async () => {
  const store = memoryStore()
  const days = intercept(store.clicks.days)
  const { links, clock } = await createLinkFixture({
    store,
    clicks: { ...store.clicks, days: days.view },
  })
  // Sixteen batches of distinct hosts exceed STEP_LIMITS.nameCount.
  for (let sequence = 1; sequence <= 20; sequence++) {
    const clicks = new ClickAccumulator()
    for (let i = 0; i < 9_900; i++) {
      clicks.add('menu', 1, 0, `https://s${i}.b${sequence}.example/`, clock.now(), 1)
    }
    await store.clicks.write({ writer: 'w', sequence, links: [], events: packEvents(clicks, 0) })
  }
  days.hooks.write = (real) => (days.calls.write.length > 1 ? rejectConnection() : real())
  expect((await links.stats('menu')).days).toMatchObject([{ clicks: 16 * 9_900 }])
  await clock.advance(60_000)
  const other = createTestInstance({ store, clock }).links
  expect((await other.stats('menu')).days).toMatchObject([{ clicks: 20 * 9_900 }])
})

test('a backlog of several batches is counted once, in totals and days, through a lost reply', async () => {
  const store = memoryStore()
  const sink = intercept(store.clicks)
  const { links, visit } = await createLinkFixture({ store, clicks: sink.view })
  await visit()
  for (let i = 0; i < 450_000; i++) links.resolveCached('menu')
  sink.hooks.write = (real) =>
    real().then(() => sink.calls.write.length === 2 && rejectConnection())
  await expect(links.flush()).rejects.toThrow()
  expect(await links.clicks('menu')).toBe(450_001)
  await links.flush()
  expect((await links.stats('menu')).days).toMatchObject([{ clicks: 450_001 }])
})

test('12,000 referrers are capped at 50 per day, with the top referrer and the click total kept', async () => {
  const { links, visit } = await createLinkFixture()
  for (let i = 0; i < 12_000; i++) await visit({ referrer: `https://spam${i}.example/` })
  await links.flush()
  for (const referrer of [
    'https://late.example/',
    'https://late.example/x',
    'http://[',
    'x'.repeat(4_000),
  ]) {
    await visit({ referrer })
  }
  await links.flush()
  const { referrers } = await links.stats('menu')
  expect(referrers.length).toBeLessThanOrEqual(50)
  expect(toCountMap(referrers)).toMatchObject({ 'late.example': 2, unknown: 2 })
  expect(referrers.reduce((sum, { clicks }) => sum + clicks, 0)).toBe(12_004)
})

test.each([
  [{ from: '1 June' }, 'from: must be a date'],
  [{ from: '2030-06-02', to: '2030-06-01' }, 'from: is after to'],
])('rejects the range %j', async (range, message) =>
  expect((await createLinkFixture()).links.stats('menu', range)).rejects.toThrow(message),
)

describe('listeners', () => {
  test('receive each event without the address, while other listeners throw and hang', async () => {
    const received = []
    const onClicks = [rejectConnection, neverSettle, (events) => received.push(...events)]
    const { links, visit, clock, events } = await createLinkFixture({
      onClicks,
      countries: () => 'NZ',
    })
    const time = clock.now()
    for (let second = 0; second < 3; second++) {
      expect(
        await visit({
          userAgent: IPHONE,
          address: '192.0.2.1',
          referrer: 'https://a.example/secret',
        }),
      ).toEqual(toActive(OLD_URL))
      await clock.advance(1_000)
    }
    const event = {
      code: 'menu',
      domain: null,
      country: 'NZ',
      referrer: 'a.example',
      device: 'mobile',
      browser: 'Safari',
      bot: false,
    }
    expect(received).toEqual([0, 1, 2].map((second) => ({ ...event, time: time + 1_000 * second })))
    expect(await links.clicks('menu')).toBe(3)
    await clock.advanceUntilSettled(links.close())
    expect(events.map(({ type }) => type)).toEqual([
      'click-listener-failed',
      'click-listener-failed',
    ])
    expect(links.readings().clicks.missedByListeners).toBeGreaterThanOrEqual(5)
  })

  test('a country lookup that throws does not fail the redirect', async () => {
    const { visit } = await createLinkFixture({ countries: () => JSON.parse('{') })
    expect(await visit({ address: '192.0.2.1' })).toEqual(toActive(OLD_URL))
  })
})

test('a link that becomes hot is reported once, ranks first, and stays cached through a scan', async () => {
  const { links, visit, clock, events, calls } = await createLinkFixture({
    localCache: { maxBytes: 30_000 },
  })
  const cold = await runConcurrently(3_000, async () => (await links.shorten(OLD_URL)).code)
  for (let second = 0; second < 3; second++) {
    for (const code of cold.splice(0, 1_000)) await links.resolve(code).then(() => visit())
    await clock.advance(1_000)
  }
  expect(links.hottest(2)[0]).toMatchObject({ code: 'menu', share: expect.closeTo(0.5) })
  expect(events).toMatchObject([{ type: 'hot-link', subject: 'menu' }])
  expect(calls.get.flat(2).filter((key) => key === 'menu')).toHaveLength(1)
  await clock.advance(300_000)
  expect(links.hottest()).toEqual([])
})
