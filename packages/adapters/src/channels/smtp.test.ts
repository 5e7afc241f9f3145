import { expect, test } from 'vitest'
import { createMessage, startSmtpProvider } from '#support/providers'
import { requiresTls, smtpChannel } from './smtp.ts'

const TO = 'owner@example.com'
const sendMessage = (options, fields, signal = new AbortController().signal) =>
  smtpChannel(options).send(createMessage(fields), TO, signal)

test('every attempt has the same Message-ID', async () => {
  const { options, mails } = await startSmtpProvider()
  await sendMessage(options)
  await sendMessage(options)
  expect(mails).toHaveLength(2)
  for (const mail of mails) {
    expect(mail).toMatchObject({ from: 'links@example.com', to: [TO] })
    expect(mail.raw).toContain('Message-ID: <msg_1@example.com>\r\n')
    expect(mail.raw).toContain('Order 7 is on its way.')
  }
})

test('user input cannot inject a header or a recipient', async () => {
  const { options, mails } = await startSmtpProvider()
  const extra = 'x\r\nBcc: other@example.com'
  await sendMessage(options, { subject: extra, language: extra, text: 'one\r\n.\r\ntwo' })
  expect(mails[0].to).toEqual([TO])
  expect(mails[0].raw).not.toMatch(/^Bcc:/m)
  expect(mails[0].raw).toContain('two')
  for (const input of [`${TO}\r\nBcc: ${TO}`, `${TO},${TO}`, `A <${TO}>`, 'owner']) {
    expect(() => smtpChannel(options).address(input)).toThrow('single email address')
  }
})

test.each([
  ['to', 550, true],
  ['data', 554, true],
  ['to', 450, false],
  ['to', 530, false],
  ['data', 451, false],
  ['from', 553, false],
  ['auth', 535, false],
])('a rejection at %s with %i: permanent is %s', async (step, code, permanent) => {
  const { options } = await startSmtpProvider((currentStep) =>
    currentStep === step ? code : undefined,
  )
  const error = await sendMessage(options).catch((caught) => caught)
  expect(error.permanent).toBe(permanent)
  expect(error.message).toMatch(new RegExp(`^The mail server returned ${code} to [A-Z]+\\.$`))
})

test.each([
  ['a failed TLS handshake', (url) => url.replace('smtp:', 'smtps:')],
  ['a missing STARTTLS that the URL requires', (url) => `${url}?requireTLS=true`],
])('%s is retried', async (_, change) => {
  const { options } = await startSmtpProvider()
  const sending = sendMessage({ ...options, url: change(options.url) })
  await expect(sending).rejects.toMatchObject({ name: 'DeliveryError', permanent: false })
})

test('aborting the signal cancels a stalled session', async () => {
  const controller = new AbortController()
  const { options } = await startSmtpProvider(
    () => new Promise(() => controller.abort(new Error('stopped'))),
  )
  await expect(sendMessage(options, {}, controller.signal)).rejects.toThrow('stopped')
})

test('options are checked, without quoting the password', () => {
  expect(() => smtpChannel({ url: 'http://a:secret@example.com', from: TO })).toThrow(
    /^url: must be an smtp:\/\/ or smtps:\/\/ URL$/,
  )
  expect(() => smtpChannel({ url: 'smtp://example.com?pool=true', from: TO })).toThrow('pool')
  expect(() => smtpChannel({ url: 'smtp://example.com', from: 'Links' })).toThrow('from:')
})

test.each([
  ['smtp://a:b@example.com', true],
  ['smtp://a:b@example.com?requireTLS=false', false],
  ['smtp://a:b@localhost', false],
  ['smtp://example.com', false],
])('%s requires TLS: %s', (url, required) => expect(requiresTls(new URL(url))).toBe(required))
