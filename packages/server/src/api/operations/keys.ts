import type { KeyRequest } from '@surehop/core'
import { keyRequestSchema } from '@surehop/core/auth/api-keys.ts'
import { SCOPES } from '@surehop/core/storage/key-store.ts'
import type { Operation } from './operation.ts'
import { callerSchema, keyListSchema, newKeySchema } from './response-schemas.ts'

export const keyOperations: Operation[] = [
  {
    id: 'getCaller',
    method: 'get',
    path: '/me',
    summary: 'Read what your key may do, and the short domains',
    responses: { 200: { description: 'The caller.', name: 'Caller', schema: callerSchema } },
    async handle({ links, caller: { owner, admin, scopes } }) {
      const additionalDomains = (await links.listDomains()).filter(({ isDefault }) => !isDefault)
      const domains = additionalDomains.map(({ host }) => host)
      const { baseUrl } = links
      return {
        status: 200,
        body: { owner, admin, scopes: admin ? SCOPES : scopes, baseUrl, domains },
      }
    },
  },
  {
    id: 'createKey',
    method: 'post',
    path: '/keys',
    summary: 'Create an API key',
    scope: 'admin',
    body: { name: 'CreateKey', schema: keyRequestSchema },
    responses: {
      201: { description: 'The key, with its secret.', name: 'NewKey', schema: newKeySchema },
    },
    handle: async ({ links, body }) => ({
      status: 201,
      body: await links.keys.create(body as KeyRequest),
    }),
  },
  {
    id: 'listKeys',
    method: 'get',
    path: '/keys',
    summary: 'List the API keys that work',
    workload: 'query',
    scope: 'admin',
    responses: {
      200: { description: 'The keys, without secrets.', name: 'KeyList', schema: keyListSchema },
    },
    handle: async ({ links }) => ({ status: 200, body: { items: await links.keys.list() } }),
  },
  {
    id: 'revokeKey',
    method: 'delete',
    path: '/keys/{id}',
    summary: 'Revoke an API key',
    scope: 'admin',
    responses: { 204: { description: 'No server accepts the key now.' } },
    async handle({ links, params }) {
      await links.keys.revoke(params.id as string)
      return { status: 204 }
    },
  },
]
