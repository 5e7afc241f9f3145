import { memoryStore } from '@surehop/adapters/memory'
import { createNotifier, DeliveryError } from '@surehop/core'
import { describe, expect, test } from 'vitest'
import { createManualClock } from '#support/clock'
import { neverSettle, rejectConnection, runConcurrently } from '#support/faults'
import { createRecordingChannel } from '#support/notifier'
import { createEvent, startNotifier } from '#support/running-notifier'

const MINUTE_MS = 60_000

describe('failures', () => {
  test('are retried with exponential backoff under one id, honouring Retry-After, and every attempt is kept', async () => {
    const faults = [
      new Error('reset'),
      new DeliveryError('slow down', { retryAfterMs: 40_000 }),
      new Error('reset'),
    ]
    const email = createRecordingChannel(
      'email',
      () => faults.length > 0 && Promise.reject(faults.shift()),
    )
    const { notifier, clock, latest } = await startNotifier([email], { email: 'a' })
    await notifier.publish(createEvent())
    await clock.advance(MINUTE_MS)
    const [{ id, status, attempts }] = await latest()
    const [first, second, third] = attempts
      .slice(1)
      .map(({ at }, i) => Date.parse(at) - Date.parse(attempts[i].at))
    expect([status, attempts.map(({ error }) => error)]).toEqual([
      'sent',
      ['reset', 'slow down', 'reset', null],
    ])
    expect([first >= 1_000 && first <= 2_500, second >= 40_000, third >= 4_000]).toEqual([
      true,
      true,
      true,
    ])
    expect(new Set(email.tried.map((message) => message.id))).toEqual(new Set([id]))
  })

  test('that are permanent end at once, fall back to another channel, and can be replayed', async () => {
    let broken = true
    const sms = createRecordingChannel(
      'sms',
      () => broken && Promise.reject(new DeliveryError('no such number', { permanent: true })),
    )
    const email = createRecordingChannel('email')
    const { notifier, clock } = await startNotifier([sms, email], {
      sms: 'a',
      email: 'b',
      fallback: { sms: 'email' },
    })
    await notifier.publish(createEvent())
    await clock.advance(MINUTE_MS)
    expect([sms.tried.length, email.sent.length]).toEqual([1, 1])
    const [failed, ...others] = (await notifier.deliveries({ failed: true })).items
    expect([failed.channel, others]).toEqual(['sms', []])

    broken = false
    await expect(notifier.replay(failed.id, 'eve')).rejects.toMatchObject({ code: 'not-found' })
    await notifier.replay(failed.id, 'ann')
    await notifier.publish(createEvent({ id: 'next' }))
    await clock.advance(1_000)
    expect([sms.sent.length, email.sent.length]).toEqual([2, 1])
    await expect(notifier.replay(failed.id)).rejects.toThrow('this one is sent')
  })

  test("open a provider's breaker, so that its fallback provider serves alone until it recovers", async () => {
    let down = true
    const [main, secondary] = [
      createRecordingChannel('email', () => down && rejectConnection(), { provider: 'main' }),
      createRecordingChannel('email'),
    ]
    const { notifier, clock, events } = await startNotifier([main, secondary], { email: 'a' })
    for (let i = 0; i < 20; i++) {
      await notifier.publish(createEvent({ id: `${i}` })).then(() => clock.advance(100))
    }
    expect([main.tried.length, secondary.sent.length]).toEqual([5, 20])
    down = false
    await clock.advance(15_000)
    await notifier.publish(createEvent()).then(() => clock.advance(100))
    expect([main.sent.length, events.map(({ type }) => type)]).toEqual([
      1,
      ['provider-outage', 'provider-recovered'],
    ])
  })

  test('of a stalled email provider do not delay SMS', async () => {
    const sms = createRecordingChannel('sms')
    const { notifier, clock } = await startNotifier(
      [createRecordingChannel('email', neverSettle), sms],
      {
        email: 'a',
        sms: 'b',
      },
    )
    await runConcurrently(300, (i) => notifier.publish(createEvent({ id: `${i}` })))
    await clock.advance(0)
    expect(sms.sent).toHaveLength(300)
  })

  test("of one owner's unresponsive webhook do not delay another's", async () => {
    const webhook = createRecordingChannel(
      'webhook',
      (address) => address === 'dead' && neverSettle(),
      {
        target: (address) => address,
      },
    )
    const { notifier, clock, subscribe } = await startNotifier([webhook], { webhook: 'dead' })
    await subscribe('bob', { webhook: 'alive' })
    await runConcurrently(1_000, (i) => notifier.publish(createEvent({ id: `${i}` })))
    await clock.advance(1)
    await runConcurrently(100, (i) => notifier.publish(createEvent({ id: `${i}`, owner: 'bob' })))
    await clock.advance(600)
    expect([webhook.sent.length, webhook.tried.length]).toEqual([100, 108])
  })

  test("of a provider whose breaker is open count towards a channel's fallback", async () => {
    const [sms, email] = [
      createRecordingChannel('sms', rejectConnection),
      createRecordingChannel('email'),
    ]
    const { notifier, clock } = await startNotifier([sms, email], {
      sms: 'a',
      email: 'b',
      fallback: { sms: 'email' },
    })
    await runConcurrently(50, (i) => notifier.publish(createEvent({ id: `${i}` })))
    await clock.advance(2 * MINUTE_MS)
    expect(email.sent).toHaveLength(50)
    const { items } = await notifier.deliveries({ failed: true })
    expect(items.filter(({ attempts, reason }) => attempts.length === 0 && !reason)).toEqual([])
  })

  test('that last past expiresAt do not let the next provider send it late', async () => {
    const secondary = createRecordingChannel('email')
    const { notifier, clock, latest } = await startNotifier(
      [createRecordingChannel('email', neverSettle, { provider: 'main' }), secondary],
      { email: 'a' },
    )
    await notifier.publish(createEvent({ expiresAt: new Date(clock.now() + 5_000) }))
    await clock.advance(12_000)
    expect([secondary.tried, await latest()]).toMatchObject([[], [{ status: 'expired' }]])
  })

  test('that persist mark the delivery as failed within days', async () => {
    const { notifier, clock, latest } = await startNotifier(
      [createRecordingChannel('email', rejectConnection)],
      {
        email: 'a',
      },
    )
    await notifier.publish(createEvent())
    for (let hour = 0; hour < 50; hour++) {
      await clock.advance(16_000).then(() => clock.setWall(clock.now() + 60 * MINUTE_MS))
    }
    expect(await latest()).toMatchObject([{ status: 'failed' }])
  })

  test('of a publisher that crashes after storing the delivery are recovered by its retry', async () => {
    const [store, email] = [memoryStore(), createRecordingChannel('email')]
    const { clock, notifier } = await startNotifier([email], { email: 'a' }, { store })
    const crashing = createNotifier({
      store,
      clock,
      channels: [email],
      queue: { ...store.jobs, add: rejectConnection },
    })
    await expect(crashing.publish(createEvent())).rejects.toThrow()
    await notifier.publish(createEvent())
    await clock.advance(1_000)
    expect(email.sent).toHaveLength(1)
  })
})

test("one owner's slow webhook with a backlog does not delay another's, and still receives every message", async () => {
  const clock = createManualClock()
  const respond = (address) => address === 'slow' && new Promise((done) => clock.after(400, done))
  const webhook = createRecordingChannel('webhook', respond, { target: (address) => address })
  const { notifier, subscribe } = await startNotifier([webhook], { webhook: 'slow' }, { clock })
  await subscribe('bob', { webhook: 'quick' })
  await runConcurrently(500, (i) => notifier.publish(createEvent({ id: `${i}` })))
  await clock.advance(1)
  await notifier.publish(createEvent({ owner: 'bob' }))
  await clock.advance(600)
  expect(webhook.sent.map(({ address }) => address)).toContain('quick')
  await clock.advance(2 * MINUTE_MS)
  expect(webhook.sent).toHaveLength(501)
})
