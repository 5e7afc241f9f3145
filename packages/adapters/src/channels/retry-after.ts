const MAX_WAIT_MS = 24 * 60 * 60 * 1000

/**
 * Parses seconds or an HTTP date into ms. Capped at one day, so a host cannot defer a job forever.
 */
export function parseRetryAfter(header: string | undefined, now: number): number | undefined {
  const text = header?.trim() ?? ''
  if (/^\d+$/.test(text)) return Math.min(Number(text) * 1000, MAX_WAIT_MS)
  // Date.parse finds a date in almost anything, and reads the zoneless asctime form as local time.
  if (!/^(Mon|Tue|Wed|Thu|Fri|Sat|Sun)/.test(text)) return undefined
  const time = Date.parse(text.endsWith('GMT') ? text : `${text} GMT`)
  if (Number.isNaN(time)) return undefined
  return Math.min(Math.max(time - now, 0), MAX_WAIT_MS)
}
