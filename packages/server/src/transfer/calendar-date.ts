import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { createParseError, type ReadOptions } from './options.ts'

const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
]
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i

type CalendarDate = [year: number, month: number, day: number]

/** A two-digit year is in the range 1969 to 2068. */
function parseYear(text: string): number {
  return text.length > 2 ? Number(text) : 1969 + ((Number(text) + 31) % 100)
}

/** From 1 to 12, or 0 if it names no month. */
function parseMonthName(name: string): number {
  if (name.length < 3) return 0
  return 1 + MONTHS.findIndex((month) => month.startsWith(name.toLowerCase()))
}

function parseOrdinal(text: string): number {
  return Number(text.replace(/(?<=\d)(st|nd|rd|th)$/i, ''))
}

function splitDateFields(text: string): string[] {
  if (/^\d{8}$/.test(text)) return [text.slice(0, 4), text.slice(4, 6), text.slice(6)]
  return text
    .replace(WEEKDAY, '')
    .split(/[-/., ]+/)
    .filter(Boolean)
}

/** For a date of three numbers that does not start with a full year. Throws if it is ambiguous. */
function isDayFirst(text: string, first: number, second: number, options: ReadOptions): boolean {
  const { dateOrder, formatOption } = options
  if (dateOrder) return dateOrder === 'dmy'
  const createAmbiguityError = (problem: string): Error =>
    createParseError(
      `${quoteInput(text)} ${problem} ${formatOption('dateOrder', 'dmy')} or ${formatOption('dateOrder', 'mdy')}`,
    )
  if (/^\d\d-\d\d-\d\d$/.test(text)) {
    throw createAmbiguityError(
      'could start or end with its year. Write the year in full, or if it comes last, give',
    )
  }
  // Only day-first countries write dates with dots.
  if (first > 12 || first === second || text.includes('.')) return true
  if (second > 12) return false
  throw createAmbiguityError('could be day first or month first. Say which with')
}

function parseCalendarDate(text: string, options: ReadOptions): CalendarDate | undefined {
  const [a = '', b = '', c, extra] = splitDateFields(text)
  if (!c || extra) return undefined
  if (/^\d{4}$/.test(a)) return [Number(a), parseMonthName(b) || Number(b), Number(c)]
  if (!/^(\d\d){1,2}$/.test(c)) return undefined
  const year = parseYear(c)
  if (parseMonthName(a)) return [year, parseMonthName(a), parseOrdinal(b)]
  if (parseMonthName(b)) return [year, parseMonthName(b), parseOrdinal(a)]
  const [first, second] = [Number(a), Number(b)]
  if (Number.isNaN(first + second)) return undefined
  return isDayFirst(text, first, second, options) ? [year, second, first] : [year, first, second]
}

/** Parses a date without a time to its UTC midnight, in epoch milliseconds. NaN if invalid. */
export function parseUtcMidnight(text: string, options: ReadOptions): number {
  const [year = 0, month = 0, day = 0] = parseCalendarDate(text, options) ?? []
  // Date.UTC overflows an out-of-range day or month into the next month or year.
  const midnight = new Date(Date.UTC(year, month - 1, day))
  const isValidDate = midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === day
  return isValidDate ? midnight.getTime() : Number.NaN
}
