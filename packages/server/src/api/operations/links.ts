import type { CreateRequest, Creator, UpdateRequest } from '@surehop/core'
import { createNotFoundError } from '@surehop/core/links/edits.ts'
import {
  createRequestSchema,
  listFiltersSchema,
  MAX_BULK_LINKS,
  updateRequestSchema,
} from '@surehop/core/links/requests.ts'
import { computeDigest } from '@surehop/core/runtime/digest.ts'
import { HttpError, toProblemDetails } from '@surehop/core/runtime/problems.ts'
import { ownerSchema } from '@surehop/core/runtime/schemas.ts'
import { parseInput } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import {
  domainQuerySchema,
  getLinkReference,
  type Operation,
  type RequestContext,
  toActor,
} from './operation.ts'
import { bulkResultsSchema, linkPageSchema, linkSchema } from './response-schemas.ts'

const LINK = { name: 'Link', schema: linkSchema }

function createBulkSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodType<{ links: z.output<Item>[] }> {
  return z.strictObject({ links: z.array(item).max(MAX_BULK_LINKS) })
}

/** Each link is validated separately later, so an invalid one does not fail the others. */
const bulkEnvelopeSchema = createBulkSchema(z.custom<CreateRequest>())

function getCreator({ caller: { owner, anonymousClient }, request }: RequestContext): Creator {
  // The Idempotency-Key specification quotes the value, but most clients do not.
  const key = (request.headers['idempotency-key'] as string | undefined)?.replace(
    /^"(.*)"$/,
    (_, text: string) => text.replace(/\\(.)/g, '$1'),
  )
  if (anonymousClient === undefined) return { owner, idempotencyKey: key }
  return { owner, anonymous: true, idempotencyKey: key && computeDigest(anonymousClient, key) }
}

const createOperation: Operation = {
  id: 'createLink',
  method: 'post',
  path: '/links',
  summary: 'Create a link',
  scope: 'create',
  anonymous: true,
  idempotent: true,
  body: { name: 'CreateLink', schema: createRequestSchema },
  responses: {
    201: { description: 'The new link.', ...LINK },
    200: { description: 'Your existing link, which has the same URL and settings.', ...LINK },
  },
  async handle(context) {
    const { link, created } = await context.links.create(
      context.body as CreateRequest,
      getCreator(context),
    )
    return { status: created ? 201 : 200, body: link }
  },
}

export const linkOperations: Operation[] = [
  createOperation,
  {
    id: 'createLinks',
    method: 'post',
    path: '/links/bulk',
    summary: `Create up to ${MAX_BULK_LINKS} links`,
    idempotent: true,
    workload: 'bulk',
    scope: 'create',
    body: {
      name: 'CreateLinks',
      schema: createBulkSchema(createRequestSchema),
      maxBytes: 8 * 1024 * 1024,
    },
    responses: {
      200: {
        description: 'A link or an error for each request, in order.',
        name: 'BulkResults',
        schema: bulkResultsSchema,
      },
    },
    async handle(context) {
      const requests = parseInput(bulkEnvelopeSchema, context.body, 'body').links
      const outcomes = await context.links.createMany(requests, getCreator(context))
      const results = outcomes.map((outcome) =>
        'error' in outcome ? { error: toProblemDetails(outcome.error) } : { link: outcome.link },
      )
      return { status: 200, body: { results } }
    },
  },
  {
    id: 'listLinks',
    method: 'get',
    path: '/links',
    summary: 'List your links, or as an admin all links, newest first',
    workload: 'query',
    scope: 'read',
    query: listFiltersSchema.extend({
      owner: ownerSchema.optional().describe("For an admin: only this owner's links."),
    }),
    responses: { 200: { description: 'One page.', name: 'LinkPage', schema: linkPageSchema } },
    async handle({ links, caller, query: { limit, owner, ...filters } }) {
      if (owner !== undefined && owner !== caller.owner && !caller.admin) {
        throw new HttpError('forbidden', "owner: only an admin can list someone else's links")
      }
      const page = await links.list({
        ...filters,
        limit: limit === undefined ? undefined : Number(limit),
        owner: caller.admin ? owner : caller.owner,
        admin: caller.admin,
      })
      return { status: 200, body: page }
    },
  },
  {
    id: 'getLink',
    method: 'get',
    path: '/links/{code}',
    summary: 'Read a link, also one that has expired',
    workload: 'link',
    scope: 'read',
    responses: { 200: { description: 'The link.', ...LINK } },
    query: domainQuerySchema,
    async handle(context) {
      const link = await context.links.get(getLinkReference(context), toActor(context.caller))
      if (!link) throw createNotFoundError(getLinkReference(context).code)
      return { status: 200, body: link }
    },
  },
  {
    id: 'updateLink',
    method: 'patch',
    path: '/links/{code}',
    summary: 'Edit a link: null clears a field, and a field that is left out keeps its value',
    scope: 'manage',
    body: { name: 'UpdateLink', schema: updateRequestSchema },
    responses: { 200: { description: 'The link. No server acts on its old state now.', ...LINK } },
    query: domainQuerySchema,
    async handle(context) {
      const link = await context.links.update(
        getLinkReference(context),
        context.body as UpdateRequest,
        toActor(context.caller),
      )
      return { status: 200, body: link }
    },
  },
  {
    id: 'deleteLink',
    method: 'delete',
    path: '/links/{code}',
    summary: 'Delete a link',
    scope: 'manage',
    responses: {
      204: { description: 'The code returns 410 from now on, and is never issued again.' },
    },
    query: domainQuerySchema,
    async handle(context) {
      await context.links.delete(getLinkReference(context), toActor(context.caller))
      return { status: 204 }
    },
  },
]
