// A value that was not measured is formatted as '', so that a table can drop an empty column.

type Formatter = (value: number | undefined) => string

function createFormatter(options: Intl.NumberFormatOptions): Formatter {
  const format = new Intl.NumberFormat('en-US', options)
  return (value) => (value !== undefined && Number.isFinite(value) ? format.format(value) : '')
}

const formatTwoDigits = createFormatter({
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
})
const formatTwoDecimals = createFormatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 })
const formatThreeDigits = createFormatter({
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
})
const formatPercent = createFormatter({ style: 'percent' })

export const formatInteger: Formatter = createFormatter({ maximumFractionDigits: 0 })
export const formatSignedPercent: Formatter = createFormatter({
  style: 'percent',
  signDisplay: 'exceptZero',
})
/** Never rounds a small fraction down to 0%. */
export const formatFraction: Formatter = createFormatter({
  style: 'percent',
  maximumSignificantDigits: 3,
})

export function formatNumber(value: number | undefined): string {
  return value && value < 100 ? formatThreeDigits(value) : formatInteger(value)
}

export function formatRatio(value: number | undefined): string {
  if (!value) return formatInteger(value)
  if (value < 0.1) return formatTwoDigits(value)
  return value < 10 ? formatTwoDecimals(value) : formatNumber(value)
}

export function formatSpread(value: number | undefined): string {
  const text = formatPercent(value)
  return text && `±${text}`
}

interface TimeUnit {
  symbol: 'ms' | 'µs'
  /** Formats a time in milliseconds in this unit, without the symbol. */
  format: Formatter
}

/** Selects one unit for all times in a table, so that its columns are comparable. */
export function selectTimeUnit(milliseconds: number[]): TimeUnit {
  const hasShortTimes = milliseconds.some((time) => time > 0 && time < 0.1)
  const hasLongTimes = milliseconds.some((time) => time >= 100)
  if (hasLongTimes || !hasShortTimes) return { symbol: 'ms', format: formatThreeDigits }
  return { symbol: 'µs', format: (time) => formatThreeDigits(time && time * 1000) }
}
