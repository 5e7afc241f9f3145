import { z } from 'zod'
import { DAY_MS } from '../../runtime/time-units.ts'
import type { ClickCounts } from '../../storage/click-sink.ts'
import type { DayRow } from '../../storage/day-store.ts'
import { OTHER } from '../ingest/visitor.ts'
import { BREAKDOWNS, type DayCounts } from '../rollup/day-counts.ts'

export interface Count {
  name: string
  clicks: number
}

/**
 * The lists exclude bots. `days` is in UTC and in date order. The other lists are sorted by clicks,
 * descending.
 */
export interface Stats extends ClickCounts, Record<'days' | (typeof BREAKDOWNS)[number], Count[]> {}

export const LAST_DAY = Date.UTC(9999, 11, 31) / DAY_MS
const MAX_NAMES = 250

const daySchema = z
  .preprocess(
    (value: string | Date) => (value instanceof Date ? String(value.toJSON()) : value),
    z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
      error: 'must be a date such as 2030-06-01, or an RFC 3339 time with an offset',
    }),
  )
  .transform((text) => Math.floor(Date.parse(text) / DAY_MS))

export const statsRangeSchema = z
  .strictObject({
    from: daySchema.optional().describe('The first UTC day to count.'),
    to: daySchema.optional().describe('The last UTC day to count.'),
  })
  .refine(({ from = 0, to = LAST_DAY }) => from <= to, { path: ['from'], error: 'is after to' })

export type StatsRange = z.input<typeof statsRangeSchema>

export function toDayRange({
  from = 0,
  to = LAST_DAY,
}: z.output<typeof statsRangeSchema>): [from: number, to: number] {
  return [Math.max(from, 0), to]
}

export function summarizeDays(rows: DayRow[]): Stats {
  const stats: Stats = {
    clicks: 0,
    botClicks: 0,
    days: [],
    countries: [],
    referrers: [],
    devices: [],
    browsers: [],
  }
  const sums = BREAKDOWNS.map(() => new Map<string, Count>())
  for (const row of rows.toSorted((a, b) => a.day - b.day)) {
    const [clicks, botClicks, ...breakdowns]: DayCounts = JSON.parse(row.counts)
    stats.clicks += clicks
    stats.botClicks += botClicks
    if (clicks > 0) {
      stats.days.push({ name: new Date(row.day * DAY_MS).toISOString().slice(0, 10), clicks })
    }
    for (const [i, breakdown] of breakdowns.entries()) {
      const sum = sums[i] as Map<string, Count>
      for (let index = 0; index < breakdown.length; index += 2) {
        const name = breakdown[index] as string
        const count = sum.get(name)
        if (count) count.clicks += breakdown[index + 1] as number
        else sum.set(name, { name, clicks: breakdown[index + 1] as number })
      }
    }
  }
  for (const [i, name] of BREAKDOWNS.entries()) {
    stats[name] = selectTopCounts([...(sums[i]?.values() ?? [])])
  }
  return stats
}

function selectTopCounts(counts: Count[]): Count[] {
  counts.sort((a, b) => b.clicks - a.clicks || (a.name < b.name ? -1 : 1))
  const remainingClicks = counts.splice(MAX_NAMES).reduce((sum, { clicks }) => sum + clicks, 0)
  const other = counts.find(({ name }) => name === OTHER)
  if (other) other.clicks += remainingClicks
  else if (remainingClicks > 0) counts.push({ name: OTHER, clicks: remainingClicks })
  return counts
}
