// The API's responses, from the schemas that describe them. Only types cross into browser code.

import type { z } from 'zod'
import type * as schemas from '../../api/operations/response-schemas.ts'

export type Me = z.output<typeof schemas.callerSchema>
export type Scope = Me['scopes'][number]

/** The server always has a base URL, so `shortUrl` is never null. */
export type Link = z.output<typeof schemas.linkSchema> & { shortUrl: string }
/** A code is unique only within its domain. Null is the default domain. */
export type LinkId = Pick<Link, 'code' | 'domain'>
export type LinkPage = Omit<z.output<typeof schemas.linkPageSchema>, 'items'> & { items: Link[] }

export type Stats = z.output<typeof schemas.statsSchema>
export type Count = Stats['days'][number]
export type HotLink = z.output<typeof schemas.hotLinksSchema>['items'][number]
export type Key = z.output<typeof schemas.keyListSchema>['items'][number]
export type ImportReport = z.output<typeof schemas.importReportSchema>
export type Delivery = z.output<typeof schemas.deliverySchema>
