import { createHash } from 'node:crypto'
import { type Channel, DeliveryError, type Message } from '@surehop/core'
import { parseInput, parseOptions } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import { loadDriver } from '../common/driver.ts'
import { allowSchema, createAddressRule, getLiteralAddress } from './address-rules.ts'
import { createEndpointSchema } from './endpoint.ts'
import { createHttpClient, type HttpResponse } from './http-client.ts'
import { type ChannelOptions, providerSchema, rateSchema } from './options.ts'
import { createBytesSchema, isKeyPair, publicKeySchema } from './push-keys.ts'
import { encodePushPayload } from './push-payload.ts'

export interface PushOptions extends ChannelOptions {
  /** The VAPID key pair, in base64url. */
  publicKey: string
  privateKey: string
  /** A `mailto:` or `https:` URL at which a push service can reach the operator. */
  subject: string
  /** Addresses and CIDR ranges that may be reached although they are not public. */
  allow?: string[]
}

export interface PushAddress {
  endpoint: string
  keys: { p256dh: string; auth: string }
}

export interface PushChannel extends Channel<PushAddress> {
  /** A browser subscribes with this as its `applicationServerKey`. */
  readonly publicKey: string
}

const MAX_TTL_SECONDS = 28 * 24 * 60 * 60
const isPublic = createAddressRule([])

const optionsSchema = z
  .strictObject({
    publicKey: publicKeySchema,
    privateKey: createBytesSchema(32),
    subject: z
      .string()
      .refine(
        (url) => /^(mailto|https):./.test(url) && URL.canParse(url),
        'must be a mailto: or https: URL',
      ),
    allow: allowSchema,
    provider: providerSchema.default('web-push'),
    rate: rateSchema,
  })
  .refine(isKeyPair, { path: ['privateKey'], error: 'does not belong to publicKey' })

/** The VAPID token requires HTTPS, except to an allowed private IP address. */
function isConfidential(endpoint: string): boolean {
  const url = new URL(endpoint)
  const address = getLiteralAddress(url)
  return url.protocol === 'https:' || (address !== undefined && !isPublic(address))
}

function getTtlSeconds({ expiresAt }: Message): number {
  if (expiresAt === null) return MAX_TTL_SECONDS
  return Math.min(Math.max(Math.floor((expiresAt - Date.now()) / 1000), 0), MAX_TTL_SECONDS)
}

/** A retry replaces an undelivered message with the same topic (at most 32 characters). */
function getTopic({ id }: Message): string {
  return createHash('sha256').update(id).digest('base64url').slice(0, 32)
}

function toDeliveryError({ status, retryAfterMs }: HttpResponse): DeliveryError {
  const note = status === 404 || status === 410 ? ' The subscription has ended.' : ''
  // Includes 401 and 403: a subscription for another key must not open the shared circuit breaker.
  const permanent = status >= 300 && status < 500 && status !== 408 && status !== 429
  const text = `The push service returned ${status}.${note}`
  return new DeliveryError(text, { permanent, retryAfterMs })
}

/** Sends encrypted Web Push messages. Users supply the endpoints, so they are guarded as webhooks are. */
export function pushChannel(options: PushOptions): PushChannel {
  const { allow, provider, rate, ...vapidDetails } = parseOptions(optionsSchema, options)
  const isAllowed = createAddressRule(allow)
  const client = createHttpClient(isAllowed)
  // Not strict: browsers add fields, such as `expirationTime`, that sending does not need.
  const addressSchema = z.object({
    endpoint: createEndpointSchema(isAllowed).refine(isConfidential, 'must be an https URL'),
    keys: z.object({ p256dh: publicKeySchema, auth: createBytesSchema(16) }),
  })

  return {
    name: 'push',
    provider,
    rate,
    publicKey: vapidDetails.publicKey,
    address: (input: unknown): PushAddress => parseInput(addressSchema, input, 'address'),
    async send(message: Message, address: PushAddress, signal: AbortSignal): Promise<void> {
      const webPush = await loadDriver('web-push', () => import('web-push'))
      const { headers, body } = webPush.generateRequestDetails(
        address,
        encodePushPayload(message),
        {
          vapidDetails,
          contentEncoding: 'aes128gcm',
          TTL: getTtlSeconds(message),
          urgency: message.urgent ? 'high' : 'normal',
          topic: getTopic(message),
        },
      )
      const response = await client.post({ url: address.endpoint, headers, body }, signal)
      if (!response.ok) throw toDeliveryError(response)
    },
    target: ({ endpoint }: PushAddress): string => new URL(endpoint).origin,
    close: client.close,
  }
}
