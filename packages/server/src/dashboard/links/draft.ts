import type { Link } from '../api/types.ts'

/**
 * A link's form values. The keys match the API's field names, so that errors map to their fields.
 */
export const EMPTY_DRAFT = {
  url: '',
  alias: '',
  domain: '',
  title: '',
  tags: '',
  startsAt: '',
  expiresAt: '',
  maxClicks: '',
  fallbackUrl: '',
  redirectStatus: '302',
  forwardQuery: false,
  reuse: false,
  owner: '',
}

export type Draft = typeof EMPTY_DRAFT
const FIELDS = Object.keys(EMPTY_DRAFT) as (keyof Draft)[]

/** Formats `time` as the value of a datetime-local input. */
function toLocalDateTime(time: string | null): string {
  if (time === null) return ''
  const date = new Date(time)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

export function toLinkDraft(link: Link): Draft {
  return {
    ...EMPTY_DRAFT,
    url: link.url,
    title: link.title ?? '',
    tags: link.tags.join(', '),
    startsAt: toLocalDateTime(link.startsAt),
    expiresAt: toLocalDateTime(link.expiresAt),
    maxClicks: String(link.maxClicks ?? ''),
    fallbackUrl: link.fallbackUrl ?? '',
    redirectStatus: String(link.redirectStatus),
    forwardQuery: link.forwardQuery,
    owner: link.owner,
  }
}

const BARE_HOST = /^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]|$)/

function toApiValue(field: keyof Draft, value: string | boolean): unknown {
  if (typeof value === 'boolean') return value
  const text = value.trim()
  if (text === '') return field === 'owner' ? text : null
  switch (field) {
    case 'url':
    case 'fallbackUrl':
      return BARE_HOST.test(text) ? `https://${text}` : text
    case 'tags':
      return [...new Set(text.split(/\s*,\s*/).filter(Boolean))]
    case 'startsAt':
    case 'expiresAt':
      // An invalid date is sent unchanged, for the server to reject. Null would clear the field.
      return new Date(text).toJSON() ?? text
    case 'maxClicks':
    case 'redirectStatus':
      if (!/^0*[1-9]\d*$/.test(text)) throw new Error(`${field}: must be a whole number above 0`)
      return Number(text)
    default:
      return text
  }
}

/**
 * The request's body, with only what was changed. So an edit neither rounds a time to the minute
 * nor undoes someone else's change to another field. Throws `field: reason`, as the API would.
 */
export function getChangedFields(draft: Draft, original: Draft): Record<string, unknown> {
  if (draft.url.trim() === '') throw new Error('url: enter the address that the link leads to')
  const changed = FIELDS.filter((field) => draft[field] !== original[field])
  return Object.fromEntries(changed.map((field) => [field, toApiValue(field, draft[field])]))
}
