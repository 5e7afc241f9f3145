import { createECDH, ECDH } from 'node:crypto'
import { z } from 'zod'

const CURVE = 'prime256v1'

/** Accepts either base64 alphabet, and outputs the unpadded base64url that web-push requires. */
export function createBytesSchema(length: number): z.ZodType<string, string> {
  const hasExpectedLength = (text: string): boolean =>
    /^[\w+/-]+={0,2}$/.test(text) && Buffer.from(text, 'base64url').length === length
  return z
    .string()
    .refine(hasExpectedLength, { error: `must be ${length} bytes in base64url`, abort: true })
    .transform((text) => Buffer.from(text, 'base64url').toString('base64url'))
}

function isOnCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, CURVE, 'base64url')
    return true
  } catch {
    return false
  }
}

export const publicKeySchema = createBytesSchema(65).refine(isOnCurve, 'must be a P-256 public key')

export function isKeyPair(keys: { publicKey: string; privateKey: string }): boolean {
  try {
    const pair = createECDH(CURVE)
    pair.setPrivateKey(keys.privateKey, 'base64url')
    return pair.getPublicKey('base64url') === keys.publicKey
  } catch {
    return false
  }
}
