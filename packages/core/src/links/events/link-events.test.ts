import { memoryStore } from '@surehop/adapters/memory'
import { createNotifier } from '@surehop/core'
import { expect, test } from 'vitest'
import { createManualClock } from '#support/clock'
import { intercept, rejectConnection, runConcurrently } from '#support/faults'
import { createRecordingChannel } from '#support/notifier'
import { createTestInstance, NEW_URL, OLD_URL } from '#support/shortener'

async function createNotifyingInstance(
  events,
  { store = memoryStore(), clock = createManualClock(), start = true } = {},
) {
  const webhook = createRecordingChannel('webhook')
  const notifier = createNotifier({ store, clock, channels: [webhook], onEvent() {} })
  const instance = createTestInstance({ store, clock, notifier, baseUrl: 'https://go.example' })
  if (events)
    await clock.advanceUntilSettled(notifier.setPreferences('default', { webhook: 'a', events }))
  if (start) notifier.start()
  const collectMessages = (ms = 2_000) => clock.advance(ms).then(() => webhook.sent.splice(0))
  return { ...instance, notifier, collectMessages }
}

test('creates, edits and deletes are published once each, and rejected or no-op writes are not', async () => {
  const { links, clock, collectMessages } = await createNotifyingInstance(['link.*'])
  await runConcurrently(3, () => links.shorten(OLD_URL, { alias: 'menu', idempotencyKey: 'k' }))
  await links.shorten(NEW_URL, { alias: 'menu' }).catch(() => {})
  await links.shorten(OLD_URL, { owner: 'bob' })
  for (const change of [
    () => links.update('menu', { url: NEW_URL }),
    () => links.update('menu', { url: NEW_URL }),
    () => links.disable('menu', { admin: true }),
    () => links.delete('menu'),
  ]) {
    await clock.advanceUntilSettled(change())
  }
  expect(await collectMessages()).toMatchObject([
    {
      type: 'link.created',
      subject: 'https://go.example/menu was created',
      data: { code: 'menu', url: OLD_URL },
    },
    { type: 'link.updated', data: { url: NEW_URL, version: 2 } },
    { type: 'link.blocked' },
    { type: 'link.deleted', data: { url: NEW_URL, status: 'deleted' } },
  ])
})

test('an instance that crashes right after its commit still has the event delivered, by another', async () => {
  const crashing = await createNotifyingInstance(['link.created'], { start: false })
  crashing.hooks.insert = (real) => real().then(rejectConnection)
  await expect(crashing.links.shorten(OLD_URL)).rejects.toThrow()
  expect(
    await (
      await createNotifyingInstance(undefined, { store: crashing.store, clock: crashing.clock })
    ).collectMessages(),
  ).toMatchObject([{ type: 'link.created' }])
})

test('while nobody has subscribed nothing is written or queued, and a subscription takes effect immediately on other instances', async () => {
  const base = memoryStore()
  const ports = Object.fromEntries(
    ['notifications', 'jobs', 'outbox'].map((port) => [port, intercept(base[port])]),
  )
  const store = {
    ...base,
    ...Object.fromEntries(Object.entries(ports).map(([port, { view }]) => [port, view])),
  }
  const { links, clock, collectMessages } = await createNotifyingInstance(undefined, { store })
  for (let i = 0; i < 20; i++) {
    await links.resolve((await links.shorten(OLD_URL)).code).then(() => clock.advance(300))
  }
  const called = Object.values(ports).flatMap(({ calls }) =>
    Object.entries(calls).flatMap(([name, methodCalls]) => methodCalls.map(() => name)),
  )
  expect(called).toEqual(['listPreferences'])

  await createNotifyingInstance(['link.created'], { store: base, clock, start: false })
  await links.shorten(NEW_URL)
  expect(await collectMessages()).toMatchObject([{ data: { url: NEW_URL } }])
})

test('clicks publish the milestone, used-up and hot events, each once', async () => {
  const { links, collectMessages } = await createNotifyingInstance([
    'link.milestone',
    'link.used-up',
    'link.hot',
  ])
  for (const [alias, maxClicks] of [['menu'], ['once', 1]]) {
    await links.shorten(OLD_URL, { alias, maxClicks })
  }
  const click = (code, count) =>
    runConcurrently(count, () => links.resolve(code)).then(() => collectMessages())
  expect(await click('menu', 99)).toEqual([])
  expect(await click('menu', 1)).toMatchObject([
    { type: 'link.milestone', data: { milestone: 100 } },
  ])
  expect(await click('menu', 1)).toEqual([])
  expect(await click('once', 3)).toMatchObject([
    { type: 'link.used-up', data: { status: 'used-up' } },
  ])
  expect((await click('menu', 1_000)).map(({ subject }) => subject.slice(24))).toEqual([
    'is suddenly getting many visits',
    'has reached 1,000 clicks',
  ])
})

test('a long-lived link is announced a day before it expires, and a link when the blocklist reaches it', async () => {
  const { links, clock, collectMessages } = await createNotifyingInstance([
    'link.expiring',
    'link.blocked',
  ])
  await links.shorten(OLD_URL, { alias: 'week', ttlSeconds: 7 * 86_400 })
  await links.shorten('https://evil.example/', { alias: 'bad' })
  clock.setWall(clock.now() + 6.1 * 86_400_000)
  await links.shorten(OLD_URL, { ttlSeconds: 3_600 })
  expect(await collectMessages(130_000)).toMatchObject([
    { type: 'link.expiring', data: { code: 'week' } },
  ])
  for (const expected of [
    [{ type: 'link.blocked', text: 'https://go.example/bad was blocked.' }],
    [],
  ]) {
    links.setBlocklist(['evil.example'])
    expect(await collectMessages()).toMatchObject(expected)
  }
})

test('a link with maximum-length URLs is published, and delays no other event', async () => {
  const { links, collectMessages } = await createNotifyingInstance(['link.*'])
  // JSON doubles each backslash.
  const url = `${OLD_URL}?${'\\'.repeat(32_000)}`
  await links.resolve((await links.shorten(url, { fallbackUrl: url, maxClicks: 1 })).code)
  await links.shorten(NEW_URL)
  expect((await collectMessages()).map(({ type }) => type)).toEqual([
    'link.created',
    'link.created',
    'link.used-up',
  ])
})

test('a used-up link is announced after a store error, with no further clicks', async () => {
  const base = memoryStore()
  const { view, hooks } = intercept(base.notifications)
  const { links, collectMessages } = await createNotifyingInstance(['link.used-up'], {
    store: { ...base, notifications: view },
  })
  await links.resolve((await links.shorten(OLD_URL, { maxClicks: 1 })).code)
  hooks.insertDeliveries = rejectConnection
  expect(await collectMessages()).toEqual([])
  delete hooks.insertDeliveries
  expect(await collectMessages()).toMatchObject([{ type: 'link.used-up' }])
})

test.each(['keeps running', 'closes'])(
  'thousands of links that are used up at once are all announced, if the instance %s',
  async (scenario) => {
    const { links, store, clock } = await createNotifyingInstance(['link.used-up'], {
      start: false,
    })
    const createdLinks = await runConcurrently(4_500, () =>
      links.shorten(OLD_URL, { maxClicks: 1, reuse: false }),
    )
    await Promise.all(createdLinks.map(({ code }) => links.resolve(code)))
    await (scenario === 'closes' ? clock.advanceUntilSettled(links.close()) : clock.advance(5_000))
    expect(await store.jobs.size('direct-webhook')).toBe(4_500)
  },
)
