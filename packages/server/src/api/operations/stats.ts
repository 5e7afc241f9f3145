import type { HotLink, Stats } from '@surehop/core'
import { statsRangeSchema } from '@surehop/core/analytics/query/stats.ts'
import { parseInput } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import {
  domainQuerySchema,
  getLinkReference,
  type Operation,
  type RequestContext,
  toActor,
} from './operation.ts'
import { hotLinksSchema, statsSchema } from './response-schemas.ts'

const hotLinksQuerySchema = z.strictObject({
  limit: z.coerce.number().int().min(1).max(100).default(10),
})

export const statsQuerySchema = domainQuerySchema.extend(statsRangeSchema.shape)

export function getRequestedStats(context: RequestContext): Promise<Stats> {
  const { from, to } = context.query
  return context.links.stats(getLinkReference(context), { from, to }, toActor(context.caller))
}

/** `getHotLinks` returns every tracked link, sorted by descending rate. */
export function createStatsOperations(getHotLinks: () => Promise<HotLink[]>): Operation[] {
  return [
    {
      id: 'getStats',
      method: 'get',
      path: '/links/{code}/stats',
      summary: "Read a link's clicks by day, country, referrer, device and browser",
      workload: 'query',
      scope: 'read',
      query: statsQuerySchema,
      responses: {
        200: { description: 'Every list counts people only.', name: 'Stats', schema: statsSchema },
      },
      handle: async (context) => ({ status: 200, body: await getRequestedStats(context) }),
    },
    {
      id: 'listHotLinks',
      method: 'get',
      path: '/hot-links',
      summary: 'List the links that this instance redirects most right now',
      scope: 'admin',
      query: hotLinksQuerySchema,
      responses: {
        200: { description: 'The hottest first.', name: 'HotLinks', schema: hotLinksSchema },
      },
      async handle({ query }) {
        const { limit } = parseInput(hotLinksQuerySchema, query, 'query')
        return { status: 200, body: { items: (await getHotLinks()).slice(0, limit) } }
      },
    },
  ]
}
