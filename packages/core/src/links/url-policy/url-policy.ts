import type { Clock } from '../../runtime/clock.ts'
import { SurehopError } from '../../runtime/errors.ts'
import { callWithTimeout } from '../../runtime/timeout.ts'
import { type BlockedDomains, canonicalizeHost, isBlocked } from './blocklist.ts'
import type { DestinationFields } from './destination.ts'
import { listDestinations } from './destination.ts'
import { DomainSet } from './domain-set.ts'

/**
 * Rejects a destination by returning false, or the reason as a string. Any other value allows it.
 */
export type UrlCheck = (url: string, context: { owner: string }) => unknown

export type BlocklistOption = Iterable<string> | BlockedDomains

const CHECK_TIMEOUT_MS = 5_000

function toBlockedDomains(blocklist: BlocklistOption): BlockedDomains {
  if (!(Symbol.iterator in blocklist)) return blocklist
  const entries = [...blocklist]
  const domains = new DomainSet(entries.length)
  const invalidEntry = entries.find((entry) => !domains.add(entry))
  if (invalidEntry !== undefined) {
    throw new SurehopError(
      'invalid-option',
      `blocklist: ${JSON.stringify(invalidEntry)} is not a domain`,
    )
  }
  return domains
}

/** Rejects abusive destinations: the blocklist applies to all links, and `checkUrl` to new URLs. */
export class UrlPolicy {
  /** Incremented for each new blocklist, which invalidates cached results. */
  version = 0
  #domains: BlockedDomains | undefined
  readonly #check: UrlCheck | undefined
  readonly #clock: Clock

  constructor(blocklist: BlocklistOption | undefined, check: UrlCheck | undefined, clock: Clock) {
    this.#check = check
    this.#clock = clock
    this.setBlocklist(blocklist)
  }

  setBlocklist(blocklist: BlocklistOption | undefined): void {
    this.#domains = blocklist && toBlockedDomains(blocklist)
    this.version++
  }

  get hasBlocklist(): boolean {
    return this.#domains !== undefined
  }

  isBlockedUrl(url: string | null | undefined): boolean {
    return Boolean(url && this.#domains && isBlocked(url, this.#domains))
  }

  /** Returns undefined if there is neither a blocklist nor a `checkUrl`. */
  checkRequest(request: DestinationFields, owner: string): Promise<unknown> | undefined {
    if (!this.#domains && !this.#check) return undefined
    return Promise.all(
      listDestinations(request).map(([field, url]) => this.#checkDestination(field, url, owner)),
    )
  }

  async #checkDestination(field: string, url: string, owner: string): Promise<void> {
    if (this.isBlockedUrl(url)) {
      throw new SurehopError(
        'blocked-url',
        `${field}: ${canonicalizeHost(url)?.slice(-100)} is on the blocklist`,
      )
    }
    const check = this.#check
    if (!check) return
    const result = await callWithTimeout(this.#clock, CHECK_TIMEOUT_MS, 'checkUrl', () =>
      check(url, { owner }),
    ).catch((cause: unknown) => {
      throw new SurehopError(
        'check-unavailable',
        `${field}: could not be checked. Try again shortly.`,
        { cause },
      )
    })
    if (result === false || typeof result === 'string') {
      throw new SurehopError('blocked-url', `${field}: ${result || 'is not allowed'}`)
    }
  }
}
