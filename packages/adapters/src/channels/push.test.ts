import { expect, test } from 'vitest'
import { createMessage, generateVapidKeys, startPushProvider } from '#support/providers'
import { pushChannel } from './index.ts'

function sendMessage({ options, subscription }, fields) {
  const channel = pushChannel(options)
  return channel.send(
    createMessage(fields),
    channel.address(subscription),
    new AbortController().signal,
  )
}

test('the browser can decrypt it, and the service gets the headers that it needs', async () => {
  const service = await startPushProvider()
  await sendMessage(service)
  await sendMessage(service, { urgent: true, expiresAt: Date.now() + 60_000 })
  expect(service.messages()[0]).toEqual({
    id: 'event-1',
    type: 'order.shipped',
    tag: 'msg_1',
    language: 'en',
    title: 'Shipped',
    body: 'Order 7 is on its way.',
    data: { order: 7 },
  })
  const [first, second] = service.requests.map(({ headers }) => headers)
  expect(first).toMatchObject({
    ttl: '2419200',
    urgency: 'normal',
    'content-encoding': 'aes128gcm',
  })
  expect(second).toMatchObject({ urgency: 'high', topic: first.topic })
  expect(second.ttl).toMatch(/^(5\d|60)$/)
  const [, claims, key] = /^vapid t=.+\.(.+)\..+, k=(.+)$/.exec(first.authorization)
  expect(JSON.parse(Buffer.from(claims, 'base64url')).aud).toBe(service.url)
  expect(key).toBe(pushChannel(service.options).publicKey)
})

test.each(['a', '🎉', '\u0001'])('a long text of %j is truncated', async (character) => {
  const service = await startPushProvider()
  await sendMessage(service, { text: character.repeat(9000), subject: character.repeat(9000) })
  expect(service.requests[0].body.length).toBeLessThanOrEqual(4096)
  expect(service.requests[0].body.length).toBeGreaterThan(4080)
  expect(service.messages()[0].body.endsWith(`${character}…`)).toBe(true)
})

test.each([
  [403, true],
  [410, true],
  [429, false],
  [500, false],
])('%i: permanent is %s', async (status, permanent) => {
  const service = await startPushProvider(() => ({ status, headers: { 'retry-after': '3' } }))
  await expect(sendMessage(service)).rejects.toMatchObject({ permanent, retryAfterMs: 3000 })
})

test('without allow, loopback is rejected both as an address and when sending', async () => {
  const service = await startPushProvider()
  const strict = pushChannel({ ...service.options, allow: [] })
  expect(() => strict.address(service.subscription)).toThrow('not a public address')
  const sending = strict.send(createMessage(), service.subscription, new AbortController().signal)
  await expect(sending).rejects.toMatchObject({ permanent: true })
  expect(service.connections).toBe(0)
})

test('invalid keys and endpoints are rejected before sending', async () => {
  const { options, subscription } = await startPushProvider()
  const { address } = pushChannel(options)
  const keys = { ...subscription.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') }
  expect(() => address({ ...subscription, keys })).toThrow('keys.p256dh')
  expect(() => address({ ...subscription, endpoint: 'http://example.com/' })).toThrow('https')
  expect(() => address({ ...subscription, endpoint: 'nonsense' })).toThrow('endpoint:')
  const { privateKey } = generateVapidKeys()
  expect(() => pushChannel({ ...options, privateKey })).toThrow('does not belong')
})
