import { type ClickCounts, type ClickSink, sumClicks } from './click-sink.ts'
import { createMemoryDays, type MemoryDays } from './memory-days.ts'

/** An in-memory click sink. Its totals are lost when the process exits. */
export function createMemoryClicks(days: MemoryDays = createMemoryDays()): ClickSink {
  const totals = new Map<string, ClickCounts>()
  const sequences = new Map<string, number>()
  return {
    days,
    async write({ writer, sequence, links, events }) {
      if (sequence <= (sequences.get(writer) ?? 0)) return
      sequences.set(writer, sequence)
      if (events) days.addEvents(events)
      for (const link of links) totals.set(link.key, sumClicks(totals.get(link.key), link))
    },
    async raise(links) {
      for (const { key, clicks, botClicks } of links) {
        const stored = sumClicks(totals.get(key))
        totals.set(key, {
          clicks: Math.max(stored.clicks, clicks),
          botClicks: Math.max(stored.botClicks, botClicks),
        })
      }
    },
    async delete(keys) {
      for (const key of keys) {
        totals.delete(key)
        days.delete(key)
      }
    },
    totals: async (keys) => keys.map((key) => sumClicks(totals.get(key))),
  }
}
