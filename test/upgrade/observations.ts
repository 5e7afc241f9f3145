// Reads a fixture through the public API. The release that wrote the fixture recorded the results of
// these functions, and the upgrade test compares today's results with them.

import {
  ADDITIONAL_DOMAIN,
  ADMIN,
  GENERATORS,
  getUrl,
  openInstance,
  REMOVED_DOMAIN,
  waitUntil,
} from './instance.ts'
import { DELETED_LINKS } from './scenario.ts'

const getOutcome = (promise) =>
  promise.then(
    (result) => ({ result: result ?? null }),
    (error) => ({ error: error.code }),
  )

const getName = ({ code, domain }) => (domain ? `${domain}/${code}` : code)

async function mapToObject(names, getValue) {
  const entries = []
  for (const name of names) entries.push([name, await getValue(name)])
  return Object.fromEntries(entries)
}

async function listLinks(links, filters) {
  const items = []
  let cursor
  do {
    const page = await links.list({ ...ADMIN, ...filters, limit: 10, cursor })
    items.push(...page.items)
    cursor = page.nextCursor
  } while (cursor)
  return items
}

/** Moves the pending click stream into the store. */
export async function drainClickStream({ openStore, openClickStream }) {
  const store = await openStore()
  const stream = await openClickStream(store.clicks)
  const controller = new AbortController()
  const errors = []
  const draining = stream.drain({
    signal: controller.signal,
    onError: (error) => errors.push(error),
  })
  try {
    await waitUntil('the click stream is empty', async () => {
      if (errors.length > 0) throw errors[0]
      return (await stream.backlog()).batches === 0
    })
  } finally {
    controller.abort()
    await draining
    await Promise.all([stream.close(), store.close()])
  }
}

/** Each attempt opens an instance, because one instance pauses between aggregation rounds. */
export function aggregateClicks(target) {
  return waitUntil('every click is in the daily statistics', async () => {
    await using instance = await openInstance(target)
    await instance.links.maintainStats()
    for (const code of ['promo', 'settings', 'status-301']) {
      const { clicks, days } = await instance.links.stats(code)
      if (days.reduce((sum, day) => sum + day.clicks, 0) < clicks) return false
    }
    return true
  })
}

async function observeLinks({ links }) {
  const listed = new Map((await listLinks(links)).map((link) => [getName(link), link]))
  const getRef = (name) => ({ code: listed.get(name).code, domain: listed.get(name).domain })
  const clicked = [...listed.keys()].filter((name) => listed.get(name).clicks > 0)
  const filters = { owner: 'bob', tag: 'launch', q: 'GRÜßE' }
  return {
    list: [...listed.values()],
    filtered: await mapToObject(Object.keys(filters), async (name) =>
      (await listLinks(links, { [name]: filters[name] })).map(getName),
    ),
    stats: await mapToObject(clicked, (name) => links.stats(getRef(name), {}, ADMIN)),
    januaryStats: await links.stats('promo', { to: '2026-01-31' }, ADMIN),
    removedDomainLink: await links.get({ code: 'promo', domain: REMOVED_DOMAIN }, ADMIN),
    sweepCount: await links.sweep({ dryRun: true }),
  }
}

/** Changes the store: it counts clicks, uses quotas and enables a link. */
async function observeRedirects({ links }) {
  const served = (await listLinks(links)).filter(({ domain }) => domain !== REMOVED_DOMAIN)
  const refs = [...served, ...DELETED_LINKS.slice(0, 2), { code: 'SETTINGS' }, { code: 'docs/ü 1' }]
  const visits = new Map(refs.map((ref) => [getName(ref), ref]))
  const resolve = ({ code, domain }) =>
    links.resolve(code, { host: domain ?? undefined, query: 'a=1' })
  const claim = (fields) =>
    getOutcome(links.shorten(getUrl('claim'), { owner: 'mallory', ...fields }))
  return {
    resolutions: await mapToObject(visits.keys(), (name) => resolve(visits.get(name))),
    // Three of its five clicks were used in the fixture, and the fourth just now.
    remainingQuota: [await resolve({ code: 'limited' }), await resolve({ code: 'limited' })],
    claims: [
      await claim({ alias: 'promo' }),
      await claim({ alias: 'deleted' }),
      await claim({ alias: 'limited', domain: ADDITIONAL_DOMAIN }),
    ],
    enabling: await mapToObject(['owner-disabled', 'admin-disabled'], (code) =>
      getOutcome(links.enable(code, { owner: 'ada' }).then(({ status }) => status)),
    ),
    reuse: await links
      .create({ url: getUrl('reused'), reuse: true }, { owner: 'ada' })
      .then(({ link, created }) => ({ code: link.code, created })),
  }
}

async function observeKeys({ links }, secrets) {
  return {
    list: await links.keys.list(),
    verified: await mapToObject(
      Object.keys(secrets),
      async (name) => (await links.keys.verify(secrets[name])) ?? null,
    ),
  }
}

/** The next two codes of each generator, and how many codes it proposed to get them. */
function observeGenerators(target) {
  return mapToObject(Object.keys(GENERATORS), async (name) => {
    let proposalCount = 0
    const generator = (...args) => {
      const codes = GENERATORS[name](...args)
      const next = (request) => {
        proposalCount++
        return codes.next(request)
      }
      return { ...codes, next }
    }
    await using instance = await openInstance(target, { generator })
    const codes = []
    for (const index of [3, 4]) {
      codes.push((await instance.links.shorten(getUrl(`${name}/${index}`), { owner: name })).code)
    }
    const isDeterministic = ['counter', 'shuffled', 'hash'].includes(name)
    return { proposalCount, [isDeterministic ? 'codes' : 'randomCodes']: codes }
  })
}

/** What both a store and its backup hold. */
export async function observeData(target, secrets) {
  await using instance = await openInstance(target)
  return {
    links: await observeLinks(instance),
    keys: await observeKeys(instance, secrets),
    preferences: await mapToObject(['ada', 'bob', 'eve'], instance.notifier.getPreferences),
    redirects: await observeRedirects(instance),
    generators: await observeGenerators(target),
  }
}

export async function observeIdempotency(target) {
  await using instance = await openInstance(target)
  const repeat = (path, idempotencyKey) =>
    getOutcome(instance.links.shorten(getUrl(path), { owner: 'bob', idempotencyKey }))
  return {
    sameRequest: await repeat('kept', 'kept'),
    otherRequest: await repeat('other', 'kept'),
    deletedLink: await repeat('deleted', 'deleted'),
  }
}

/** Runs a notifier until the queued jobs, the broadcast and the outbox entries have been sent. */
export async function observeNotifications(target) {
  const messageCount = 6
  const messages = []
  await using instance = await openInstance(target, { send: (message) => messages.push(message) })
  const { notifier } = instance
  const listDeliveries = async () =>
    (await notifier.deliveries()).items.toSorted((a, b) => a.id.localeCompare(b.id))
  const before = await listDeliveries()
  const backlog = await notifier.backlog()
  // An event that was sent before the upgrade is not sent again.
  await notifier.publish({ id: 'sent', owner: 'ada', type: 'order.shipped' })
  notifier.start()
  await waitUntil(`${messageCount} messages are sent and the queues are empty`, async () => {
    const sizes = Object.values(await notifier.backlog())
    return messages.length >= messageCount && sizes.every((size) => size === 0)
  })
  await notifier.close()
  messages.sort((a, b) => a.id.localeCompare(b.id))
  return { before, backlog, messages, after: await listDeliveries() }
}
