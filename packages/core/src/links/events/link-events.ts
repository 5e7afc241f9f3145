import type { OwnedEvent } from '../../notifications/event.ts'
import type { EventSourceHook } from '../../notifications/event-source-hook.ts'
import type { Clock } from '../../runtime/clock.ts'
import { createUnsupportedError } from '../../runtime/errors.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../../runtime/timeout.ts'
import { NO_CLICKS } from '../../storage/click-sink.ts'
import type { LinkRecord } from '../../storage/link-record.ts'
import type { Outbox } from '../../storage/notification-store.ts'
import type { SlotClient } from '../../storage/slots.ts'
import type { LinkWrite, Store } from '../../storage/store.ts'
import { type AnnouncedEvent, getAnnouncementSlot } from '../announcement-slots.ts'
import type { Domains } from '../domains/domains.ts'
import { type LinkUsage, presentLink } from '../link.ts'
import type { WriteEventSource } from '../link-repository.ts'
import type { LinkEventName } from './link-templates.ts'

const RELAY_INTERVAL_MS = 200
const RELAY_BATCH_SIZE = 500

/**
 * Returns the event types for a write, by priority. The owner receives the first that they
 * subscribe to.
 */
function listCandidateEvents(
  record: LinkRecord,
  previous: LinkRecord | undefined,
): LinkEventName[] {
  if (record.deleted) return ['deleted']
  if (!previous) return ['created']
  const blocked = record.settings.disabledBy === 'admin' && previous.settings.disabledBy !== 'admin'
  return blocked ? ['blocked', 'updated'] : ['updated']
}

interface LinkEventsOptions {
  hook: EventSourceHook
  store: Store
  slots: SlotClient | undefined
  domains: Domains
  refreshDomains(): Promise<void> | undefined
  clock: Clock
}

/**
 * Adds a link's event to the write that changes the link (transactional outbox), and relays the
 * outbox to the notifier.
 */
export class LinkEvents implements WriteEventSource {
  readonly hook: EventSourceHook
  readonly #slots: SlotClient
  readonly #domains: Domains
  readonly #refreshDomains: () => Promise<void> | undefined
  readonly #clock: Clock

  constructor({ hook, store, slots, domains, refreshDomains, clock }: LinkEventsOptions) {
    const { outbox } = store
    if (!outbox) throw createUnsupportedError('Notifying of link events', 'outbox')
    if (!slots) throw createUnsupportedError('Notifying of link events', 'slots')
    this.hook = hook
    this.#slots = slots
    this.#domains = domains
    this.#refreshDomains = refreshDomains
    this.#clock = clock
    hook.scheduleTask(RELAY_INTERVAL_MS, (signal) => this.#relayOutbox(outbox, signal))
  }

  /** `previous` is the record that an update replaces. */
  attach(record: LinkRecord, previous?: LinkRecord): LinkWrite | Promise<LinkWrite> {
    if (this.hook.hasNoSubscribers()) return record
    return this.#attachEvent(record, previous)
  }

  /**
   * Publishes an event that has no write. It is published once per `occurrenceId`, even after its
   * deliveries have passed retention.
   */
  async announce(
    name: AnnouncedEvent,
    record: LinkRecord,
    occurrenceId: string,
    extraData: object = {},
    usage?: Partial<LinkUsage>,
  ): Promise<void> {
    if (record.deleted || !(await this.hook.isSubscribed(record.owner, `link.${name}`))) return
    const slot = getAnnouncementSlot(name, record.id)
    const lastOccurrenceId = await this.#slots.read(slot)
    if (lastOccurrenceId === occurrenceId) return
    await this.#refreshDomains()
    await this.hook.publish(this.#buildEvent(name, record, occurrenceId, extraData, usage))
    await this.#slots.swap({
      name: slot,
      expected: lastOccurrenceId,
      value: occurrenceId,
      expiresAt: null,
    })
  }

  async #attachEvent(record: LinkRecord, previous: LinkRecord | undefined): Promise<LinkWrite> {
    for (const name of listCandidateEvents(record, previous)) {
      if (!(await this.hook.isSubscribed(record.owner, `link.${name}`))) continue
      const occurrenceId = `v${record.version}`
      // A tombstone has no destination URL, so the event uses the previous record.
      const event = record.deleted
        ? this.#buildEvent(name, previous ?? record, occurrenceId, { status: 'deleted' })
        : this.#buildEvent(name, record, occurrenceId, {})
      return { ...record, event: JSON.stringify(event) }
    }
    return record
  }

  /** `occurrenceId` distinguishes this event from others of the same type and link. */
  #buildEvent(
    name: LinkEventName,
    record: LinkRecord,
    occurrenceId: string,
    extraData: object,
    usage: Partial<LinkUsage> = {},
  ): OwnedEvent {
    const { clicks, botClicks, ...link } = presentLink(
      record,
      { ...NO_CLICKS, ...usage },
      this.#domains,
      this.#clock.now(),
    )
    const data = {
      link: link.shortUrl ?? link.code,
      ...link,
      version: record.version,
      ...extraData,
    }
    return {
      id: `link.${name}:${record.id}:${occurrenceId}`,
      owner: record.owner,
      type: `link.${name}`,
      data,
    }
  }

  /** An entry is removed only after it was published, and publishing it twice delivers it once. */
  async #relayOutbox(outbox: Outbox, signal: AbortSignal): Promise<void> {
    const callOutbox = <T>(operation: () => Promise<T>): Promise<T> =>
      callStore(this.#clock, WRITE_TIMEOUT_MS, operation)
    while (!signal.aborted) {
      const entries = await callOutbox(() => outbox.read(RELAY_BATCH_SIZE))
      if (entries.length === 0) return
      await Promise.all(entries.map(({ event }) => this.hook.publish(JSON.parse(event))))
      await callOutbox(() => outbox.remove(entries.map(({ id }) => id)))
    }
  }
}
