import { type Channel, DeliveryError, type Message } from '@surehop/core'
import { parseInput, parseOptions } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import { loadDriver } from '../common/driver.ts'
import { type ChannelOptions, providerSchema, rateSchema } from './options.ts'

export interface SmtpOptions extends ChannelOptions {
  /** `smtp://user:password@host:587`, or `smtps://` for TLS from the first byte. */
  url: string
  /** `links@example.com`, or `Links <links@example.com>`. */
  from: string
}

interface SmtpError {
  code?: string
  command?: string
  responseCode?: number
}

/** No quotes, commas, brackets or spaces, so it can be neither a list nor a second header. */
const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@[a-z\d-]+(\.[a-z\d-]+)*$/i
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/
/** Reply codes that require authentication. Some servers send them only after RCPT TO. */
const LOGIN_REPLIES = new Set([530, 534, 535, 538])
const TIMEOUT_MS = 15_000

const addressSchema = z
  .string()
  .trim()
  .max(254, { abort: true })
  .regex(MAILBOX, 'must be a single email address')

const senderSchema = z.string().transform((text, context) => {
  const [, name = '', address = text.trim()] = /^(.*)<(.+)>$/.exec(text.trim()) ?? []
  if (MAILBOX.test(address)) return { name: name.trim().replace(/^"(.*)"$/, '$1'), address }
  context.addIssue('must be an email address, alone or as Name <address>')
  return z.NEVER
})

const optionsSchema = z.strictObject({
  url: z
    .string()
    .refine((url) => /^smtps?:\/\/[^/?]/.test(url) && URL.canParse(url), {
      error: 'must be an smtp:// or smtps:// URL',
      abort: true,
    })
    .refine(
      (url) => !new URL(url).searchParams.has('pool'),
      'must not set "pool", whose connections would keep the process alive',
    ),
  from: senderSchema,
  provider: providerSchema.default('smtp'),
  rate: rateSchema,
})

/** If STARTTLS is optional, an on-path attacker can strip it and read the password. */
export function requiresTls({ username, hostname, searchParams }: URL): boolean {
  const parameter = searchParams.get('requireTLS')
  if (parameter !== null) return parameter !== 'false'
  return username !== '' && !LOOPBACK.test(hostname)
}

/** Includes only codes, because the server's reply text can contain the credentials. */
function toDeliveryError({ code, command, responseCode }: SmtpError): DeliveryError {
  if (!responseCode) return new DeliveryError(`Sending mail failed (${code ?? 'no response'}).`)
  const isMessageSpecific = command === 'RCPT TO' || command === 'DATA'
  const permanent = isMessageSpecific && responseCode >= 500 && !LOGIN_REPLIES.has(responseCode)
  const step = command?.split(' ')[0] ?? 'CONN'
  return new DeliveryError(`The mail server returned ${responseCode} to ${step}.`, { permanent })
}

/** Sends plain-text email, with one connection per message. */
export function smtpChannel(options: SmtpOptions): Channel<string> {
  const { url, from, provider, rate } = parseOptions(optionsSchema, options)
  const domain = from.address.split('@')[1]
  const connection = {
    url,
    requireTLS: requiresTls(new URL(url)),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
    // A stalled server never closes its side, and waiting for it would hold the process.
    socketCloseTimeout: 0,
  }

  return {
    name: 'email',
    provider,
    rate,
    address: (input: unknown): string => parseInput(addressSchema, input, 'address'),
    async send(message: Message, to: string, signal: AbortSignal): Promise<void> {
      const { createTransport } = await loadDriver('nodemailer', () => import('nodemailer'))
      try {
        await createTransport(connection).sendMail({
          from,
          to: { name: '', address: to },
          subject: message.subject.replace(/[\p{Cc}\u2028\u2029]+/gu, ' '),
          text: message.text,
          messageId: `<${message.id}@${domain}>`,
          headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': message.language },
          signal,
        })
      } catch (error) {
        signal.throwIfAborted()
        throw toDeliveryError(error as SmtpError)
      }
    },
  }
}
