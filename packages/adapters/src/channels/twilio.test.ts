import { expect, test } from 'vitest'
import { createMessage, startTwilioProvider } from '#support/providers'
import { twilioChannel } from './index.ts'

const TO = '+12025550123'
const sendMessage = (options, fields) =>
  twilioChannel(options).send(createMessage(fields), TO, new AbortController().signal)

test('it posts the form of the Messages resource', async () => {
  const { options, requests, messages } = await startTwilioProvider()
  await sendMessage(options)
  expect(messages()).toEqual([{ To: TO, From: options.from, Body: 'Order 7 is on its way.' }])
  const { accountSid, authToken } = options
  expect(requests[0].path).toBe(`/2010-04-01/Accounts/${accountSid}/Messages.json`)
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa(`${accountSid}:${authToken}`)}`)
})

test("a Messaging Service, a long text and an expiry stay within Twilio's limits", async () => {
  const { options, messages } = await startTwilioProvider()
  const from = `MG${'1'.repeat(32)}`
  await sendMessage({ ...options, from }, { text: '🎉'.repeat(900), expiresAt: Date.now() + 1e9 })
  expect(messages()).toEqual([
    { To: TO, MessagingServiceSid: from, Body: `${'🎉'.repeat(799)}…`, ValidityPeriod: '36000' },
  ])
})

test.each([
  [400, 21211, true],
  [400, 21610, true],
  [400, 21606, false],
  [401, 20003, false],
  [429, 20429, false],
  [500, 20500, false],
])('%i with error %i: permanent is %s', async (status, code, permanent) => {
  const body = JSON.stringify({ code, message: 'private words' })
  const { options } = await startTwilioProvider(() => ({
    status,
    body,
    headers: { 'retry-after': '2' },
  }))
  await expect(sendMessage(options)).rejects.toMatchObject({
    message: `Twilio returned ${status} with error ${code}.`,
    permanent,
    retryAfterMs: 2000,
  })
})

test('an address is in E.164 form', async () => {
  const channel = twilioChannel((await startTwilioProvider()).options)
  expect(channel.address(` ${TO} `)).toBe(TO)
  for (const input of ['2025550123', '+0123456789', `${TO},${TO}`]) {
    expect(() => channel.address(input)).toThrow('E.164')
  }
})
