import { type Channel, DeliveryError, type Message } from '@surehop/core'
import { parseInput, parseOptions } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import { createEndpointSchema } from './endpoint.ts'
import { createHttpClient, type HttpResponse } from './http-client.ts'
import { type ChannelOptions, providerSchema, rateSchema } from './options.ts'
import { truncateText } from './truncate-text.ts'

export interface TwilioOptions extends ChannelOptions {
  accountSid: string
  authToken: string
  /** A phone number, short code or sender ID, or the SID of a Messaging Service. */
  from: string
  /** `https://api.twilio.com` by default. */
  baseUrl?: string
}

const MAX_BODY_LENGTH = 1600
const MAX_VALIDITY_SECONDS = 36_000
const MESSAGING_SERVICE = /^MG[0-9a-f]{32}$/i
/** Errors with status 400 that concern the `from` number, so a retry or a fallback can succeed. */
const SENDER_ERROR_CODES = new Set([21212, 21601, 21606, 21616, 21659, 21660])

/** The operator chooses the base URL, so it may be a private one. */
const allowAnyAddress = (): boolean => true

const optionsSchema = z.strictObject({
  accountSid: z.string().regex(/^AC\w+$/, 'must be an account SID, which starts with "AC"'),
  authToken: z.string().min(1),
  from: z.string().trim().min(1),
  baseUrl: createEndpointSchema(allowAnyAddress).default('https://api.twilio.com'),
  provider: providerSchema.default('twilio'),
  rate: rateSchema,
})

const addressSchema = z
  .string()
  .trim()
  .regex(/^\+[1-9]\d{6,14}$/, 'must be a phone number in E.164 form, such as +12025550123')

function encodeForm(message: Message, from: string, to: string): Buffer {
  const form = new URLSearchParams({ To: to })
  form.set(MESSAGING_SERVICE.test(from) ? 'MessagingServiceSid' : 'From', from)
  form.set('Body', truncateText(message.text || message.subject, MAX_BODY_LENGTH))
  if (message.expiresAt !== null) {
    const seconds = Math.floor((message.expiresAt - Date.now()) / 1000)
    form.set('ValidityPeriod', String(Math.min(Math.max(seconds, 1), MAX_VALIDITY_SECONDS)))
  }
  return Buffer.from(form.toString())
}

/** Returns only the numeric code, because Twilio's message can contain the account SID. */
function parseErrorCode(body: Buffer): number | undefined {
  try {
    const { code } = JSON.parse(body.toString())
    return Number.isInteger(code) ? code : undefined
  } catch {
    return undefined
  }
}

function toDeliveryError({ status, body, retryAfterMs }: HttpResponse): DeliveryError {
  const code = parseErrorCode(body)
  const detail = code === undefined ? '' : ` with error ${code}`
  const permanent = status === 400 && !SENDER_ERROR_CODES.has(code ?? 0)
  return new DeliveryError(`Twilio returned ${status}${detail}.`, { permanent, retryAfterMs })
}

/** Sends SMS through Twilio's Messages resource, which takes no idempotency key. */
export function twilioChannel(options: TwilioOptions): Channel<string> {
  const settings = parseOptions(optionsSchema, options)
  const { accountSid, authToken, from, baseUrl } = settings
  const client = createHttpClient(allowAnyAddress)
  const url = `${baseUrl.replace(/\/$/, '')}/2010-04-01/Accounts/${accountSid}/Messages.json`
  const headers = {
    authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}`,
    'content-type': 'application/x-www-form-urlencoded',
  }

  return {
    name: 'sms',
    provider: settings.provider,
    rate: settings.rate,
    address: (input: unknown): string => parseInput(addressSchema, input, 'address'),
    async send(message: Message, to: string, signal: AbortSignal): Promise<void> {
      const response = await client.post(
        { url, headers, body: encodeForm(message, from, to) },
        signal,
      )
      if (!response.ok) throw toDeliveryError(response)
    },
    close: client.close,
  }
}
