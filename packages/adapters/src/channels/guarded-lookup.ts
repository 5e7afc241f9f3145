import dns from 'node:dns'
import type { LookupFunction } from 'node:net'
import { DeliveryError } from '@surehop/core'
import type { AddressRule } from './address-rules.ts'

/** Omits the resolved address, which would expose internal DNS records to the user. */
export function createNotPublicError(): DeliveryError {
  return new DeliveryError('The host is not at a public address.', { permanent: true })
}

/**
 * A DNS lookup that returns only addresses that `isAllowed` accepts. The socket connects to this
 * result without a second lookup, which prevents DNS rebinding.
 */
export function createGuardedLookup(isAllowed: AddressRule): LookupFunction {
  return (hostname, options, callback) => {
    dns.lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, [])
      const permitted = addresses.filter(({ address }) => isAllowed(address))
      const [first] = permitted
      if (!first) return callback(createNotPublicError(), [])
      if (options.all) return callback(null, permitted)
      callback(null, first.address, first.family)
    })
  }
}
