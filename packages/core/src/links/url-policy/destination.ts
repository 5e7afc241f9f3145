import { SurehopError } from '../../runtime/errors.ts'
import { quoteInput } from '../../runtime/validation.ts'
import type { LinkSettingName } from '../../storage/link-settings.ts'
import { LINK_SETTING_ENTRIES, MAX_URL_LENGTH } from '../../storage/link-settings.ts'

function throwInvalidUrl(field: string, reason: string): never {
  throw new SurehopError('invalid-url', `${field}: ${reason}`)
}

function parseWebUrl(text: string, field: string): URL {
  const trimmed = text.trim()
  // Parsing never shortens a real URL by much, and converting a huge host name is slow.
  if (trimmed.length > 2 * MAX_URL_LENGTH)
    throwInvalidUrl(field, `is over ${MAX_URL_LENGTH} characters`)
  const url = URL.parse(trimmed)
  if (!url) throwInvalidUrl(field, 'is not a complete URL, such as https://example.com/page')
  if (url.protocol !== 'https:' && url.protocol !== 'http:') {
    throwInvalidUrl(field, `must start with http:// or https://, not ${quoteInput(url.protocol)}`)
  }
  if (url.username || url.password)
    throwInvalidUrl(field, 'must not contain a user name or password')
  if (url.href.length > MAX_URL_LENGTH)
    throwInvalidUrl(field, `is over ${MAX_URL_LENGTH} characters`)
  return url
}

/** Returns the normalized destination URL, or throws `invalid-url`. */
export type DestinationCheck = (text: string, field: string) => string

export function createDestinationCheck(isOwnUrl: (url: URL) => boolean): DestinationCheck {
  return (text, field) => {
    const url = parseWebUrl(text, field)
    if (isOwnUrl(url)) {
      throwInvalidUrl(field, 'points back at this shortener, which could make a redirect loop')
    }
    return url.href
  }
}

export type DestinationFields = { url?: string } & { [Name in LinkSettingName]?: unknown }

const DESTINATION_FIELDS = [
  'url' as const,
  ...LINK_SETTING_ENTRIES.filter(([, { type }]) => type === 'url').map(([name]) => name),
]

/** Every URL in a request that a visitor can be sent to. */
export function listDestinations(
  request: DestinationFields,
): [field: keyof DestinationFields, url: string][] {
  return DESTINATION_FIELDS.filter((field) => typeof request[field] === 'string').map((field) => [
    field,
    request[field] as string,
  ])
}

/** Checks each destination in a request, and replaces it with its normalized form. */
export function checkDestinations(request: DestinationFields, check: DestinationCheck): void {
  for (const [field, url] of listDestinations(request)) request[field] = check(url, field)
}
