import type { LinkRecord } from '../storage/link-record.ts'
import type { Replica } from '../storage/replica.ts'
import type { ChangeHistory } from './change-history.ts'
import { type ReaderOptions, ReplicaReader } from './replica-reader.ts'

interface ReplicaTierOptions<Value> extends ReaderOptions {
  convert(record: LinkRecord): Value
}

/**
 * Validates reads from a store's replicas. A row is used only if the change log shows no change to
 * its key since the position at which it was read. A stale row, a missing row and a failure all
 * fall back to the primary.
 */
export class ReplicaTier<Value> {
  hits = 0
  readonly #history: ChangeHistory
  readonly #convert: (record: LinkRecord) => Value
  readonly #readers: ReplicaReader[]
  #nextReaderIndex = 0

  constructor(replicas: readonly Replica[], options: ReplicaTierOptions<Value>) {
    this.#history = options.history
    this.#convert = options.convert
    this.#readers = replicas.map((replica, i) => new ReplicaReader(replica, `${i + 1}`, options))
  }

  /** The caller must hold the lease on the key's log, or the history may lack an edit. */
  async readThrough(
    key: string,
    load: (key: string) => Promise<Value | undefined>,
  ): Promise<Value | undefined> {
    const row = await this.#selectHealthyReader(key)?.get(key)
    if (row?.position === undefined) return load(key)
    if (!this.#history.getRecentChanges(key)?.isUnchangedSince(key, row.position)) return load(key)
    this.hits++
    return this.#convert(row.record)
  }

  /**
   * Returns any replica's row that is not known to be stale, for use while the primary is
   * unreachable. No lease covers the result, so it must not be cached.
   */
  async readDuringOutage(key: string): Promise<Value | undefined> {
    const first = this.#selectHealthyReader(key)
    const others = this.#readers.filter((reader) => reader !== first)
    // If no replica is healthy, there is no other source, so try the failing ones.
    const candidates = first ? [first, ...others.filter((reader) => !reader.isDown)] : others
    for (const reader of candidates) {
      const row = await reader.get(key)
      if (!row || this.#history.getRecentChanges(key)?.hasChangedSince(key, row.position)) continue
      this.hits++
      return this.#convert(row.record)
    }
    return undefined
  }

  #selectHealthyReader(key: string): ReplicaReader | undefined {
    for (let attempt = 0; attempt < this.#readers.length; attempt++) {
      const reader = this.#readers[this.#nextReaderIndex] as ReplicaReader
      this.#nextReaderIndex = (this.#nextReaderIndex + 1) % this.#readers.length
      if (!reader.isDown) return reader
      reader.probe(key)
    }
    return undefined
  }
}
