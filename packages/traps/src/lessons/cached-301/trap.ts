import type { VisitResponse } from '../../design.ts'
import { abbreviateUrl, runForEachUser, type User } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { createLink, editAsOwner, findStaleVisitors, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

const SECONDS_BETWEEN_VISITS = 86_400

/** Models how long a browser caches a redirect, by HTTP's caching rules (RFC 9111). */
function getCacheLifetimeSeconds({ status = 302, cacheControl = '' }: VisitResponse): number {
  if (/no-store|no-cache/i.test(cacheControl)) return 0
  const maxAge = /(?:^|[\s,])max-age=(\d+)/i.exec(cacheControl)?.[1]
  if (maxAge) return Number(maxAge)
  return status === 301 || status === 308 ? Infinity : 0
}

export const cached301: Trap = {
  name: 'cached-301',
  title: 'Browsers cache a 301, which hides edits and clicks',
  cause:
    'A permanent redirect with no lifetime may be cached indefinitely. A browser that has followed it once sends no further request to the server.',
  rule: 'Respond 302 with no-store. If it must be 301, give it a short max-age.',
  requires: ['sql'],
  targetOptions: [],
  ungated: true,
  variants: [
    { name: 'permanent', kind: 'naive', build: buildNaive },
    {
      name: 'no-store',
      kind: 'fixed',
      build: buildFixed,
      excerpt: [
        'core/src/redirect/redirect-handler.ts',
        'export function createRedirectResponse',
        '\n}',
      ],
    },
  ],
  async runRace(context) {
    const { trace, users } = context
    const server = await context.startServer()
    const code = await createLink(server, OLD_URL)
    const firstResponses = await runForEachUser(context, async () => {
      const response = await server.visit(code)
      trace.record(
        'call',
        `GET /${code} → ${response.status ?? 302} to ${abbreviateUrl(response.url)}, Cache-Control: ${response.cacheControl ?? 'none'}`,
      )
      return response
    })
    await editAsOwner(context, server, code)

    async function visitNextDay({ index }: User): Promise<VisitResponse> {
      const firstResponse = firstResponses[index] as VisitResponse
      if (getCacheLifetimeSeconds(firstResponse) < SECONDS_BETWEEN_VISITS) return server.visit(code)
      trace.record('call', 'the browser uses its cached redirect')
      return firstResponse
    }
    const staleUsers = await findStaleVisitors(context, visitNextDay)
    await server.flush()
    const clickCount = await server.getClickCount(code)
    return {
      invariantHeld: staleUsers.length === 0 && clickCount === 2 * users.length,
      summary: `A day after the edit, ${staleUsers.length} of ${users.length} returning visitors were redirected to the old URL. ${clickCount} of ${2 * users.length} clicks were counted.`,
      participants: [users[0]?.name ?? '', 'owner'],
    }
  },
}
