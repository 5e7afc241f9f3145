import { z } from 'zod'
import type { Visitor } from '../analytics/ingest/visitor.ts'
import { enforceDecision } from '../limits/rate-limiter.ts'
import { createDefaultDomainRegistration } from '../links/default-domain.ts'
import type { LinkRef } from '../links/domains/domains.ts'
import { parseCreateRequest } from '../links/draft.ts'
import { applyPatch, canAccessLink, createNotFoundError, editLink } from '../links/edits.ts'
import { LATE_LIMIT_DELAY_MS } from '../links/late-limit.ts'
import { type Link, presentLink } from '../links/link.ts'
import { readLinkPage } from '../links/link-page.ts'
import { addDomain, removeDomain, renameDomain } from '../links/manage-domains.ts'
import {
  type Actor,
  actorSchema,
  type CreateRequest,
  type Creator,
  creatorSchema,
  DEFAULT_OWNER,
  type ListRequest,
  listRequestSchema,
  MAX_BULK_LINKS,
  type UpdateRequest,
  updateRequestSchema,
} from '../links/requests.ts'
import { sweepExpiredLinks } from '../links/sweep.ts'
import { checkDestinations } from '../links/url-policy/destination.ts'
import type { Resolution } from '../redirect/resolver.ts'
import { toUnavailableError } from '../runtime/errors.ts'
import { InFlightCalls } from '../runtime/in-flight-calls.ts'
import { createCompiledParser, parseInput } from '../runtime/validation.ts'
import { NO_CLICKS } from '../storage/click-sink.ts'
import { type LinkRecord, toTombstone } from '../storage/link-record.ts'
import { createTransfer } from '../transfer/transfer.ts'
import { composeDependencies } from './compose.ts'
import type { CreateResult, LinkPage, Shortener } from './shortener.ts'
import { blocklistOption, type ShortenerOptions } from './shortener-options.ts'

type ParsedCreator = z.output<typeof creatorSchema>

const parseCreator = createCompiledParser(creatorSchema, 'options')
const maintainSchema = z.strictObject({ keepDays: z.int().min(1).optional() })
const bulkSchema = z.array(z.custom<CreateRequest>()).max(MAX_BULK_LINKS)

export function createShortener(options: ShortenerOptions): Shortener {
  const dependencies = composeDependencies(options)
  const { clock, domains, rules, repository, resolver, analytics, urlPolicy, keys, limiter } =
    dependencies
  const calls = new InFlightCalls()
  const { domainRegistry } = dependencies
  const startRegistration = createDefaultDomainRegistration(dependencies)
  let closing: Promise<void> | undefined

  /** For every call that maps between domains and keys. */
  function runWithDomains<T>(call: () => Promise<T>): Promise<T> {
    return calls.run(() => domainRegistry.refresh()?.then(call) ?? call())
  }

  function runCreate<T>(call: () => Promise<T>): Promise<T> {
    return calls.run(() => domainRegistry.refreshForCreate()?.then(call) ?? call())
  }

  function registerAsDefault(): Promise<void> | undefined {
    const registration = startRegistration()
    return registration && calls.run(() => registration)
  }

  function resolveFromStore(code: string, visitor: Visitor | undefined): Promise<Resolution> {
    if (!calls.closed) void registerAsDefault()
    return resolver.resolveFromStore(code, visitor)
  }

  function isCacheUsable(now: number, monotonic: number): boolean {
    return !calls.closed && domainRegistry.isCurrent(now, monotonic)
  }

  async function isReady(): Promise<boolean> {
    if (calls.closed || !(await dependencies.isStoreReady()) || calls.closed) return false
    await registerAsDefault()
    return true
  }

  async function toLinks(linkRecords: LinkRecord[]): Promise<Link[]> {
    const [totals, usedUp] = await Promise.all([
      analytics.buffer.totals(linkRecords.map((record) => record.key)),
      Promise.all(linkRecords.map((record) => repository.limits.isUsedUp(record))),
    ])
    const now = clock.now()
    return linkRecords.map((record, i) =>
      presentLink(
        record,
        {
          ...NO_CLICKS,
          ...totals[i],
          usedUp: usedUp[i],
          blocked: urlPolicy.isBlockedUrl(record.url),
        },
        domains,
        now,
      ),
    )
  }

  async function toLink(record: LinkRecord): Promise<Link> {
    return (await toLinks([record]))[0] as Link
  }

  /**
   * Applies the owner's rate limit, then runs `operation`. Without a limiter it starts
   * synchronously.
   */
  function runWithRateLimit<T>(
    input: Creator | undefined,
    operation: (creator: ParsedCreator) => Promise<T>,
  ): Promise<T> {
    const creator = parseCreator(input === undefined ? {} : input)
    if (!limiter) return operation(creator)
    return Promise.resolve(limiter.consume(creator.owner))
      .then((decision) => enforceDecision(decision, clock))
      .then(() => operation(creator))
  }

  async function create(request: CreateRequest, creator: ParsedCreator): Promise<CreateResult> {
    const now = clock.now()
    const draft = parseCreateRequest(request, creator, now, rules)
    if (draft.settings.maxClicks) repository.limits.assertSupported()
    const urlCheck = urlPolicy.checkRequest({ url: draft.url, ...draft.settings }, draft.owner)
    if (urlCheck) await urlCheck
    const { record, created } = await dependencies.create(draft, creator.idempotencyKey)
    // An idempotency key may have returned a link that has been clicked since.
    const isNew = created && creator.idempotencyKey === undefined
    const link = isNew ? presentLink(record, NO_CLICKS, domains, now) : await toLink(record)
    return { link, created }
  }

  function createMany(
    parsedRequests: CreateRequest[],
    creator: ParsedCreator,
  ): ReturnType<Shortener['createMany']> {
    const outcomes = parsedRequests.map((request, index) => {
      const idempotencyKey = creator.idempotencyKey && `${creator.idempotencyKey}\n${index}`
      return create(request, { ...creator, idempotencyKey }).catch((error: unknown) => ({
        error: toUnavailableError(error),
      }))
    })
    return Promise.all(outcomes)
  }

  async function findRecord(
    ref: LinkRef,
    input: Actor | undefined,
  ): Promise<LinkRecord | undefined> {
    const actor = input && parseInput(actorSchema, input, 'actor')
    const { code, namespace } = domains.locate(ref)
    const record = await repository.find(code, namespace)
    return record && !record.deleted && (!actor || canAccessLink(actor, record))
      ? record
      : undefined
  }

  function runWithLink<T>(
    ref: LinkRef,
    actor: Actor | undefined,
    operation: (record: LinkRecord) => Promise<T>,
  ): Promise<T> {
    return runWithDomains(async () => {
      const record = await findRecord(ref, actor)
      if (!record) throw createNotFoundError(domains.locate(ref).code)
      return operation(record)
    })
  }

  async function list(request: ListRequest): Promise<LinkPage> {
    const { q, tag, owner, admin, ...paging } = parseInput(listRequestSchema, request, 'query')
    const filters = {
      owner: admin ? owner : (owner ?? DEFAULT_OWNER),
      text: q?.toLowerCase() || undefined,
      tag,
    }
    const { rows, nextCursor } = await readLinkPage(paging, (range) =>
      repository.list({ ...filters, ...range }),
    )
    return { items: await toLinks(rows), nextCursor }
  }

  function update(code: LinkRef, changes: UpdateRequest, input: Actor = {}): Promise<Link> {
    return runWithDomains(async () => {
      const actor = parseInput(actorSchema, input, 'actor')
      const patch = parseInput(updateRequestSchema, changes, 'changes')
      checkDestinations(patch, rules.checkDestination)
      await urlPolicy.checkRequest(patch, actor.owner)
      const now = clock.now()
      if (patch.maxClicks) repository.limits.assertSupported()
      let isLimitAdded = false
      const updated = await editLink(dependencies, code, actor, (record) => {
        isLimitAdded = !record.settings.maxClicks
        return applyPatch(record, patch, actor.admin, now)
      })
      const { limitStartsAt } = updated.settings
      if (patch.maxClicks && limitStartsAt) {
        const minimumWaitMs = isLimitAdded ? LATE_LIMIT_DELAY_MS : 1
        await dependencies.lateLimits.chargeEarlierClicks(updated.key, limitStartsAt, minimumWaitMs)
      }
      return toLink(updated)
    })
  }

  async function close(): Promise<void> {
    await calls.close()
    try {
      await analytics.close()
    } finally {
      await dependencies.closeAdapters()
    }
  }

  const shortener: Shortener = {
    async shorten(url, { owner, idempotencyKey, anonymous, ...settings } = {}) {
      const request = Object.assign(settings, { url })
      return (await shortener.create(request, { owner, idempotencyKey, anonymous })).link
    },
    create: (request, input) =>
      runCreate(() => runWithRateLimit(input, (creator) => create(request, creator))),
    createMany: (requests, input) =>
      runCreate(() => {
        const parsedRequests = parseInput(bulkSchema, requests, 'links')
        return runWithRateLimit(input, (creator) => createMany(parsedRequests, creator))
      }),

    resolveCached(code, visitor) {
      const now = clock.now()
      const monotonic = clock.monotonic()
      return isCacheUsable(now, monotonic)
        ? resolver.resolveFromCache(code, visitor, now, monotonic)
        : undefined
    },
    resolve(code, visitor) {
      const now = clock.now()
      const monotonic = clock.monotonic()
      if (!isCacheUsable(now, monotonic))
        return runWithDomains(() => resolveFromStore(code, visitor))
      const cached = resolver.resolveFromCache(code, visitor, now, monotonic)
      return cached ? Promise.resolve(cached) : calls.run(() => resolveFromStore(code, visitor))
    },

    get: (code, actor) =>
      runWithDomains(() => findRecord(code, actor).then((record) => record && toLink(record))),
    list: (request = {}) => runWithDomains(() => list(request)),
    clicks: (code) => runWithLink(code, undefined, async (record) => (await toLink(record)).clicks),
    stats: (code, range = {}, actor = undefined) =>
      runWithLink(code, actor, ({ key }) => analytics.getStats(key, range)),
    hottest: (limit = 10) =>
      analytics.hot
        .getHottest(limit, clock.now())
        .map(({ key, ...rates }) => ({ ...domains.describeKey(key), ...rates })),

    update,
    disable: (code, actor) => update(code, { disabled: true }, actor),
    enable: (code, actor) => update(code, { disabled: false }, actor),
    delete: (code, actor = {}) =>
      runWithDomains(async () => {
        const deleted = await editLink(
          dependencies,
          code,
          parseInput(actorSchema, actor, 'actor'),
          toTombstone,
        )
        await analytics.storePendingClicks(deleted.key)
        await dependencies.purger.purgeDeleted([deleted])
      }),

    sweep: (input = {}) => runWithDomains(() => sweepExpiredLinks(dependencies, input)),

    maintainStats: (input = {}) =>
      calls.run(async () => {
        await analytics.maintain(parseInput(maintainSchema, input, 'options').keepDays)
        await dependencies.purger.runMaintenance()
      }),
    setBlocklist: (domains) =>
      urlPolicy.setBlocklist(parseInput(blocklistOption, domains, 'blocklist')),
    readings: dependencies.getReadings,

    baseUrl: domains.baseUrl,
    listDomains: () => runWithDomains(async () => domains.list()),
    addDomain: (host) => runWithDomains(() => addDomain(dependencies, host)),
    removeDomain: (host) => runWithDomains(() => removeDomain(dependencies, host)),
    renameDomain: (from, to) => runWithDomains(() => renameDomain(dependencies, from, to)),
    transfer: createTransfer(dependencies, calls),
    keys: {
      create: (request) => calls.run(() => keys.create(request)),
      createFirstAdmin: () => calls.run(keys.createFirstAdmin),
      verify: (secret) => calls.run(() => keys.verify(secret)),
      list: () => calls.run(keys.list),
      revoke: (id) => calls.run(() => keys.revoke(id)),
    },
    ready: isReady,
    flush: () => calls.run(() => analytics.flush()),
    close: () => {
      closing ??= close()
      return closing
    },
    [Symbol.asyncDispose]: () => shortener.close(),
  }
  return shortener
}
