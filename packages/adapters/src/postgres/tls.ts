import { readFileSync } from 'node:fs'
import { createSecureContext, getCACertificates, type SecureContext } from 'node:tls'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { ClientConfig } from 'pg'

export interface TlsConfig {
  clientConfig: ClientConfig
  requiresChannelBinding: boolean
}

/** libpq parameters that pg ignores, with the values that demand a check of the connection. */
const UNSUPPORTED_REQUIREMENTS = {
  sslcrl: /./,
  sslcrldir: /./,
  require_auth: /./,
  requirepeer: /./,
  requiressl: /^1$/,
  gssencmode: /^require$/,
  sslcertmode: /^require$/,
  ssl_min_protocol_version: /^TLSv1\.3$/i,
}

/** With any of these in the URL, pg replaces the `ssl` of its config. */
const SSL_PARAMETERS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'sslnegotiation']

type UrlParameters = Record<string, string | undefined>

function createUrlError(problem: string, cause?: unknown): SurehopError {
  return new SurehopError('invalid-option', `In the Postgres URL, ${problem}`, { cause })
}

function rejectUnsupportedRequirements(parameters: UrlParameters): void {
  for (const [name, pattern] of Object.entries(UNSUPPORTED_REQUIREMENTS)) {
    if (!pattern.test(parameters[name] ?? '')) continue
    throw createUrlError(
      `${name}=${parameters[name]} demands a check that the pg driver does not make. Remove it, or pass your own pg.Pool.`,
    )
  }
}

/**
 * pg 8 verifies the certificate and the host name in every mode but `disable` and `no-verify`, and
 * pg 9 will not. The explicit `verify-full` keeps that verification.
 */
function resolveSslMode({ sslmode, uselibpqcompat }: UrlParameters): string | undefined {
  if (!sslmode) return undefined
  const isVerbatim = uselibpqcompat === 'true' || sslmode === 'disable' || sslmode === 'no-verify'
  return isVerbatim ? sslmode : 'verify-full'
}

/** Includes Node's authorities, because minimal container images have no system store. */
function createSystemContext({ sslcert, sslkey }: UrlParameters): SecureContext {
  try {
    return createSecureContext({
      ca: [...new Set([...getCACertificates('system'), ...getCACertificates('default')])],
      cert: sslcert && readFileSync(sslcert),
      key: sslkey && readFileSync(sslkey),
    })
  } catch (cause) {
    throw createUrlError(`sslcert or sslkey is invalid: ${getRootMessage(cause)}`, cause)
  }
}

/** Edits the query as text, because `URL` rejects the empty host of a Unix socket URL. */
function replaceParameters(url: string, removedNames: string[], addedPairs: string[]): string {
  const [, base, query = ''] = /^([^?#]*)(?:\?([^#]*))?/.exec(url) ?? []
  const keptPairs = query
    .split('&')
    .filter((pair) => pair && !removedNames.some((name) => new URLSearchParams(pair).has(name)))
  return `${base}?${[...keptPairs, ...addedPairs].join('&')}`
}

/** Translates the libpq TLS parameters of `url` that pg lacks or reads differently. */
export function resolveTlsConfig(url: string): TlsConfig {
  const parameters: UrlParameters = Object.fromEntries(
    new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]),
  )
  rejectUnsupportedRequirements(parameters)
  const { channel_binding: channelBinding = 'disable', sslrootcert } = parameters
  if (!['disable', 'prefer', 'require'].includes(channelBinding)) {
    throw createUrlError(`channel_binding=${channelBinding} must be disable, prefer or require.`)
  }
  const requiresChannelBinding = channelBinding === 'require'
  const sslMode = resolveSslMode(parameters)
  if (requiresChannelBinding && sslMode === 'disable') {
    throw createUrlError('channel_binding=require needs TLS, which sslmode=disable turns off.')
  }

  const clientConfig: ClientConfig = {
    connectionString: sslMode ? replaceParameters(url, ['sslmode'], [`sslmode=${sslMode}`]) : url,
    enableChannelBinding: channelBinding !== 'disable',
  }
  // Only a default: pg prefers the URL's TLS parameters.
  if (requiresChannelBinding && !process.env.PGSSLMODE) clientConfig.ssl = true
  if (sslrootcert === 'system') {
    if (sslMode && sslMode !== 'verify-full') {
      throw createUrlError(`sslrootcert=system needs sslmode=verify-full, not sslmode=${sslMode}.`)
    }
    clientConfig.connectionString = replaceParameters(url, SSL_PARAMETERS, [])
    // One context for all connections, because parsing the authorities blocks the event loop.
    clientConfig.ssl = { secureContext: createSystemContext(parameters) }
    clientConfig.sslnegotiation = parameters.sslnegotiation as ClientConfig['sslnegotiation']
  }
  return { clientConfig, requiresChannelBinding }
}
