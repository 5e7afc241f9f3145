import Bowser from 'bowser'
import { isbot } from 'isbot'
import { LRUCache } from 'lru-cache'

export interface Visitor {
  /** A `HEAD` request is resolved like any other, and never counted. */
  method?: string
  /**
   * An empty string counts as a bot, since browsers always send one. If omitted, the visitor counts
   * as human.
   */
  userAgent?: string
  /** Only its host is stored. */
  referrer?: string
  /** Used only to look up the country, and never stored. */
  address?: string
  /** A two-letter country code, if the caller already has it. */
  country?: string
  /** The request's Host header, which selects the short domain. */
  host?: string
  /**
   * The raw request target, after any mount prefix. It distinguishes a link's canonical URL from
   * variants.
   */
  path?: string
  /** The raw query of the request, for links that forward it. */
  query?: string
}

/** The stored classification of a user agent. An index into `AGENTS` fits in one byte. */
export interface Agent {
  bot: boolean
  device: string
  browser: string
}

export const UNKNOWN = 'unknown'
export const OTHER = 'other'

const DEVICES = [UNKNOWN, 'desktop', 'mobile', 'tablet', 'tv']
/**
 * Maps Bowser's names to reported names. Any other is `other`, since a user agent is arbitrary
 * text.
 */
const BROWSER_NAMES = new Map([
  ...[
    'Chrome',
    'Safari',
    'Firefox',
    'Opera',
    'Brave',
    'Vivaldi',
    'DuckDuckGo',
    'WeChat',
    'UC Browser',
    'Internet Explorer',
    'Android Browser',
    'Yandex Browser',
  ].map((name) => [name, name] as const),
  ['Chromium', 'Chrome'],
  ['Microsoft Edge', 'Edge'],
  ['Samsung Internet for Android', 'Samsung Internet'],
  ['Google Search', 'Google app'],
])
const BROWSERS = [UNKNOWN, OTHER, ...new Set(BROWSER_NAMES.values())]

export const BOT = 0
const UNKNOWN_PERSON = 1

export const AGENTS: readonly Agent[] = [
  { bot: true, device: UNKNOWN, browser: UNKNOWN },
  ...DEVICES.flatMap((device) => BROWSERS.map((browser) => ({ bot: false, device, browser }))),
]

const MAX_USER_AGENT_LENGTH = 512

function classifyUserAgent(userAgent: string): number {
  if (isbot(userAgent)) return BOT
  const parser = Bowser.getParser(userAgent, true)
  const device = Math.max(0, DEVICES.indexOf(parser.getPlatformType()))
  const browser = BROWSERS.indexOf(BROWSER_NAMES.get(parser.getBrowserName()) ?? OTHER)
  return UNKNOWN_PERSON + device * BROWSERS.length + browser
}

/**
 * Classification costs more than the rest of a redirect, so results are cached, in at most about 3
 * MB.
 */
export class AgentClassifier {
  readonly #cache = new LRUCache<string, number>({
    max: 10_000,
    maxSize: 2_000_000,
    sizeCalculation: (_, userAgent) => userAgent.length,
  })

  /** An index into `AGENTS`. */
  classifyVisitor(visitor: Visitor | undefined): number {
    const userAgent = visitor?.userAgent
    if (typeof userAgent !== 'string') return UNKNOWN_PERSON
    if (userAgent === '') return BOT
    // A sliced string retains its parent in memory, so a long user agent is not cached.
    if (userAgent.length > MAX_USER_AGENT_LENGTH) {
      return classifyUserAgent(userAgent.slice(0, MAX_USER_AGENT_LENGTH))
    }
    let agent = this.#cache.get(userAgent)
    if (agent === undefined) {
      agent = classifyUserAgent(userAgent)
      this.#cache.set(userAgent, agent)
    }
    return agent
  }
}
