import { createHmac, randomBytes } from 'node:crypto'
import { z } from 'zod'

const PREFIX = 'whsec_'
const MIN_LENGTH = 8

function decodeSigningKey(secret: string): Buffer {
  if (!secret.startsWith(PREFIX)) return Buffer.from(secret)
  return Buffer.from(secret.slice(PREFIX.length), 'base64')
}

/** `Buffer` ignores invalid base64 characters, so the key would differ from the receiver's. */
function isWellFormed(secret: string): boolean {
  if (!secret.startsWith(PREFIX)) return true
  return (
    /^whsec_[A-Za-z0-9+/]+={0,2}$/.test(secret) && decodeSigningKey(secret).length >= MIN_LENGTH
  )
}

export const secretSchema = z
  .string()
  .min(MIN_LENGTH, `must be at least ${MIN_LENGTH} characters`)
  .max(256)
  .refine(isWellFormed, `after "${PREFIX}" must come ${MIN_LENGTH} or more bytes in base64`)

export function generateSecret(): string {
  return PREFIX + randomBytes(32).toString('base64')
}

/** The three headers of Standard Webhooks. `now` is the time of this attempt, in milliseconds. */
export function createSignatureHeaders(
  secret: string,
  id: string,
  body: Buffer,
  now: number,
): Record<string, string> {
  const timestamp = String(Math.floor(now / 1000))
  const hmac = createHmac('sha256', decodeSigningKey(secret))
    .update(`${id}.${timestamp}.`)
    .update(body)
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${hmac.digest('base64')}`,
  }
}
