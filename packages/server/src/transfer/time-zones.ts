const QUARTER_HOUR_MS = 900_000
const MAX_CACHED_OFFSETS = 100_000

/** Converts a UTC offset such as -04:30 to milliseconds. */
export function toOffsetMs(sign = '+', hours = '0', minutes = '0'): number {
  return (sign === '-' ? -60_000 : 60_000) * (60 * Number(hours) + Number(minutes))
}

/** Returns a converter from local time in `timeZone`, encoded as if it were UTC, to epoch time. */
export function createLocalTimeConverter(timeZone: string): (localTime: number) => number {
  // Not Temporal, which a Node built on the system's ICU lacks, as Homebrew's does.
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
  // Cached because formatting is slow. Offsets change only at multiples of 15 minutes.
  const offsets = new Map<number, number>()
  function getOffsetMs(time: number): number {
    const quarter = Math.floor(time / QUARTER_HOUR_MS)
    let offset = offsets.get(quarter)
    if (offset === undefined) {
      const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? []
      offset = toOffsetMs(sign, hours, minutes)
      if (offsets.size > MAX_CACHED_OFFSETS) offsets.clear()
      offsets.set(quarter, offset)
    }
    return offset
  }
  return (localTime) => localTime - getOffsetMs(localTime - getOffsetMs(localTime))
}
