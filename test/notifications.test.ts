import { startWorker } from '@surehop/testing/processes'
import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { createCli } from '#support/cli'
import { neverSettle, runConcurrently } from '#support/faults'
import { createSqliteUrl, createTestDirectory, startTestServer } from '#support/http'
import { startHttpProvider, startSmtpProvider, startTwilioProvider } from '#support/providers'
import {
  closeAfterTest,
  createTestStore,
  describeEachDatabase,
  POSTGRES,
  REDIS,
} from '#support/servers'

const ALLOW = { SUREHOP_WEBHOOK_ALLOW: '127.0.0.1' }
const pollUntil = (read, timeout = 15_000) => expect.poll(read, { timeout })
const createOrderEvent = (id, owner = 'admin') => ({
  id,
  owner,
  type: 'order.shipped',
  data: { text: id },
})
const subscribe = async (user, preferences) => {
  const saved = await user.api('PUT', '/notifications/preferences', preferences)
  expect(saved.status, saved.text).toBe(200)
  return saved.json
}
const listDeliveries = async (user, query = '') =>
  (await user.api('GET', `/notifications/deliveries${query}`)).json.items
const listStatuses = async (user) => (await listDeliveries(user)).map(({ status }) => status)

describeEachDatabase((newStore) => {
  test('a webhook receives a signed event for each change to a link', async () => {
    const hook = await startHttpProvider()
    const ada = await (await startTestServer({ SUREHOP_STORE: newStore().url, ...ALLOW })).as('ada')
    const { webhook } = await subscribe(ada, { webhook: { url: hook.url } })

    await ada.create({ url: 'https://example.com/a', alias: 'menu' })
    await ada.api('PATCH', '/links/menu', { url: 'https://example.com/b' })
    await ada.api('DELETE', '/links/menu')

    await pollUntil(() => listStatuses(ada)).toEqual(['sent', 'sent', 'sent'])
    const received = hook.requests
      .map(({ text, headers }) => new Webhook(webhook.secret).verify(text, headers))
      .map(({ type, data }) => `${type} ${data.url}`)
    expect(received.sort()).toEqual([
      'link.created https://example.com/a',
      'link.deleted https://example.com/b',
      'link.updated https://example.com/b',
    ])
  })

  test('50 concurrent publishes of one event, through two servers, deliver once', async () => {
    const hook = await startHttpProvider()
    const env = { SUREHOP_STORE: newStore().url, ...ALLOW }
    const servers = await runConcurrently(2, () => startTestServer(env))
    await subscribe(servers[0], { webhook: { url: hook.url } })

    const responses = await runConcurrently(50, (i) =>
      servers[i % 2].api('POST', '/notifications', createOrderEvent('o')),
    )

    expect(responses.map(({ status }) => status)).toEqual(Array(50).fill(202))
    await pollUntil(() => listStatuses(servers[0])).toEqual(['sent'])
    // A clean stop waits for in-flight sends.
    await runConcurrently(2, (i) => servers[i].stop())
    expect(hook.requests).toHaveLength(1)
  })
})

/** One test for all the queues, because each must wait for a real lease to expire. */
test('with the provider down and the worker killed, every event arrives within two minutes of the restart', async () => {
  const setups = [{ SUREHOP_STORE: createSqliteUrl() }]
  if (POSTGRES) setups.push({ SUREHOP_STORE: createTestStore(POSTGRES).url })
  if (REDIS)
    setups.push({ SUREHOP_STORE: createSqliteUrl(), SUREHOP_QUEUE: createTestStore(REDIS).url })

  await runConcurrently(setups.length, async (i) => {
    const env = { ...setups[i], ...ALLOW }
    const startTestWorker = () => closeAfterTest(startWorker(env))
    // Some sends have failed and wait for a retry. Others are in flight when the worker is killed.
    const hook = await startHttpProvider(() => (hook.requests.length <= 3 ? 503 : undefined))
    const server = await startTestServer({ ...env, SUREHOP_SEND_NOTIFICATIONS: 'off' })
    await subscribe(server, { webhook: { url: hook.url } })
    const killedWorker = await startTestWorker()
    const accepted = await runConcurrently(40, (n) =>
      server.api('POST', '/notifications', createOrderEvent(`o${n}`)),
    )
    await pollUntil(() => hook.requests.length).toBeGreaterThan(5)
    await killedWorker.stop('SIGKILL')

    const arrived = new Set()
    hook.respond = ({ headers }) => arrived.add(headers['webhook-id']) && 200
    await startTestWorker()

    await pollUntil(() => arrived.size, 120_000).toBe(40)
    expect([...arrived].sort()).toEqual(accepted.flatMap(({ json }) => json.deliveries).sort())
  })
}, 180_000)

test('a stalled email provider does not delay SMS', async () => {
  const [smtp, twilio] = await Promise.all([startSmtpProvider(neverSettle), startTwilioProvider()])
  const server = await startTestServer({
    SUREHOP_STORE: createSqliteUrl(),
    SUREHOP_SMTP_URL: smtp.url,
    SUREHOP_EMAIL_FROM: 'links@example.com',
    SUREHOP_TWILIO_ACCOUNT: twilio.options.accountSid,
    SUREHOP_TWILIO_TOKEN: twilio.options.authToken,
    SUREHOP_TWILIO_FROM: twilio.options.from,
    SUREHOP_TWILIO_URL: twilio.url,
  })
  await subscribe(server, { email: 'owner@example.com', sms: '+12025550123' })

  await runConcurrently(60, (i) => server.api('POST', '/notifications', createOrderEvent(`o${i}`)))

  await pollUntil(() => twilio.requests.length).toBe(60)
  // No email has even timed out yet.
  const emails = (await listDeliveries(server, '?limit=200')).filter(
    ({ channel }) => channel === 'email',
  )
  expect(emails.map(({ attempts }) => attempts.length)).toEqual(Array(60).fill(0))
})

test('by default, a webhook cannot reach loopback', async () => {
  const hook = await startHttpProvider()
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl() })
  const byNumber = await server.api('PUT', '/notifications/preferences', {
    webhook: { url: hook.url },
  })
  expect(byNumber.status).toBe(400)

  await subscribe(server, { webhook: { url: `http://localhost:${hook.port}` } })
  await server.api('POST', '/notifications', createOrderEvent('o'))
  await pollUntil(() => listStatuses(server)).toEqual(['failed'])
  expect(hook.connections).toBe(0)
})

test('a failed delivery is listed and replayed, for its owner alone', async () => {
  const hook = await startHttpProvider(() => 410)
  const server = await startTestServer({ SUREHOP_STORE: createSqliteUrl(), ...ALLOW })
  const [ada, bob] = await Promise.all([server.as('ada'), server.as('bob')])
  await subscribe(ada, { webhook: { url: hook.url } })
  expect((await bob.api('POST', '/notifications', createOrderEvent('o', 'ada'))).status).toBe(403)
  const [id] = (await server.api('POST', '/notifications', createOrderEvent('o', 'ada'))).json
    .deliveries
  await pollUntil(() => listDeliveries(ada, '?failed=true')).toMatchObject([{ id }])

  expect(await listDeliveries(bob)).toEqual([])
  expect((await bob.api('GET', '/notifications/deliveries?owner=ada')).status).toBe(403)
  expect((await bob.api('POST', `/notifications/deliveries/${id}/replay`)).status).toBe(404)

  hook.respond = () => 200
  expect((await ada.api('POST', `/notifications/deliveries/${id}/replay`)).status).toBe(202)
  await pollUntil(() => listDeliveries(ada)).toMatchObject([
    { status: 'sent', attempts: [{ error: expect.stringContaining('410') }, { error: null }] },
  ])
})

test('a backup includes preferences, with their secrets', async () => {
  const [from, to, file] = [
    createSqliteUrl(),
    createSqliteUrl(),
    `${createTestDirectory()}/backup.jsonl`,
  ]
  const saved = await subscribe(await startTestServer({ SUREHOP_STORE: from }), {
    webhook: { url: 'https://example.com/hook' },
    language: 'de',
  })
  await createCli({ SUREHOP_STORE: from })('export', '-o', file)
  expect(await createCli({ SUREHOP_STORE: to })('import', file)).toMatchObject({ code: 0 })

  const restored = await startTestServer({ SUREHOP_STORE: to })
  expect((await restored.api('GET', '/notifications/preferences')).json).toEqual(saved)
})
