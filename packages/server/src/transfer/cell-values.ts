import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { createParseError } from './options.ts'

/** Counts are integers, so punctuation before three digits is a thousands separator. */
export function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  const digits = /^(\d+|\d{1,3}(?:[.,'’\s]\d{3})+)(?:[.,]0{1,2})?$/.exec(text)?.[1]
  if (digits) return Number(digits.replace(/\D/g, ''))
  if (/^\d(\.\d+)?e\+?\d+$/i.test(text) && Number.isInteger(Number(text))) return Number(text)
  throw createParseError(`${quoteInput(text)} is not a whole number`)
}

export function parseBoolean(text: string): boolean {
  if (/^(true|yes|y|t|1|on|wahr|vrai)$/i.test(text)) return true
  if (/^(false|no|n|f|off|falsch|faux)$/i.test(text)) return false
  throw createParseError(`${quoteInput(text)} is neither true nor false`)
}

export function parsePath(text: string): string {
  const path = text.replace(/^\/|\/$/g, '')
  try {
    return path.includes('%') ? decodeURIComponent(path) : path
  } catch {
    return path
  }
}

/** The scheme may be missing. */
export function parseShortUrl(text: string): { code: string; domain: string } {
  const url = URL.parse(text.includes('://') ? text : `https://${text}`)
  if (!url || url.pathname === '/') {
    throw createParseError(`${quoteInput(text)} is not a short link with a code`)
  }
  return { code: parsePath(url.pathname), domain: url.host }
}
