// What the fixtures hold. Only the release that writes them runs `populateStore`.

import {
  ADDITIONAL_DOMAIN,
  ADMIN,
  DELETED_LINKS_DOMAIN,
  GENERATORS,
  getUrl,
  openInstance,
  REMOVED_DOMAIN,
  waitUntil,
} from './instance.ts'

const FIRST_DAY = Date.parse('2026-01-30T12:00:00Z')
const LAST_DAY = Date.parse('2026-02-02T12:00:00Z')

const CHROME =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36'
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1'
const DESKTOP = { userAgent: CHROME, country: 'DE', referrer: 'https://news.example/item' }
const MOBILE = { userAgent: IPHONE, country: 'JP' }
const BOT = { userAgent: 'Googlebot/2.1 (+http://www.google.com/bot.html)' }

const LINKS = [
  { alias: 'promo' },
  { alias: 'promo', domain: ADDITIONAL_DOMAIN, owner: 'bob' },
  { alias: 'promo', domain: REMOVED_DOMAIN, owner: 'eve' },
  {
    alias: 'Settings',
    title: 'Grüße, "世界" 🎉\nsecond line',
    tags: ['launch', 'a|b', 'größe'],
    startsAt: '2026-01-01T00:00:00Z',
    expiresAt: '2126-01-01T00:00:00Z',
    maxClicks: 1_000,
    fallbackUrl: getUrl('fallback'),
    forwardQuery: true,
    redirectStatus: 307,
  },
  { alias: 'status-301', redirectStatus: 301, tags: ['launch'] },
  { alias: 'status-308', redirectStatus: 308 },
  { alias: 'scheduled', startsAt: '2126-01-01T00:00:00Z' },
  { alias: 'expired', ttlSeconds: 3_600 },
  { alias: 'expired-fallback', ttlSeconds: 3_600, fallbackUrl: getUrl('fallback') },
  { alias: 'expiring', expiresAt: '2026-02-03T00:00:00Z' },
  { alias: 'limited', maxClicks: 5 },
  { alias: 'used-up', maxClicks: 1 },
  { alias: 'owner-disabled' },
  { alias: 'admin-disabled' },
  { alias: 'edited' },
  { alias: 'deleted', maxClicks: 100 },
  { alias: 'limited', domain: ADDITIONAL_DOMAIN, maxClicks: 5 },
  { alias: 'deleted', domain: DELETED_LINKS_DOMAIN },
]

export const DELETED_LINKS = [
  { code: 'deleted' },
  { code: 'limited', domain: ADDITIONAL_DOMAIN },
  { code: 'deleted', domain: DELETED_LINKS_DOMAIN },
]

async function visit(links, code, count, visitor) {
  for (let i = 0; i < count; i++) await links.resolve(code, visitor)
}

async function createLinks(links, advanceClock) {
  for (const { owner = 'ada', ...fields } of LINKS) {
    advanceClock()
    await links.shorten(getUrl(`${owner}/${fields.alias}`), { owner, ...fields })
  }
  const imported = { code: 'Docs/ü 1', url: getUrl('imported'), owner: 'bob', createdAt: 1e12 }
  await links.transfer.importer()([{ ...imported, clicks: 70, botClicks: 7 }])
  await links.disable('owner-disabled', { owner: 'ada' })
  await links.disable('admin-disabled', ADMIN)
  await links.update('edited', { url: getUrl('second'), owner: 'bob', tags: ['edited'] }, ADMIN)
}

async function createKeys(links, advanceClock) {
  const secrets = { admin: (await links.keys.createFirstAdmin()).key }
  for (const [name, scopes] of [['default'], ['read-only', ['read']], ['revoked']]) {
    advanceClock()
    const { id, key } = await links.keys.create({ owner: 'ada', name, scopes })
    secrets[name] = key
    if (name === 'revoked') await links.keys.revoke(id)
  }
  return secrets
}

async function setPreferences(notifier) {
  await notifier.setPreferences('ada', {
    webhook: { url: 'https://hooks.example/ada', secret: `whsec_${btoa('x'.repeat(24))}` },
    events: ['link.milestone', 'link.used-up', 'link.expiring', 'order.*'],
  })
  await notifier.setPreferences('bob', {
    sms: '+15555550100',
    email: 'bob@example.com',
    fallback: { sms: 'email' },
    events: ['link.deleted', 'link.updated', 'order.*'],
    language: 'de',
    quietHours: { start: '22:00', end: '07:00', timeZone: 'Europe/Berlin' },
  })
}

const createOrderEvent = (id, owner) => ({ id, owner, type: 'order.shipped', data: { order: id } })

/** Leaves deliveries that are sent, failed and waiting for a retry, and five announcements. */
async function sendNotifications(notifier) {
  const waitForAttempts = (count) =>
    waitUntil(`${count} deliveries have an attempt`, async () => {
      const { items } = await notifier.deliveries()
      return items.filter(({ attempts }) => attempts.length > 0).length === count
    })
  for (const id of ['sent', 'failed']) await notifier.publish(createOrderEvent(id, 'ada'))
  notifier.start()
  await waitForAttempts(7)
  // Last, because `retryAfterMs` pauses every message for the provider.
  await notifier.publish(createOrderEvent('retried', 'ada'))
  await waitForAttempts(8)
}

/** Fills an empty store, and leaves work pending in it. Returns the secrets of its API keys. */
export async function populateStore(target) {
  const { surehop, openClickStream } = target
  let now = FIRST_DAY
  // Distinct creation times give lists one order.
  const advanceClock = () => {
    now += 1_000
  }
  const defaults = {
    clock: () => now,
    domains: [ADDITIONAL_DOMAIN, REMOVED_DOMAIN, DELETED_LINKS_DOMAIN],
  }
  const open = (options) => openInstance(target, { ...defaults, ...options })
  let secrets

  for (const [name, generator] of Object.entries(GENERATORS)) {
    await using instance = await open({ generator })
    for (const index of [1, 2]) {
      advanceClock()
      await instance.links.shorten(getUrl(`${name}/${index}`), { owner: name })
    }
  }

  {
    await using instance = await open({
      send({ eventId }) {
        if (eventId !== 'failed' && eventId !== 'retried') return
        const details = eventId === 'failed' ? { permanent: true } : { retryAfterMs: 2_000 }
        throw new surehop.DeliveryError('The provider rejected the message.', details)
      },
    })
    const { links, notifier } = instance
    await createLinks(links, advanceClock)
    secrets = await createKeys(links, advanceClock)
    await setPreferences(notifier)
    await visit(links, 'promo', 60, DESKTOP)
    await visit(links, 'promo', 4, BOT)
    await visit(links, 'deleted', 60, DESKTOP)
    await links.flush()

    now = LAST_DAY
    await visit(links, 'promo', 40, MOBILE)
    await visit(links, 'deleted', 40, MOBILE)
    await visit(links, 'deleted', 1, { ...MOBILE, host: DELETED_LINKS_DOMAIN })
    await visit(links, 'deleted', 2, { ...BOT, host: DELETED_LINKS_DOMAIN })
    await visit(links, 'promo', 3, { ...MOBILE, host: ADDITIONAL_DOMAIN })
    await visit(links, 'promo', 2, { ...MOBILE, host: REMOVED_DOMAIN })
    await visit(links, 'limited', 3, DESKTOP)
    await visit(links, 'limited', 1, { ...DESKTOP, host: ADDITIONAL_DOMAIN })
    await visit(links, 'used-up', 1, DESKTOP)
    await links.flush()
    await sendNotifications(notifier)
  }

  {
    const openClickSink = (store) => ({ ...store.clicks, foldedElsewhere: true })
    await using instance = await open({ openClickSink })
    const { store, links, notifier } = instance
    await visit(links, 'promo', 5, DESKTOP)
    await links.flush()
    // An aggregation round whose instance crashed, and a batch that no round has taken.
    await store.clicks.days.beginFold(now)
    await visit(links, 'settings', 6, MOBILE)
    await visit(links, 'settings', 1, BOT)

    for (const ref of DELETED_LINKS) await links.delete(ref, ADMIN)
    for (const idempotencyKey of ['kept', 'deleted']) {
      advanceClock()
      const link = await links.shorten(getUrl(idempotencyKey), { owner: 'bob', idempotencyKey })
      if (idempotencyKey === 'deleted') await links.delete(link.code, ADMIN)
    }
    advanceClock()
    await links.shorten(getUrl('reused'), { owner: 'ada', reuse: true })
    await links.update('edited', { title: 'Third version' }, ADMIN)
    await notifier.publish(createOrderEvent('queued', 'bob'))
    await notifier.broadcast({ id: 'broadcast', type: 'order.recalled', data: { lot: 7 } })
  }

  {
    let stream
    const controller = new AbortController()
    const openClickSink = async (store) => {
      // A worker that stores its first batch, and crashes before it acknowledges that batch.
      async function write(batch) {
        await store.clicks.write(batch)
        controller.abort()
        throw new Error('The worker crashed.')
      }
      stream = await openClickStream({ ...store.clicks, write })
      return stream
    }
    await using instance = await open({ openClickSink })
    const { links } = instance
    await visit(links, 'status-301', 7, DESKTOP)
    await links.flush()
    await stream.drain({ signal: controller.signal, onError() {} })
    await visit(links, 'status-301', 2, MOBILE)
    await visit(links, 'promo', 8, { ...DESKTOP, host: ADDITIONAL_DOMAIN })
    await visit(links, 'promo', 1, { ...BOT, host: ADDITIONAL_DOMAIN })
  }
  return secrets
}
