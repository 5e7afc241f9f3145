import { type ApiKey, type Decision, type RateLimiter, SurehopError } from '@surehop/core'
import { ADMIN_OWNER } from '@surehop/core/auth/api-keys.ts'
import { enforceDecision } from '@surehop/core/limits/rate-limiter.ts'
import { systemClock } from '@surehop/core/runtime/clock.ts'
import type { HeaderList } from '@surehop/core/runtime/http-response.ts'
import { HttpError } from '@surehop/core/runtime/problems.ts'
import type { Service } from '../compose/service.ts'
import type { Settings } from '../config/settings.ts'
import type { ApiRequest } from './api-request.ts'
import { getNetwork } from './client-network.ts'
import type { Authenticator } from './operation-handler.ts'
import type { Caller } from './operations/operation.ts'
import { createSecretMatcher } from './secret-matcher.ts'

type Credential = Pick<ApiKey, 'id' | 'owner' | 'scopes'>
type LimitCheck = [limiter: RateLimiter | undefined, key: string]

const CONFIGURED_ADMIN: Credential = {
  id: 'configured-admin',
  owner: ADMIN_OWNER,
  scopes: ['admin'],
}
const ANONYMOUS_OWNER = 'anonymous'

function createRateLimitHeaders({ limit, remaining, resetMs }: Decision): HeaderList {
  return [
    'RateLimit-Limit',
    String(limit),
    'RateLimit-Remaining',
    String(remaining),
    'RateLimit-Reset',
    String(Math.ceil(resetMs / 1_000)),
  ]
}

/** Stops at the first rejection, so a caller over its own limit consumes no shared quota. */
async function enforceLimits(headers: string[], limitChecks: LimitCheck[]): Promise<void> {
  let strictestDecision: Decision | undefined
  for (const [limiter, key] of limitChecks) {
    if (!limiter) continue
    const decision = await limiter.consume(key)
    if (!decision.allowed) headers.push(...createRateLimitHeaders(decision))
    if (!strictestDecision || decision.remaining < strictestDecision.remaining)
      strictestDecision = decision
    const delay = enforceDecision(decision, systemClock)
    if (delay) await delay
  }
  if (strictestDecision) headers.push(...createRateLimitHeaders(strictestDecision))
}

/** Authenticates by API key, or anonymously where that is allowed, and enforces the rate limits. */
export function createKeyAuthenticator(
  { links, limits }: Service,
  settings: Settings,
): Authenticator<ApiRequest> {
  const isAdminKey = createSecretMatcher(settings.adminKey)

  /** Only failures consume `authFailure`, so that limit never blocks a valid key. */
  async function rejectUnauthenticated(
    request: ApiRequest,
    headers: string[],
    detail: string,
  ): Promise<never> {
    const decision = await limits.authFailure?.consume(getNetwork(request.getClientAddress()))
    if (decision?.allowed === false) {
      const { retryAfterMs } = decision
      throw new SurehopError(
        'rate-limited',
        `${detail} Too many requests from this address have failed so.`,
        { retryAfterMs },
      )
    }
    headers.push('WWW-Authenticate', 'Bearer')
    throw new HttpError('unauthorized', detail)
  }

  async function identifyCaller(
    request: ApiRequest,
    headers: string[],
    allowsAnonymous: boolean,
  ): Promise<[Caller, LimitCheck]> {
    const authorization = request.headers.authorization as string | undefined
    if (authorization === undefined && allowsAnonymous && limits.anonymous) {
      const anonymousClient = getNetwork(request.getClientAddress())
      return [
        { owner: ANONYMOUS_OWNER, admin: false, scopes: ['create'], anonymousClient },
        [limits.anonymous, anonymousClient],
      ]
    }
    const secret = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1]
    if (!secret) {
      return rejectUnauthenticated(
        request,
        headers,
        'Send an API key in the header "Authorization: Bearer KEY".',
      )
    }
    const key = isAdminKey(secret) ? CONFIGURED_ADMIN : await links.keys.verify(secret)
    if (!key)
      return rejectUnauthenticated(request, headers, 'This API key is unknown or was revoked.')
    return [
      { owner: key.owner, scopes: key.scopes, admin: key.scopes.includes('admin') },
      [limits.key, key.id],
    ]
  }

  return async (request, operation, headers) => {
    const [caller, callerLimitCheck] = await identifyCaller(
      request,
      headers,
      operation.anonymous === true,
    )
    await enforceLimits(headers, [
      callerLimitCheck,
      [limits.address, limits.address ? getNetwork(request.getClientAddress()) : ''],
      [limits.overall, 'all'],
    ])
    return caller
  }
}
