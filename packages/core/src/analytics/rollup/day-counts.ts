import { z } from 'zod'
import { createBoundedArraySchema, createLabelSchema } from '../../runtime/validation.ts'
import { OTHER } from '../ingest/visitor.ts'

export const BREAKDOWNS = ['countries', 'referrers', 'devices', 'browsers'] as const

/**
 * Per link and day. The Referer header is arbitrary client input, so its cardinality is unbounded.
 */
const MAX_REFERRERS = 50

/** Alternating names and click counts, which is compact to store and fast to parse. */
export type Breakdown = (string | number)[]

/** The stored JSON format. The breakdowns exclude bots. */
export type DayCounts = [clicks: number, botClicks: number, ...breakdowns: Breakdown[]]

/** Every pair of letters can be a country code. */
const MAX_BREAKDOWN_NAMES = 1_024

const countSchema = z.int().min(0)
const breakdownSchema = createBoundedArraySchema(
  createLabelSchema(300).or(countSchema),
  2 * MAX_BREAKDOWN_NAMES,
).refine(
  (items) =>
    items.length % 2 === 0 &&
    items.every((item, i) => (typeof item === 'string') === (i % 2 === 0)),
)

/** Validates imported counts, so that aggregation can add to them. */
export const dayCountsSchema = z.tuple([
  countSchema,
  countSchema,
  breakdownSchema,
  breakdownSchema,
  breakdownSchema,
  breakdownSchema,
])

export function createEmptyCounts(): DayCounts {
  return [0, 0, [], [], [], []]
}

function addToBreakdown(breakdown: Breakdown, name: string, clicks: number): void {
  const index = breakdown.indexOf(name)
  if (index < 0) breakdown.push(name, clicks)
  else (breakdown[index + 1] as number) += clicks
}

function toEntries(breakdown: Breakdown): [name: string, clicks: number][] {
  return Array.from({ length: breakdown.length / 2 }, (_, i) => [
    breakdown[2 * i] as string,
    breakdown[2 * i + 1] as number,
  ])
}

/**
 * Keeps the top referrers by clicks and sums the rest as `other`, so one that becomes popular late
 * in the day is still listed.
 */
export function capReferrers(referrers: Breakdown): Breakdown {
  if (referrers.length <= 2 * MAX_REFERRERS) return referrers
  const ranked = toEntries(referrers).sort((a, b) => b[1] - a[1])
  const capped = ranked.slice(0, MAX_REFERRERS - 1).flat()
  const remainingClicks = ranked
    .slice(MAX_REFERRERS - 1)
    .reduce((sum, [, clicks]) => sum + clicks, 0)
  addToBreakdown(capped, OTHER, remainingClicks)
  return capped
}
