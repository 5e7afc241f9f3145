import type { Position } from './change-log.ts'
import type { LinkRecord } from './link-record.ts'

export interface ReplicaRead {
  /** One result per key, in the order of `keys`. */
  records: (LinkRecord | undefined)[]
  /** The records include every change up to this log position. Undefined if it is unknown. */
  position: Position | undefined
}

/**
 * A read-only copy of a store, which serves the redirects that miss the caches. It may lag by any
 * amount, hang or throw, because the shortener checks each record against the primary's change log
 * before using it.
 */
export interface Replica {
  /**
   * Reads the records and a position from one snapshot. All `keys` belong to the change log
   * `partition`.
   *
   * `knownPosition` is the latest position that the caller has read from the primary. Return it if
   * the replica has applied it, because the caller cannot compare a later one. Otherwise return the
   * last position that the replica has applied.
   */
  get(
    keys: readonly string[],
    knownPosition: Position | undefined,
    partition: number,
  ): Promise<ReplicaRead>
}
