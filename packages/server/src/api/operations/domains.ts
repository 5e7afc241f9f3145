import type { Domain } from '@surehop/core'
import { parseInput } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import type { Operation } from './operation.ts'

const domainSchema = z.object({
  host: z.string(),
  isDefault: z.boolean().describe('Links that name no domain are on this one.'),
  isConfigured: z.boolean().describe("The server's settings name it, so it cannot be removed."),
  aliasOf: z
    .string()
    .optional()
    .describe('For a host that was renamed: the domain whose links it serves.'),
}) satisfies z.ZodType<Domain>

const addDomainSchema = z.strictObject({
  host: z.string().describe('A host name, such as go.example.com.'),
})

const DOMAIN = { name: 'Domain', schema: domainSchema }

export const domainOperations: Operation[] = [
  {
    id: 'listDomains',
    method: 'get',
    path: '/domains',
    summary: 'List the short domains, the default one first',
    responses: {
      200: {
        description: 'The domains that are served.',
        name: 'DomainList',
        schema: z.object({ items: z.array(domainSchema) }),
      },
    },
    handle: async ({ links }) => ({ status: 200, body: { items: await links.listDomains() } }),
  },
  {
    id: 'addDomain',
    method: 'post',
    path: '/domains',
    summary: 'Add a short domain',
    scope: 'admin',
    body: { name: 'AddDomain', schema: addDomainSchema },
    responses: {
      201: { description: 'Every server serves the domain now.', ...DOMAIN },
      200: { description: 'The domain was served already.', ...DOMAIN },
    },
    async handle({ links, body }) {
      const { domain, created } = await links.addDomain(
        parseInput(addDomainSchema, body, 'body').host,
      )
      return { status: created ? 201 : 200, body: domain }
    },
  },
  {
    id: 'removeDomain',
    method: 'delete',
    path: '/domains/{host}',
    summary: 'Stop serving a short domain',
    scope: 'admin',
    responses: {
      204: { description: 'Its links return 404, and work again if the domain is added again.' },
    },
    async handle({ links, params }) {
      await links.removeDomain(params.host as string)
      return { status: 204 }
    },
  },
]
