import type { HotLink } from '../analytics/ingest/hot-links.ts'
import type { Visitor } from '../analytics/ingest/visitor.ts'
import type { Stats, StatsRange } from '../analytics/query/stats.ts'
import type { ApiKeys } from '../auth/api-keys.ts'
import type { Domain, LinkRef } from '../links/domains/domains.ts'
import type { Link } from '../links/link.ts'
import type { AddDomainResult } from '../links/manage-domains.ts'
import type {
  Actor,
  CreateRequest,
  Creator,
  ListRequest,
  UpdateRequest,
} from '../links/requests.ts'
import type { SweepOptions } from '../links/sweep.ts'
import type { BlocklistOption } from '../links/url-policy/url-policy.ts'
import type { Resolution } from '../redirect/resolver.ts'
import type { SurehopError } from '../runtime/errors.ts'
import type { Transfer } from '../transfer/transfer.ts'
import type { Readings } from './readings.ts'

export type ShortenOptions = Omit<CreateRequest, 'url'> & Creator

export interface CreateResult {
  link: Link
  /** False when the owner's existing link was returned instead. */
  created: boolean
}

export interface LinkPage {
  items: Link[]
  /** Null on the last page. */
  nextCursor: string | null
}

/**
 * Methods throw a `SurehopError` for a rejected request or an outage. A link that the actor may not
 * access is `not-found`, like one that does not exist.
 */
export interface Shortener extends AsyncDisposable {
  /** Resolves once the link is durable (G2). */
  shorten(url: string, options?: ShortenOptions): Promise<Link>
  /** Like `shorten`, for an untrusted `request`: the owner comes only from `creator`. */
  create(request: CreateRequest, creator?: Creator): Promise<CreateResult>
  /** Up to 1,000 links. Each succeeds or fails independently, and the results keep their order. */
  createMany(
    requests: readonly CreateRequest[],
    creator?: Creator,
  ): Promise<(CreateResult | { error: SurehopError })[]>

  /** Where a visitor should go. Counts a click if the link is active. */
  resolve(code: string, visitor?: Visitor): Promise<Resolution>
  /** `resolve` without a promise. Undefined, with nothing counted, when the store must be read. */
  resolveCached(code: string, visitor?: Visitor): Resolution | undefined

  /** Returns the link. With `actor`, only if the actor may access it. Never counts a click. */
  get(code: LinkRef, actor?: Actor): Promise<Link | undefined>
  list(request?: ListRequest): Promise<LinkPage>
  /** Clicks by people, including those that this process has yet to store. */
  clicks(code: LinkRef): Promise<number>
  /** Read from daily counts. Under heavy load the lists run up to a minute behind the totals. */
  stats(code: LinkRef, range?: StatsRange, actor?: Actor): Promise<Stats>
  /** The links that this process redirects most right now. */
  hottest(limit?: number): HotLink[]

  /**
   * `update`, `disable`, `enable` and `delete` take about 100 ms, because on return no instance
   * acts on the old state (G3). Adding `maxClicks` takes 1.6 s.
   */
  update(code: LinkRef, changes: UpdateRequest, actor?: Actor): Promise<Link>
  disable(code: LinkRef, actor?: Actor): Promise<Link>
  enable(code: LinkRef, actor?: Actor): Promise<Link>
  /** The code resolves to "gone" from then on, and is never issued again (G1). */
  delete(code: LinkRef, actor?: Actor): Promise<void>

  /** Deletes expired links that have no fallback, and returns how many. Safe to interrupt. */
  sweep(options?: SweepOptions): Promise<number>

  /**
   * Aggregates the clicks that any instance left pending, removes what is left of deleted links, and
   * drops the months that ended `keepDays` ago. Call it every few seconds, as the server does.
   */
  maintainStats(options?: { keepDays?: number }): Promise<void>
  /** Takes effect at once in this process, for existing links too. */
  setBlocklist(domains: BlocklistOption | undefined): void
  readings(): Readings

  readonly baseUrl: string | undefined
  /** The domains that this instance serves, the default one first. */
  listDomains(): Promise<Domain[]>
  /** On return, every instance serves the host. Links that it had before its removal work again. */
  addDomain(host: string): Promise<AddDomainResult>
  /** On return, its links resolve to "not-found" on every instance. They stay stored and claimed. */
  removeDomain(host: string): Promise<void>
  /**
   * Moves all links of `from` to `to`, which must have none. It reads every link to check that.
   * `from` becomes an alias.
   */
  renameDomain(from: string, to: string): Promise<void>
  readonly transfer: Transfer
  readonly keys: ApiKeys
  /** Whether the store is reachable and writable. */
  ready(): Promise<boolean>
  /** Stores the clicks that are waiting. */
  flush(): Promise<void>
  /**
   * Waits for pending calls, flushes clicks (for up to 15 s in an outage), and closes the store and
   * the other adapters.
   */
  close(): Promise<void>
}
