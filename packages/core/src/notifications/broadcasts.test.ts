import { describe, expect, test } from 'vitest'
import { createRecordingChannel } from '#support/notifier'
import { createEvent, startNotifier } from '#support/running-notifier'

describe('a broadcast', () => {
  const audience = Array.from({ length: 2_500 }, (_, i) => `user${i}`)
  const news = { id: 'news', type: 'news' }
  async function startWithAudience(email) {
    const fixture = await startNotifier([email])
    await fixture.clock.advanceUntilSettled(
      Promise.all(
        audience.map((owner) => fixture.notifier.setPreferences(owner, { email: owner })),
      ),
    )
    return fixture
  }

  test('is spread in chunks, is resumed by another worker, and reaches each recipient once if it is sent again', async () => {
    const email = createRecordingChannel('email', undefined, { rate: '100000/s' })
    const { notifier, clock, store } = await startWithAudience(email)
    expect(await notifier.broadcast({ ...news, spreadSeconds: 30 })).toEqual({ recipients: 2_500 })
    await clock.advance(9_000)
    expect(email.sent).toHaveLength(1_000)
    await notifier.close()
    const successor = (await startNotifier([email], undefined, { store, clock })).notifier
    await clock.advance(12_000)
    await successor.broadcast(news, audience)
    await clock.advance(2_000)
    expect(email.sent.map(({ address }) => address).sort()).toEqual(audience.toSorted())
  })

  test('to one push service does not delay an urgent message to it', async () => {
    const push = createRecordingChannel(
      'email',
      () => new Promise((done) => clock.after(300, done)),
      {
        target: () => 'one service',
      },
    )
    const { notifier, clock } = await startWithAudience(push)
    await notifier.broadcast(news, audience)
    await clock.advance(3_000)
    await notifier.publish(createEvent({ owner: 'user0', urgent: true }))
    await clock.advance(0)
    expect(push.tried.at(-1).eventId).toBe('order-7')
  })

  test('reaches a channel that is named "audience"', async () => {
    const channel = createRecordingChannel('audience')
    const { notifier, clock } = await startNotifier([channel], { audience: 'a' })
    await notifier.broadcast(news)
    await clock.advance(2_000)
    expect(channel.sent).toHaveLength(1)
  })

  test.each(['ann', 7, null])('rejects the audience %j', async (input) => {
    const { notifier } = await startNotifier([createRecordingChannel('email')])
    await expect(notifier.broadcast(news, input)).rejects.toThrow('audience: must be a list')
  })

  test("respects the provider's rate limit across workers, and an urgent message bypasses it", async () => {
    const email = createRecordingChannel('email', undefined, { rate: '50/s' })
    const { notifier, clock, store } = await startWithAudience(email)
    await startNotifier([email], undefined, { store, clock })
    await notifier.broadcast(news, audience)
    await clock.advance(1_500)
    await notifier.publish(createEvent({ owner: 'user0', urgent: true }))
    await clock.advance(0)
    expect(email.sent.at(-1).eventId).toBe('order-7')
    expect(email.sent.length).toBeGreaterThan(80)
    expect(email.sent.length).toBeLessThanOrEqual(50 + 75 + 1)
  })
})
