import { toOffsetMs } from './time-zones.ts'

const TIME_AT_END = new RegExp(
  [
    /(?:T|,? +(?:at +)?)/,
    /(?<hour>\d{1,2})[:.](?<minute>\d\d)(?:[:.](?<second>\d\d)(?:[.,](?<fraction>\d+))?)?/,
    / *(?:(?<half>[ap])\.?m\.?)?/,
    / *(?<utc>z|utc|gmt)? *(?:(?<sign>[+-])(?<zoneHours>[01]\d):?(?<zoneMinutes>[0-5]\d)?)?/,
    // The zone's name, after its offset.
    /(?: *\(.*\)| utc)?$/,
  ]
    .map((part) => part.source)
    .join(''),
  'i',
)
/** Longer than any valid date. `TIME_AT_END` is slow on a long run of spaces. */
const MAX_LENGTH = 100

interface TimeOfDay {
  /** The text before the time. */
  day: string
  /** NaN for a time such as 25:00. */
  sinceMidnightMs: number
  /** Undefined if the text has no UTC offset. */
  offsetMs?: number
}

function parseTimeOfDayMs(groups: Partial<Record<string, string>>): number {
  const { hour, minute, second = '0', fraction = '', half } = groups
  if (half?.toLowerCase() === 'a' && Number(hour) > 12) return Number.NaN
  const hours =
    half && Number(hour) <= 12
      ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0)
      : Number(hour)
  if (hours > 23 || Number(minute) > 59 || Number(second) > 60) return Number.NaN
  const seconds = (hours * 60 + Number(minute)) * 60 + Number(second)
  return seconds * 1_000 + Number(fraction.slice(0, 3).padEnd(3, '0'))
}

/** Splits `text` into its date and its time of day, which defaults to midnight. */
export function splitTime(text: string): TimeOfDay {
  const match = text.length < MAX_LENGTH ? TIME_AT_END.exec(text) : null
  if (!match?.groups) return { day: text, sinceMidnightMs: 0 }
  const { utc, sign, zoneHours, zoneMinutes } = match.groups
  return {
    day: text.slice(0, match.index),
    sinceMidnightMs: parseTimeOfDayMs(match.groups),
    offsetMs: utc || sign ? toOffsetMs(sign, zoneHours, zoneMinutes) : undefined,
  }
}
