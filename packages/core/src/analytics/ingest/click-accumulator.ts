import { decodeCountry } from './country.ts'
import { LinkCounts } from './link-counts.ts'
import { Referrers } from './referrers.ts'
import { AGENTS, type Agent, BOT } from './visitor.ts'

export interface ClickEvent extends Agent {
  code: string
  domain: string | null
  /** Milliseconds since the Unix epoch. */
  time: number
  /** Two letters, or `unknown`. */
  country: string
  /** A host without "www.", or `direct`, `unknown` or `other`. */
  referrer: string
}

export type KeyDescriber = (key: string) => Pick<ClickEvent, 'code' | 'domain'>

/** An event is three 32-bit words: link index; packed agent, country and referrer; time offset. */
export const EVENT_WORDS = 3
export const unpackAgent = (details: number): number => details & 0xff
export const unpackCountry = (details: number): number => (details >> 8) & 0x3ff
export const unpackReferrer = (details: number): number => details >>> 18

/** 48 MB, reached only in an outage. Further clicks are counted, but their events are dropped. */
const MAX_EVENTS = 4_000_000

/** The clicks since the last flush. Adding one costs two lookups and a few stores. */
export class ClickAccumulator {
  readonly links = new LinkCounts()
  readonly referrers = new Referrers()
  /** The time of the first click. Events store their time as an offset from it. */
  startTime = 0
  words: Int32Array = new Int32Array(64 * EVENT_WORDS)
  eventCount = 0
  clickCount = 0

  /** Returns false and counts nothing if `key` is new and there are already `maxLinks` links. */
  add(
    key: string,
    agent: number,
    country: number,
    referrer: string | undefined,
    now: number,
    maxLinks: number,
  ): boolean {
    const { links } = this
    if (links.keys.length >= maxLinks && links.findIndex(key) < 0) return false
    const linkIndex = links.addClick(key, agent === BOT)
    if (this.clickCount++ === 0) this.startTime = now

    const offset = now - this.startTime
    if (this.eventCount === MAX_EVENTS || (offset | 0) !== offset) return true
    const wordIndex = this.eventCount++ * EVENT_WORDS
    if (wordIndex === this.words.length) this.#grow()
    this.words[wordIndex] = linkIndex
    this.words[wordIndex + 1] = agent | (country << 8) | (this.referrers.getIndex(referrer) << 18)
    this.words[wordIndex + 2] = offset
    return true
  }

  toEvents(from: number, to: number, describeKey: KeyDescriber): ClickEvent[] {
    const { keys } = this.links
    return Array.from({ length: Math.min(to, this.eventCount) - from }, (_, i) => {
      const [linkIndex = 0, details = 0, offset = 0] = this.words.subarray((from + i) * EVENT_WORDS)
      return {
        ...describeKey(keys[linkIndex] as string),
        time: this.startTime + offset,
        country: decodeCountry(unpackCountry(details)),
        referrer: this.referrers.hosts[unpackReferrer(details)] as string,
        ...(AGENTS[unpackAgent(details)] as Agent),
      }
    })
  }

  #grow(): void {
    const grownWords = new Int32Array(Math.min(4 * this.words.length, MAX_EVENTS * EVENT_WORDS))
    grownWords.set(this.words)
    this.words = grownWords
  }
}
