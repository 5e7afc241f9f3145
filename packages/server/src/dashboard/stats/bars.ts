import type { Count } from '../api/types.ts'

const DAY_MS = 86_400_000
const MAX_BARS = 366
const DAY_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' })

export interface Bar {
  label: string
  clicks: number
}

/** The API's days are UTC, and so are these. */
export function getDateDaysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10)
}

/** A bar for each day up to today, the empty ones too. Beyond a year, bars hold whole weeks. */
export function toBars(days: Count[], from: string | undefined): Bar[] {
  const first = Date.parse(from ?? days[0]?.name ?? getDateDaysAgo(0))
  // The server's clock may be ahead of this one.
  const last = Math.max(
    Date.parse(getDateDaysAgo(0)),
    Date.parse(days.at(-1)?.name ?? getDateDaysAgo(0)),
  )
  const start = Math.min(first, last - 6 * DAY_MS)
  const dayCount = (last - start) / DAY_MS + 1
  const daysPerBar = dayCount <= MAX_BARS ? 1 : 7 * Math.ceil(dayCount / 7 / MAX_BARS)
  const bars = Array.from({ length: Math.ceil(dayCount / daysPerBar) }, (_, index) => {
    const begin = start + index * daysPerBar * DAY_MS
    const end = Math.min(last, begin + (daysPerBar - 1) * DAY_MS)
    return { label: DAY_FORMAT.formatRange(begin, end), clicks: 0 }
  })
  for (const { name, clicks } of days) {
    const bar = bars[Math.floor((Date.parse(name) - start) / DAY_MS / daysPerBar)]
    if (bar) bar.clicks += clicks
  }
  return bars
}

/** Returns a round maximum for the y axis, whose half is also an integer. */
export function getAxisMaximum(bars: Bar[]): number {
  const half = Math.max(2, ...bars.map(({ clicks }) => clicks)) / 2
  const step = Math.max(1, 10 ** Math.floor(Math.log10(half)) / 2)
  return 2 * Math.ceil(half / step) * step
}
