// The configuration that writes and reads the fixtures. A `target` is `{ surehop, openStore,
// openClickStream }`, where `surehop` is the exports of a release or of today's source.

import { setTimeout as delay } from 'node:timers/promises'

export const BASE_URL = 'https://short.test'
export const ADDITIONAL_DOMAIN = 'go.test'
/** These two have links, and are not configured when the fixtures are read. */
export const REMOVED_DOMAIN = 'removed.test'
export const DELETED_LINKS_DOMAIN = 'deleted.test:8443'

/** Every instance has an injected clock, so no expiry or retention depends on today's date. */
export const READ_TIME = Date.parse('2026-02-02T13:00:00Z')

export const ADMIN = { admin: true }
export const getUrl = (name) => `https://example.com/${name}`

export const GENERATORS = {
  random: (surehop) => surehop.randomCodes(),
  hash: (surehop) => surehop.hashCodes(),
  counter: (surehop, store, clock) => surehop.counterCodes({ store, clock, blockSize: 10 }),
  shuffled: (surehop, store, clock) => surehop.shuffledCodes({ store, clock, blockSize: 10 }),
  snowflake: (surehop, store, clock) => surehop.snowflakeCodes({ store, clock }),
  pool: (surehop, store, clock) => surehop.poolCodes({ store, clock, blockSize: 2 }),
}

export async function waitUntil(description, isDone) {
  const deadline = performance.now() + 40_000
  while (!(await isDone())) {
    if (performance.now() > deadline) {
      throw new Error(`Timed out after 40,000 ms waiting until ${description}.`)
    }
    await delay(20)
  }
}

function createChannels(send) {
  return ['webhook', 'email', 'sms'].map((name) => ({
    name,
    provider: 'recorder',
    address: (address) => address,
    send: async (message, address) => send({ channel: name, address, ...message }),
  }))
}

/** A shortener and a notifier that has not started, on a connection of their own. */
export async function openInstance({ surehop, openStore }, options = {}) {
  const { clock = () => READ_TIME, domains = [ADDITIONAL_DOMAIN], send, generator } = options
  const store = await openStore()
  const notifier = surehop.createNotifier({ store, clock, channels: createChannels(send) })
  const links = surehop.createShortener({
    store,
    clock,
    notifier,
    domains,
    baseUrl: BASE_URL,
    codes: generator?.(surehop, store, clock),
    clicks: await options.openClickSink?.(store),
    onEvent: () => {},
  })
  async function close() {
    await notifier.close()
    await links.close()
  }
  return { store, links, notifier, [Symbol.asyncDispose]: close }
}
