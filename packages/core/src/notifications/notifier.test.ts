import { createNotifier } from '@surehop/core'
import { expect, onTestFinished, test } from 'vitest'
import { createManualClock } from '#support/clock'
import { rejectConnection, runConcurrently } from '#support/faults'
import { waitUntil } from '#support/load'
import { createRecordingChannel } from '#support/notifier'
import { createEvent, startNotifier } from '#support/running-notifier'
import { describeEachBackend } from '#support/servers'

describeEachBackend((newStore) => {
  test('50 racing publishes of one event, on two instances that both run workers, deliver once on each channel', async () => {
    const { open } = newStore()
    const [email, sms] = ['email', 'sms'].map((name) => createRecordingChannel(name))
    const fleet = await runConcurrently(2, async () =>
      createNotifier({ store: await open(), channels: [email, sms] }),
    )
    onTestFinished(() => runConcurrently(2, (i) => fleet[i].close()))
    await fleet[0].setPreferences('ann', { email: 'a', sms: 'b' })
    for (const notifier of fleet) notifier.start()
    await runConcurrently(50, (i) => fleet[i % 2].publish(createEvent()))
    await waitUntil(async () => Object.values(await fleet[0].backlog()).every((jobs) => jobs === 0))
    await fleet[1].publish(createEvent())
    expect([email.sent.length, sms.sent.length]).toEqual([1, 1])
    expect((await fleet[1].deliveries({ owner: 'ann' })).items).toMatchObject(
      Array(2).fill({ status: 'sent', attempts: [{ error: null }] }),
    )
  })
})

test.each([
  [{ pigeon: 'x' }, 'unknown field "pigeon"'],
  [{ email: 7 }, 'email: must be text'],
  [
    { email: 'a', quietHours: { start: '22:00', end: '07:00', timeZone: 'Mars/Olympus' } },
    'quietHours.timeZone',
  ],
  [{ email: 'a', fallback: { email: 'sms' } }, 'fallback: must name channels'],
])('rejects the preferences %j', async (preferences, message) => {
  await expect(
    (await startNotifier([createRecordingChannel('email')])).subscribe('ann', preferences),
  ).rejects.toThrow(message)
})

test("quiet hours defer a message until morning in the recipient's zone, across a daylight saving transition, unless it is urgent or expires", async () => {
  const email = createRecordingChannel('email')
  const clock = createManualClock(Date.parse('2030-03-30T23:30:00+01:00'))
  const quietHours = { start: '22:00', end: '07:00', timeZone: 'Europe/Berlin' }
  const { notifier, latest } = await startNotifier([email], { email: 'a', quietHours }, { clock })
  for (const fields of [
    { id: 'plain' },
    { id: 'urgent', urgent: true },
    { id: 'brief', expiresAt: '2030-03-31T01:00:00+01:00' },
  ]) {
    await notifier.publish(createEvent(fields))
  }
  const listSentAt = async (time) => {
    clock.setWall(Date.parse(time))
    await clock.advance(600)
    return email.sent.map(({ eventId }) => eventId)
  }
  expect([
    await listSentAt('2030-03-30T23:31:00+01:00'),
    await listSentAt('2030-03-31T06:59:00+02:00'),
    await listSentAt('2030-03-31T07:00:00+02:00'),
  ]).toEqual([['urgent'], ['urgent'], ['urgent', 'plain']])
  expect(await latest()).toContainEqual(
    expect.objectContaining({ eventId: 'brief', status: 'expired', attempts: [] }),
  )
})

test('marketing messages stop at the daily cap, which a retry does not consume, and others do not', async () => {
  let failures = 1
  const email = createRecordingChannel('email', () => failures-- > 0 && rejectConnection())
  const { notifier, clock, latest } = await startNotifier(
    [email],
    { email: 'a' },
    { marketingCap: 2 },
  )
  await runConcurrently(5, (i) => notifier.publish(createEvent({ id: `${i}`, marketing: i > 0 })))
  await clock.advance(5_000)
  expect([
    email.sent.length,
    (await latest()).filter(({ status }) => status === 'dropped').length,
  ]).toEqual([3, 2])
})
