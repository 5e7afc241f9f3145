import { readFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { type ConnectionOptions, createSecureContext } from 'node:tls'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { parseOptions } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'

const tlsParametersSchema = z.object({
  tlsCaFile: z.string().optional(),
  tlsCertFile: z.string().optional(),
  tlsKeyFile: z.string().optional(),
  tlsServername: z
    .string()
    .refine((name) => name !== '' && !isIP(name), 'must be a host name')
    .optional(),
  tlsRejectUnauthorized: z.enum(['true', 'false']).optional(),
})

export const TLS_PARAMETERS: readonly string[] = Object.keys(tlsParametersSchema.shape)

function readPemFile(parameter: string, path: string): string {
  try {
    const text = readFileSync(path, 'utf8')
    if (!text.includes('-----BEGIN ')) throw new Error('it is not in PEM format')
    return text
  } catch (cause) {
    const message = `${parameter}: cannot read "${path}": ${getRootMessage(cause)}`
    throw new SurehopError('invalid-option', message, { cause })
  }
}

function parseTlsParameters(url: URL): ConnectionOptions {
  const { tlsCaFile, tlsCertFile, tlsKeyFile, tlsServername, tlsRejectUnauthorized } = parseOptions(
    tlsParametersSchema,
    Object.fromEntries(url.searchParams),
  )
  const tls: ConnectionOptions = {}
  if (tlsCaFile !== undefined) tls.ca = readPemFile('tlsCaFile', tlsCaFile)
  if (tlsCertFile !== undefined) tls.cert = readPemFile('tlsCertFile', tlsCertFile)
  if (tlsKeyFile !== undefined) tls.key = readPemFile('tlsKeyFile', tlsKeyFile)
  if (tlsServername !== undefined) tls.servername = tlsServername
  if (tlsRejectUnauthorized) tls.rejectUnauthorized = tlsRejectUnauthorized === 'true'
  return tls
}

/** The TLS options for `url`, or undefined if it is plaintext. `overrides` wins over the query. */
export function resolveTlsOptions(
  url: URL,
  overrides: ConnectionOptions | undefined,
): ConnectionOptions | undefined {
  if (!url.protocol.startsWith('rediss')) {
    const name = overrides ? 'tls' : TLS_PARAMETERS.find((name) => url.searchParams.has(name))
    if (!name) return undefined
    const message = `${name}: needs a rediss:// or rediss+cluster:// URL. ${url.protocol}// is not encrypted.`
    throw new SurehopError('invalid-option', message)
  }
  const tls = { ...parseTlsParameters(url), ...overrides }
  try {
    if (!tls.cert !== !tls.key) throw new Error('a client certificate and its key must both be set')
    // ioredis would report an invalid key only as a failed connection, and retry forever.
    createSecureContext(tls)
  } catch (cause) {
    const message = `The TLS options for Redis are invalid: ${getRootMessage(cause)}`
    throw new SurehopError('invalid-option', message, { cause })
  }
  return tls
}

/** Node sends SNI only if `servername` is set. RFC 6066 forbids an IP address there. */
export function addServername(tls: ConnectionOptions, host: string | undefined): ConnectionOptions {
  return tls.servername !== undefined || !host || isIP(host) ? tls : { ...tls, servername: host }
}
