import type { IncomingMessage } from 'node:http'
import { parseIpv4 } from '@surehop/core/runtime/ipv4.ts'
import { type Address, parseAddress } from '../api/client-network.ts'
import type { AddressRange } from '../config/address-range.ts'

/** Resolves a request's client address. It runs on every redirect, so it minimizes parsing. */
export class ClientAddressResolver {
  readonly #trustedRanges: AddressRange[]
  #lastPeer = { address: '', isTrusted: false }

  constructor(trustedRanges: AddressRange[]) {
    this.#trustedRanges = trustedRanges
  }

  isFromProxy(req: IncomingMessage): boolean {
    if (this.#trustedRanges.length === 0) return false
    const address = req.socket.remoteAddress ?? ''
    if (address !== this.#lastPeer.address) {
      this.#lastPeer = { address, isTrusted: this.#isTrusted(parseAddress(address)) }
    }
    return this.#lastPeer.isTrusted
  }

  /** The nearest hop that is not a trusted proxy. Earlier X-Forwarded-For entries are ignored. */
  getAddress(req: IncomingMessage): string | undefined {
    let clientAddress = req.socket.remoteAddress
    if (!this.isFromProxy(req)) return clientAddress
    const forwarded = String(req.headers['x-forwarded-for'] ?? '')
    if (parseIpv4(forwarded) >= 0) return forwarded
    const hops = forwarded.split(',')
    for (let hop = hops.pop(); hop !== undefined; hop = hops.pop()) {
      const address = parseAddress(hop.trim())
      if (!address) break
      clientAddress = address.toString()
      if (!this.#isTrusted(address)) break
    }
    return clientAddress
  }

  #isTrusted(address: Address | undefined): boolean {
    return this.#trustedRanges.some(
      (range) => range[0].kind() === address?.kind() && address.match(range),
    )
  }
}
