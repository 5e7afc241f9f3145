const NUMBER_FORMAT = new Intl.NumberFormat()
const PERCENT_FORMAT = new Intl.NumberFormat(undefined, { style: 'percent' })
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })
const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

export const formatNumber = (value: number): string => NUMBER_FORMAT.format(value)
export const formatDate = (time: string): string => DATE_FORMAT.format(new Date(time))
export const formatTime = (time: string): string => TIME_FORMAT.format(new Date(time))

export function formatPercent(ratio: number): string {
  return ratio > 0 && ratio < 0.005
    ? `<${PERCENT_FORMAT.format(0.01)}`
    : PERCENT_FORMAT.format(ratio)
}

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`
}

export function stripScheme(url: string): string {
  return url.replace(/^https?:\/\//, '')
}
