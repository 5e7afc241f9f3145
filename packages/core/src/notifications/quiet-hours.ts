import { LRUCache } from 'lru-cache'
import { z } from 'zod'

const MINUTE_MS = 60_000
const MINUTES_PER_DAY = 1_440

const formatters = new LRUCache<string, Intl.DateTimeFormat>({
  max: 500,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short', hourCycle: 'h23' }),
})

function isTimeZone(name: string): boolean {
  try {
    return Boolean(formatters.memo(name))
  } catch {
    return false
  }
}

const timeOfDaySchema = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 22:00')

export const quietHoursSchema = z
  .strictObject({
    start: timeOfDaySchema,
    end: timeOfDaySchema,
    timeZone: z.string().max(100).refine(isTimeZone, 'must be a zone such as Europe/Berlin'),
  })
  .refine(({ start, end }) => start !== end, { path: ['end'], error: 'must differ from start' })

export type QuietHours = z.output<typeof quietHoursSchema>

const parseMinuteOfDay = (time: string): number =>
  60 * Number(time.slice(0, 2)) + Number(time.slice(3))
const getMinutesBetween = (from: number, to: number): number =>
  (to - from + MINUTES_PER_DAY) % MINUTES_PER_DAY

/**
 * Returns the time of the next check, or undefined if `now` is outside the quiet hours. A daylight
 * saving transition can end them an hour early, so with more than 60 minutes remaining the result
 * is an hour before the end.
 */
export function getQuietHoursEnd(
  { start, end, timeZone }: QuietHours,
  now: number,
): number | undefined {
  const localMinute = parseMinuteOfDay(formatters.memo(timeZone).format(now))
  const startMinute = parseMinuteOfDay(start)
  const endMinute = parseMinuteOfDay(end)
  const elapsedMinutes = getMinutesBetween(startMinute, localMinute)
  if (elapsedMinutes >= getMinutesBetween(startMinute, endMinute)) return undefined
  const remainingMinutes = getMinutesBetween(localMinute, endMinute)
  const delayMinutes = remainingMinutes > 60 ? remainingMinutes - 60 : remainingMinutes
  return now - (now % MINUTE_MS) + delayMinutes * MINUTE_MS
}
