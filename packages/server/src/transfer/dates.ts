import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { parseUtcMidnight } from './calendar-date.ts'
import { createParseError, type ReadOptions } from './options.ts'
import { splitTime } from './time-of-day.ts'
import { createLocalTimeConverter } from './time-zones.ts'

/** Up to the 28th only, because Date.parse turns 30 February into a day in March. */
const ISO = /^\d{4}-\d\d-(?:[01]\d|2[0-8])T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30)
const SPREADSHEET_DAYS = /^\d{5}([.,]\d+)?$/
const UNIX_SECONDS = /^\d{9,11}(\.\d+)?$/
const UNIX_MILLISECONDS = /^\d{12,14}$/
/** Such as 20250304050607. As milliseconds, these would be in 1976 or 2611. */
const COMPACT = /^(20\d{6})T?(\d\d)(\d\d)(\d\d)?$/

/**
 * Returns a parser from date text to epoch milliseconds. It throws on invalid or ambiguous text.
 */
export function createDateParser(options: ReadOptions): (text: string) => number {
  const localToUtc = options.timeZone
    ? createLocalTimeConverter(options.timeZone)
    : (localTime: number): number => localTime

  function parseFormattedDate(text: string): number {
    const { day, sinceMidnightMs, offsetMs } = splitTime(text)
    const localTime = parseUtcMidnight(day, options) + sinceMidnightMs
    if (Number.isNaN(localTime)) return localTime
    return offsetMs === undefined ? localToUtc(localTime) : localTime - offsetMs
  }

  function parseDate(text: string): number {
    if (ISO.test(text)) return Date.parse(text)
    if (SPREADSHEET_DAYS.test(text)) {
      const seconds = Math.round(Number(text.replace(',', '.')) * 86_400)
      return localToUtc(SPREADSHEET_EPOCH + seconds * 1_000)
    }
    if (UNIX_SECONDS.test(text)) return Math.round(Number(text) * 1_000)
    const [, day, hour, minute, second = '00'] = COMPACT.exec(text) ?? []
    if (day) return parseFormattedDate(`${day} ${hour}:${minute}:${second}`)
    return UNIX_MILLISECONDS.test(text) ? Number(text) : parseFormattedDate(text)
  }

  return (text) => {
    const time = parseDate(text.replace(/\s/g, ' '))
    if (time >= 0 && time < Date.UTC(10_000, 0)) return time
    throw createParseError(
      `${quoteInput(text)} is not a date that we can read. Write it like 2025-03-04 05:06:07`,
    )
  }
}
