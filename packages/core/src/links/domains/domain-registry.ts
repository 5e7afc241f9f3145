import type { ChangeFeed } from '../../cache/change-feed.ts'
import { waitForLeaseExpiry } from '../../cache/change-follower.ts'
import { LeasedCache } from '../../cache/leased-cache.ts'
import type { Clock } from '../../runtime/clock.ts'
import { SurehopError } from '../../runtime/errors.ts'
import { generateUniqueId } from '../../runtime/random.ts'
import { SingleFlight } from '../../runtime/single-flight.ts'
import type { LinkRecord, LinkSettings } from '../../storage/link-record.ts'
import type { SlotClient } from '../../storage/slots.ts'
import {
  type DomainState,
  EMPTY_DOMAIN_STATE,
  registerConfiguredHosts,
  registerHost,
} from './domain-state.ts'
import type { Domains } from './domains.ts'

/**
 * The domains are stored as a deleted link under a key that no code can have. Every store then
 * keeps them, with compare-and-set and an entry in the change log, and no list shows them.
 */
export const DOMAINS_KEY = '?domains'
/** The migration to format 2 lists here the domains that it found in link keys. */
const FORMAT_1_DOMAINS_SLOT = 'format-1-domains'
const MAX_WRITE_ATTEMPTS = 100

interface DomainRegistryOptions {
  domains: Domains
  repository: {
    get(key: string): Promise<LinkRecord | undefined>
    insertWithoutEvent(record: LinkRecord): Promise<boolean>
    updateWithoutEvent(record: LinkRecord): Promise<boolean>
  }
  slots: SlotClient | undefined
  feed: ChangeFeed
  clock: Clock
}

interface Snapshot {
  key: string
  record: LinkRecord | undefined
  state: DomainState
  /** The sequence number of this read within the instance, in start order. */
  readNumber: number
}

function parseState(record: LinkRecord | undefined): DomainState | undefined {
  return (record?.settings as { domains?: DomainState } | undefined)?.domains
}

function createEmptyRecord(now: number): LinkRecord {
  return {
    key: DOMAINS_KEY,
    id: generateUniqueId(),
    version: 1,
    owner: 'admin',
    url: '',
    createdAt: now,
    expiresAt: null,
    ignoresCase: false,
    deleted: true,
    settings: {},
  }
}

/** Keeps `Domains` current with the store (G3), and stores the changes that this instance makes. */
export class DomainRegistry {
  readonly #options: DomainRegistryOptions
  readonly #cache: LeasedCache<Snapshot>
  readonly #registering = new SingleFlight()
  #readCount = 0
  /** The `readNumber` of the state that `Domains` has. 0 before the first. */
  #appliedReadNumber = 0
  /** The stored state has an entry for every configured host. */
  #isRegistered = false

  constructor(options: DomainRegistryOptions) {
    this.#options = options
    this.#cache = new LeasedCache({
      feed: options.feed,
      clock: options.clock,
      load: () => this.#read(),
      estimateBytes: () => 0,
      local: { maxBytes: Infinity },
    })
  }

  /** Whether `Domains` can be used without waiting. */
  isCurrent(now: number, monotonic?: number): boolean {
    const snapshot = this.#cache.peek(DOMAINS_KEY, now, monotonic)
    return snapshot !== undefined && snapshot.readNumber <= this.#appliedReadNumber
  }

  /** Returns undefined if the state is current. In an outage the last known state stays in use. */
  refresh(): Promise<void> | undefined {
    return this.isCurrent(this.#options.clock.now()) ? undefined : this.#reload()
  }

  /** As `refresh`, for a call that creates links: their namespace must be stored before them. */
  refreshForCreate(): Promise<void> | undefined {
    if (this.#isRegistered && this.isCurrent(this.#options.clock.now())) return undefined
    return this.#reload().then(async () => {
      if (!this.#isRegistered)
        await this.#registering.run(async () => void (await this.update((state) => state)))
    })
  }

  /** The stored state, with this instance's configured hosts. */
  async readState(): Promise<DomainState> {
    const { state } = await this.#read()
    return registerConfiguredHosts(state, this.#options.domains.configured)
  }

  /**
   * Applies `change` by compare-and-set, and resolves to the state that it replaced. Other instances
   * see it within one lease.
   */
  async update(change: (state: DomainState) => DomainState): Promise<DomainState> {
    const { repository, domains, clock } = this.#options
    for (let attempt = 0; attempt < MAX_WRITE_ATTEMPTS; attempt++) {
      const snapshot = await this.#read()
      const { record, state } = snapshot
      const next = change(registerConfiguredHosts(state, domains.configured))
      if (next !== state) {
        // An insert adds nothing to the change log, so the state is always written by an update.
        const base = record ?? createEmptyRecord(clock.now())
        if (!record && !(await repository.insertWithoutEvent(base))) continue
        const settings = { domains: next } as LinkSettings
        if (
          !(await repository.updateWithoutEvent({ ...base, version: base.version + 1, settings }))
        )
          continue
      }
      this.#apply({ ...snapshot, state: next })
      return state
    }
    const message = 'Too many changes of the domains are in progress at once.'
    throw new SurehopError('overloaded', message, { retryAfterMs: 1_000 })
  }

  /** As `update`, and returns once no instance acts on the old state (G3). */
  async updateEverywhere(change: (state: DomainState) => DomainState): Promise<DomainState> {
    const previous = await this.update(change)
    await waitForLeaseExpiry(this.#options.clock)
    return previous
  }

  async #reload(): Promise<void> {
    try {
      this.#apply((await this.#cache.get(DOMAINS_KEY)) as Snapshot)
    } catch (error) {
      if (this.#appliedReadNumber === 0) throw error
    }
  }

  /** Reads can finish out of order, and an earlier one must not replace a later one. */
  #apply({ state, readNumber }: Snapshot): void {
    if (readNumber <= this.#appliedReadNumber) return
    const { domains } = this.#options
    domains.setState(state)
    this.#isRegistered = registerConfiguredHosts(state, domains.configured) === state
    this.#appliedReadNumber = readNumber
  }

  async #read(): Promise<Snapshot> {
    const readNumber = ++this.#readCount
    const record = await this.#options.repository.get(DOMAINS_KEY)
    const state = parseState(record) ?? (await this.#readFormat1State())
    return { key: DOMAINS_KEY, record, state, readNumber }
  }

  /**
   * Format 1 did not store its default host, and served the keys without a namespace on the current
   * base URL. That stays so, even if the base URL's host was an additional domain before.
   */
  async #readFormat1State(): Promise<DomainState> {
    const { slots, domains } = this.#options
    const hosts: string[] = JSON.parse((await slots?.read(FORMAT_1_DOMAINS_SLOT)) ?? '[]')
    return hosts
      .filter((host) => host !== domains.configured.baseHost)
      .reduce(registerHost, EMPTY_DOMAIN_STATE)
  }
}
