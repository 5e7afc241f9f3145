import { type Channel, DeliveryError, type Message } from '@surehop/core'
import { parseInput, parseOptions } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import { allowSchema, createAddressRule } from './address-rules.ts'
import { createEndpointSchema } from './endpoint.ts'
import { createHttpClient, type HttpResponse } from './http-client.ts'
import { type ChannelOptions, providerSchema, rateSchema } from './options.ts'
import { createSignatureHeaders, generateSecret, secretSchema } from './webhook-signature.ts'

export interface WebhookOptions extends ChannelOptions {
  /** Addresses and CIDR ranges that may be reached although they are not public. */
  allow?: string[]
}

export interface WebhookAddress {
  url: string
  secret: string
}

const MAX_BODY_BYTES = 1024 * 1024
/** Statuses that indicate throttling, or that occur during a deploy or a secret rotation. */
const TRANSIENT_STATUSES = new Set([401, 403, 404, 408, 409, 425, 429])

const optionsSchema = z.strictObject({
  allow: allowSchema,
  provider: providerSchema.default('http'),
  rate: rateSchema,
})

function encodeBody({ eventId, type, createdAt, data }: Message): Buffer {
  const timestamp = new Date(createdAt).toISOString()
  const body = Buffer.from(JSON.stringify({ id: eventId, type, timestamp, data }))
  if (body.length <= MAX_BODY_BYTES) return body
  throw new DeliveryError('The event is larger than the 1 MiB that a webhook may carry.', {
    permanent: true,
  })
}

function toDeliveryError({ status, retryAfterMs }: HttpResponse): DeliveryError {
  const note = status >= 300 && status < 400 ? ' Redirects are not followed.' : ''
  const permanent = status >= 300 && status < 500 && !TRANSIENT_STATUSES.has(status)
  return new DeliveryError(`The webhook returned ${status}.${note}`, { permanent, retryAfterMs })
}

/** Posts each event as JSON, signed as the Standard Webhooks specification says. */
export function webhookChannel(options: WebhookOptions = {}): Channel<WebhookAddress> {
  const { allow, provider, rate } = parseOptions(optionsSchema, options)
  const isAllowed = createAddressRule(allow)
  const client = createHttpClient(isAllowed)
  const addressSchema = z.strictObject({
    url: createEndpointSchema(isAllowed),
    secret: secretSchema.optional(),
  })

  return {
    name: 'webhook',
    provider,
    rate,
    address(input: unknown, stored: WebhookAddress | undefined): WebhookAddress {
      const { url, secret } = parseInput(addressSchema, input, 'address')
      return { url, secret: secret ?? stored?.secret ?? generateSecret() }
    },
    async send(message: Message, address: WebhookAddress, signal: AbortSignal): Promise<void> {
      const body = encodeBody(message)
      const headers = {
        'content-type': 'application/json',
        ...createSignatureHeaders(address.secret, message.id, body, Date.now()),
      }
      const response = await client.post({ url: address.url, headers, body }, signal)
      if (!response.ok) throw toDeliveryError(response)
    },
    target: ({ url }: WebhookAddress): string => url,
    close: client.close,
  }
}
