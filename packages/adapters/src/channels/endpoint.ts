import { z } from 'zod'
import { type AddressRule, getLiteralAddress } from './address-rules.ts'

const MAX_URL_LENGTH = 2048

function validateEndpoint(url: URL, isAllowed: AddressRule): string | undefined {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return 'must be an http or https URL'
  if (url.username || url.password) return 'must not contain a user name or password'
  if (url.href.length > MAX_URL_LENGTH) return `must be at most ${MAX_URL_LENGTH} characters`
  const address = getLiteralAddress(url)
  if (address && !isAllowed(address)) return `${address} is not a public address`
  return undefined
}

/** A schema that normalizes an endpoint URL. A host name is validated on each connection. */
export function createEndpointSchema(isAllowed: AddressRule): z.ZodType<string, string> {
  return z.string().transform((text, context) => {
    const url = URL.parse(text)
    if (!url) {
      context.addIssue('must be an http or https URL')
      return z.NEVER
    }
    url.hash = ''
    const problem = validateEndpoint(url, isAllowed)
    if (problem === undefined) return url.href
    context.addIssue(problem)
    return z.NEVER
  })
}
