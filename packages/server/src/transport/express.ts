import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Scope, Shortener } from '@surehop/core'
import { createRedirectRequestHandler } from '@surehop/core/redirect/redirect-handler.ts'
import { HttpError } from '@surehop/core/runtime/problems.ts'
import { ownerSchema } from '@surehop/core/runtime/schemas.ts'
import { createCallbackSchema, parseOptions } from '@surehop/core/runtime/validation.ts'
import { DEFAULT_SCOPES, SCOPES } from '@surehop/core/storage/key-store.ts'
import { type Request, Router } from 'express'
import { z } from 'zod'
import { createApiHandler } from '../api/api-handler.ts'
import { domainOperations } from '../api/operations/domains.ts'
import { fileOperations } from '../api/operations/files.ts'
import { linkOperations } from '../api/operations/links.ts'
import type { Caller } from '../api/operations/operation.ts'
import { createStatsOperations } from '../api/operations/stats.ts'
import { NodeApiRequest, stripOrigin } from './node-request.ts'
import { sendApiResponse, sendRedirectResult } from './node-response.ts'

export interface ApiUser {
  owner: string
  /** Grants access to every owner's links. */
  admin?: boolean
  /** `read`, `create` and `manage` by default. */
  scopes?: Scope[]
}

type Authenticated = ApiUser | string | null | undefined | false

export interface ApiOptions {
  /** Returns your app's user, or their id as the owner. A falsy result causes a 401. */
  authenticate(req: Request): Authenticated | Promise<Authenticated>
}

const optionsSchema = z.strictObject({
  authenticate: createCallbackSchema<ApiOptions['authenticate']>(),
})

const userSchema = z.object({
  owner: ownerSchema,
  admin: z.boolean().default(false),
  scopes: z.array(z.enum(SCOPES)).default(DEFAULT_SCOPES),
})

function toCaller(result: Authenticated): Caller {
  if (!result) throw new HttpError('unauthorized', 'Sign in to use this API.')
  const user = userSchema.safeParse(typeof result === 'string' ? { owner: result } : result)
  if (!user.success) {
    throw new TypeError(
      `authenticate() must return { owner: string }: ${z.prettifyError(user.error)}`,
    )
  }
  return { ...user.data, admin: user.data.admin || user.data.scopes.includes('admin') }
}

/** The links API as an Express router, for an app that has users of its own. */
export function api(links: Shortener, options: ApiOptions): Router {
  const { authenticate } = parseOptions(optionsSchema, options)
  const handleApi = createApiHandler<NodeApiRequest<Request>>({
    links,
    operations: [
      ...linkOperations,
      ...createStatsOperations(async () => links.hottest(Infinity)),
      ...fileOperations,
      ...domainOperations,
    ],
    authenticate: async ({ req }) => toCaller(await authenticate(req)),
    getServerUrl: ({ req }) => req.baseUrl || '/',
    usesApiKeys: false,
  })
  return Router().use(async (req, res, next) => {
    const response = await handleApi(new NodeApiRequest(req, res, stripOrigin(req.url)))
    if (response) sendApiResponse(res, response)
    else next()
  })
}

/** Express middleware, which also works as the first step of a plain `node:http` listener. */
export type RedirectHandler = (req: IncomingMessage, res: ServerResponse, next: () => void) => void

/**
 * Responds to `GET` and `HEAD` for the codes that exist, under whatever prefix it is mounted, and passes
 * every other request on. The visitor's address is Express's `req.ip`, so "trust proxy" applies.
 */
export function redirects(links: Shortener): RedirectHandler {
  const handleRedirect = createRedirectRequestHandler(links)
  return (req: IncomingMessage & { ip?: string }, res, next) => {
    const { method, url: target = '', headers } = req
    const address = req.ip ?? req.socket.remoteAddress
    sendRedirectResult(
      res,
      handleRedirect({ method, target, headers, address, country: undefined }),
      next,
    )
  }
}
