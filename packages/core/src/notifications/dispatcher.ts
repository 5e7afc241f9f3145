import type { Clock } from '../runtime/clock.ts'
import { SurehopError } from '../runtime/errors.ts'
import { quoteInput } from '../runtime/validation.ts'
import type { JobQueue } from '../storage/job-queue.ts'
import { createDelivery, type DeliveryRecord, toJobId } from './deliveries.ts'
import type { DeliveryLog } from './delivery-log.ts'
import type { Content } from './event.ts'
import { isSubscribedTo, listPrimaryChannels, type Preferences } from './preferences.ts'
import { QueueWorker } from './queue-worker.ts'

/** Creates the deliveries of an event, and adds a job for each to its channel's queue. */
export class Dispatcher {
  readonly #deliveries: DeliveryLog
  readonly #queue: JobQueue
  readonly #clock: Clock
  readonly #workers = new Map<string, QueueWorker>()

  constructor(deliveries: DeliveryLog, queue: JobQueue, clock: Clock) {
    this.#deliveries = deliveries
    this.#queue = queue
    this.#clock = clock
  }

  getQueueWorker(name: string): QueueWorker {
    return this.#workers.getOrInsertComputed(
      name,
      () => new QueueWorker(this.#queue, name, this.#clock),
    )
  }

  getChannelWorker(channel: string, bulk: boolean): QueueWorker {
    return this.getQueueWorker(bulk ? `bulk-${channel}` : `direct-${channel}`)
  }

  /** Returns the number of jobs in each queue. */
  async getBacklog(): Promise<Record<string, number>> {
    const sizes = [...this.#workers].map(async ([name, worker]) => [name, await worker.getSize()])
    return Object.fromEntries(await Promise.all(sizes))
  }

  /**
   * Resolves to the delivery ids. There are none if the recipient is not subscribed to the event's
   * type.
   */
  async publish(
    content: Content,
    recipient: string,
    preferences: Preferences | undefined,
    bulk: boolean,
  ): Promise<string[]> {
    if (!preferences || !isSubscribedTo(preferences, content.type)) return []
    const records = listPrimaryChannels(preferences).map((channel) =>
      createDelivery(content, recipient, channel, bulk, this.#clock.now()),
    )
    await Promise.all(records.map((record) => this.enqueue(record)))
    return records.map(({ id }) => id)
  }

  /** The insert stops duplicates. A retry still adds the job, in case the first caller crashed. */
  async enqueue(record: DeliveryRecord): Promise<void> {
    const inserted = await this.#deliveries.insert(record)
    const stored = inserted ? record : await this.#deliveries.get(record.id)
    if (stored?.status === 'queued') await this.#addJob(stored)
  }

  /** Requeues a failed delivery. If `owner` is set, it must be the recipient. */
  async replay(id: string, owner: string | undefined): Promise<DeliveryRecord> {
    let record = await this.#deliveries.get(id)
    if (!record || (owner ?? record.recipient) !== record.recipient) {
      throw new SurehopError(
        'not-found',
        `There is no delivery with the id ${quoteInput(String(id))}.`,
      )
    }
    if (record.status === 'failed') {
      const replayedAt = this.#clock.now()
      record = { ...record, status: 'queued', reason: undefined, failures: 0, replayedAt }
      await this.#deliveries.update(record)
    } else if (record.status !== 'queued' || !record.replayedAt) {
      const message = `Only a failed delivery can be replayed, and this one is ${record.status}.`
      throw new SurehopError('invalid-request', message)
    }
    // A retry completes a replay that crashed before this step.
    await this.#addJob(record)
    return record
  }

  #addJob(record: DeliveryRecord): Promise<void> {
    const worker = this.getChannelWorker(record.channel, record.bulk)
    return worker.add({ id: toJobId(record), runAt: this.#clock.now() })
  }
}
