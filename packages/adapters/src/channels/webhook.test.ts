import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { createMessage, LOOPBACK, startHttpProvider } from '#support/providers'
import { webhookChannel } from './index.ts'

const channel = webhookChannel({ allow: LOOPBACK })
const sendMessage = (address, fields) =>
  channel.send(createMessage(fields), channel.address(address), new AbortController().signal)

test('the reference library verifies a delivery', async () => {
  const server = await startHttpProvider()
  const address = channel.address({ url: `${server.url}/hook?a=1` })
  await sendMessage(address, { data: { title: 'Grüße 🎉' } })
  const [{ text, headers, path }] = server.requests
  expect(new Webhook(address.secret).verify(text, headers)).toEqual({
    id: 'event-1',
    type: 'order.shipped',
    timestamp: '2026-01-02T00:00:00.000Z',
    data: { title: 'Grüße 🎉' },
  })
  expect([path, headers['webhook-id']]).toEqual(['/hook?a=1', 'msg_1'])
  expect(channel.target(address)).toBe(address.url)
})

test('a plain secret signs with its UTF-8 bytes', async () => {
  const server = await startHttpProvider()
  await sendMessage({ url: server.url, secret: 'plain sécret' })
  const [{ text, headers }] = server.requests
  const receiver = new Webhook(Buffer.from('plain sécret'), { format: 'raw' })
  expect(receiver.verify(text, headers).id).toBe('event-1')
})

test('a missing secret keeps the stored one, and a weak one is rejected', () => {
  const url = 'https://example.com/'
  const stored = channel.address({ url })
  expect(stored.secret).toMatch(/^whsec_.{44}$/)
  expect(channel.address({ url }, stored)).toEqual(stored)
  expect(channel.address({ url, secret: '12345678' }, stored).secret).toBe('12345678')
  for (const secret of ['1234567', 'whsec_AAAA', 'whsec_not base64 at all']) {
    expect(() => channel.address({ url, secret })).toThrow('secret:')
  }
})

test('without allow, loopback is rejected both as an address and when sending', async () => {
  const server = await startHttpProvider()
  const strict = webhookChannel()
  expect(() => strict.address({ url: server.url })).toThrow('not a public address')
  const stored = channel.address({ url: server.url })
  const sending = strict.send(createMessage(), stored, new AbortController().signal)
  await expect(sending).rejects.toMatchObject({ permanent: true })
  expect(server.connections).toBe(0)
})

test.each([
  [307, true],
  [400, true],
  [410, true],
  [404, false],
  [429, false],
  [503, false],
])('%i: permanent is %s', async (status, permanent) => {
  const headers = { 'retry-after': '7', location: '/elsewhere' }
  const server = await startHttpProvider(() => ({ status, headers, body: 'private words' }))
  const error = await sendMessage({ url: server.url }).catch((caught) => caught)
  expect(error).toMatchObject({ permanent, retryAfterMs: 7000 })
  expect(error.message).not.toContain('private')
  expect(server.requests).toHaveLength(1)
})

test('an oversized event is not sent', async () => {
  const server = await startHttpProvider()
  const sending = sendMessage({ url: server.url }, { data: { text: 'x'.repeat(2 ** 20) } })
  await expect(sending).rejects.toMatchObject({ permanent: true })
})

test('options are checked', () => {
  expect(webhookChannel({ provider: 'b', rate: '5/s' })).toMatchObject({
    provider: 'b',
    rate: '5/s',
  })
  expect(() => webhookChannel({ rate: 'fast' })).toThrow('rate:')
  expect(() => webhookChannel({ alow: [] })).toThrow('unknown field "alow"')
})
