/** Truncates to `length` UTF-16 units, with an ellipsis. Never splits a surrogate pair. */
export function truncateText(text: string, length: number): string {
  if (text.length <= length) return text
  const prefix = text.slice(0, Math.max(length - 1, 0)).replace(/[\uD800-\uDBFF]$/, '')
  return `${prefix}…`
}
