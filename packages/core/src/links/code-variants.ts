import type { LinkRecord } from '../storage/link-record.ts'

// "?" cannot occur in a URL path, so keys use it to separate the code from the namespace.
const POSSIBLE_CODE = /^[^?\p{Cc}\p{Cs}]{1,128}$/u
const PLAIN_CODE = /^[\w-]{1,128}$/
const MAX_INPUT_LENGTH = 160
// Punctuation that prose or a chat app appends to a URL. "-" and "_" may be part of the code.
const TRAILING_PUNCTUATION = /(?:(?![-_])[\s\p{P}\p{Cf}>`|~])+$/u

/** False for text that cannot be a stored code. Some stores would reject it even in a query. */
export function isPossibleCode(text: string): boolean {
  return typeof text === 'string' && POSSIBLE_CODE.test(text)
}

/** A key to look up. If `isLowerCased`, it matches only a link that ignores case. */
interface CodeVariant {
  key: string
  isLowerCased: boolean
}

function listCodeVariants(input: string, trim: boolean): CodeVariant[] {
  if (typeof input !== 'string' || input.length > MAX_INPUT_LENGTH) return []
  if (PLAIN_CODE.test(input)) {
    const key = input.toLowerCase()
    return key === input ? [] : [{ key, isLowerCased: true }]
  }
  const forms = trim
    ? [input, input.replace(/\/$/, ''), input.replace(TRAILING_PUNCTUATION, '')]
    : [input]
  const keys = new Set([...forms, ...forms.map((form) => form.toLowerCase())])
  keys.delete(input)
  return [...keys]
    .filter(isPossibleCode)
    .map((key) => ({ key, isLowerCased: !forms.includes(key) }))
}

/**
 * Fallback lookup for an `input` with no exact match: without trailing punctuation if `trim` is
 * set, and then in lower case.
 */
export async function findByCodeVariant<Found extends Pick<LinkRecord, 'ignoresCase'>>(
  input: string,
  trim: boolean,
  read: (key: string) => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  for (const { key, isLowerCased } of listCodeVariants(input, trim)) {
    const found = await read(key)
    if (found && (!isLowerCased || found.ignoresCase)) return found
  }
  return undefined
}
