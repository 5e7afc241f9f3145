import { DAY_MS } from '../../runtime/time-units.ts'
import { type ClickAccumulator, EVENT_WORDS } from './click-accumulator.ts'
import { AGENTS, type Agent } from './visitor.ts'

export const MAX_PACKED_EVENTS = 200_000

/**
 * The events of one batch, before aggregation. It includes the lookup table for every index, so any
 * release can read it.
 */
export interface PackedEvents {
  keys: string[]
  agents: readonly Agent[]
  referrers: string[]
  firstDay: number
  /** Two words per event: link index + (days since `firstDay`) * 2^20, then the packed details. */
  words: Int32Array
}

export const unpackLinkIndex = (word: number): number => word & 0xfffff
export const unpackDayOffset = (word: number): number => word >> 20

/**
 * Returns three lines: a JSON header, the words in base64, and tab-separated keys. No key contains
 * a tab.
 */
export function packEvents(accumulator: ClickAccumulator, from: number): string {
  const allKeys = accumulator.links.keys
  const eventCount = Math.min(MAX_PACKED_EVENTS, accumulator.eventCount - from)
  const firstDay = Math.floor(accumulator.startTime / DAY_MS)
  const msSinceMidnight = accumulator.startTime - firstDay * DAY_MS
  const keys: string[] = []
  const batchIndexes = new Int32Array(allKeys.length)
  const words = new Int32Array(2 * eventCount)
  for (let event = 0; event < eventCount; event++) {
    const wordIndex = (from + event) * EVENT_WORDS
    const linkIndex = accumulator.words[wordIndex] as number
    batchIndexes[linkIndex] ||= keys.push(allKeys[linkIndex] as string)
    const dayOffset = Math.floor(
      (msSinceMidnight + (accumulator.words[wordIndex + 2] as number)) / DAY_MS,
    )
    words[2 * event] = ((batchIndexes[linkIndex] as number) - 1) | (dayOffset << 20)
    words[2 * event + 1] = accumulator.words[wordIndex + 1] as number
  }
  const agents = AGENTS.map(({ bot, device, browser }) => (bot ? 0 : [device, browser]))
  const header = JSON.stringify({ agents, referrers: accumulator.referrers.hosts, firstDay })
  return `${header}\n${Buffer.from(words.buffer).toString('base64')}\n${keys.join('\t')}`
}

export function unpackEvents(text: string): PackedEvents {
  const [headerLine = '', wordsLine = '', keysLine = ''] = text.split('\n')
  const header = JSON.parse(headerLine)
  const agents = (header.agents as (0 | [string, string])[]).map((agent) =>
    agent ? { bot: false, device: agent[0], browser: agent[1] } : (AGENTS[0] as Agent),
  )
  const words = new Int32Array(Buffer.byteLength(wordsLine, 'base64') / 4)
  Buffer.from(words.buffer).write(wordsLine, 'base64')
  return { ...header, agents, words, keys: keysLine.split('\t') }
}
