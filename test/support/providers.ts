import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { SMTPServer } from 'smtp-server'
import { onTestFinished } from 'vitest'

/** The `allow` that lets a channel reach these servers. Each lasts for one test. */
export const LOOPBACK = ['127.0.0.1']

export const createMessage = (fields = {}) => ({
  id: 'msg_1',
  eventId: 'event-1',
  type: 'order.shipped',
  recipient: 'owner-1',
  data: { order: 7 },
  subject: 'Shipped',
  text: 'Order 7 is on its way.',
  language: 'en',
  urgent: false,
  createdAt: Date.UTC(2026, 0, 2),
  expiresAt: null,
  ...fields,
})

/**
 * Records every request. `respond(request, response)`, which a test may replace, returns a status or
 * `{ status, headers, body }`, or a promise of one. If it returns nothing, the request stalls.
 */
export async function startHttpProvider(respond = () => 200, { port = 0 } = {}) {
  const provider = { respond, requests: [], connections: 0 }
  const server = createServer(async (incoming, response) => {
    const chunks = await incoming.toArray().catch(() => undefined)
    if (!chunks) return
    const body = Buffer.concat(chunks)
    const { method, url: path, headers } = incoming
    const request = { method, path, headers, body, text: body.toString() }
    provider.requests.push(request)
    const result = await provider.respond(request, response)
    if (!result) return
    const reply = typeof result === 'number' ? { status: result } : result
    response.writeHead(reply.status, reply.headers).end(reply.body)
  })
  server.on('connection', () => provider.connections++)
  await once(server.listen(port, '127.0.0.1'), 'listening')
  provider.port = server.address().port
  provider.url = `http://127.0.0.1:${provider.port}`
  provider.close = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  onTestFinished(provider.close)
  return provider
}

/** Adds `options` for `twilioChannel`, and `messages()`, the form of each request. */
export async function startTwilioProvider(respond = () => 201) {
  const provider = await startHttpProvider(respond)
  return Object.assign(provider, {
    options: {
      accountSid: `AC${'0'.repeat(32)}`,
      authToken: 'test-auth-token',
      from: '+12025550100',
      baseUrl: provider.url,
    },
    messages: () =>
      provider.requests.map(({ text }) => Object.fromEntries(new URLSearchParams(text))),
  })
}

export function generateVapidKeys() {
  const pair = createECDH('prime256v1')
  const publicKey = pair.generateKeys('base64url')
  const privateKey = Buffer.from(pair.getPrivateKey('hex').padStart(64, '0'), 'hex')
  return { publicKey, privateKey: privateKey.toString('base64url') }
}

/** What a browser does with a push (RFC 8291), with none of the sender's code. */
function decrypt(body, browser, auth) {
  const salt = body.subarray(0, 16)
  const sender = body.subarray(21, 21 + body[20])
  const record = body.subarray(21 + body[20])
  const derive = (...args) => Buffer.from(hkdfSync('sha256', ...args))
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender])
  const secret = derive(browser.computeSecret(sender), auth, info, 32)
  const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16)
  const nonce = derive(secret, salt, 'Content-Encoding: nonce\0', 12)
  const cipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(record.subarray(-16))
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()])
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString())
}

/** Adds `options` for `pushChannel`, a browser's `subscription`, and the decrypted `messages()`. */
export async function startPushProvider(respond = () => 201) {
  const provider = await startHttpProvider(respond)
  const browser = createECDH('prime256v1')
  const auth = randomBytes(16)
  return Object.assign(provider, {
    options: { ...generateVapidKeys(), subject: 'mailto:ops@example.com', allow: LOOPBACK },
    subscription: {
      endpoint: `${provider.url}/push/1`,
      expirationTime: null,
      keys: { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') },
    },
    messages: () => provider.requests.map(({ body }) => decrypt(body, browser, auth)),
  })
}

/**
 * A real SMTP server, with `options` for `smtpChannel` and the accepted `mails`. `respond(step)`, which
 * a test may replace, is called at `auth`, `from`, `to` and `data`. It returns a reply code to reject,
 * nothing to accept, or a promise of either.
 */
export async function startSmtpProvider(respond = () => undefined) {
  const provider = { respond, mails: [] }
  async function getRejection(step) {
    const responseCode = await provider.respond(step)
    return responseCode ? Object.assign(new Error('words of the server'), { responseCode }) : null
  }
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    async onAuth({ username, password }, _session, done) {
      if (password !== 'test-password') return done(new Error('wrong password'))
      done(await getRejection('auth'), { user: username })
    },
    onMailFrom: async (_address, _session, done) => done(await getRejection('from')),
    onRcptTo: async (_address, _session, done) => done(await getRejection('to')),
    async onData(stream, { envelope }, done) {
      const chunks = await stream.toArray().catch(() => undefined)
      if (!chunks) return
      const rejection = await getRejection('data')
      const to = envelope.rcptTo.map(({ address }) => address)
      const raw = Buffer.concat(chunks).toString()
      if (!rejection) provider.mails.push({ from: envelope.mailFrom.address, to, raw })
      done(rejection)
    },
  })
  // A client that disconnects is reported as an error of the server.
  server.on('error', () => {})
  await once(server.listen(0, '127.0.0.1'), 'listening')
  provider.port = server.server.address().port
  provider.url = `smtp://mailer:test-password@127.0.0.1:${provider.port}`
  provider.options = { url: provider.url, from: 'Links <links@example.com>' }
  provider.close = () => new Promise((resolve) => server.close(resolve))
  onTestFinished(provider.close)
  return provider
}
