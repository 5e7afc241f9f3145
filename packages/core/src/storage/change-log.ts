/**
 * An opaque identifier of a point in a change log. It must never be reused for another point, even
 * in another database or after a restore from backup, so include a random component.
 *
 * Inserts are not logged, so a restore can lose links and leave the log unchanged. To have caches
 * cleared in that case, also include a value that changes whenever the database restarts or fails
 * over.
 */
export type Position = string

export interface Change {
  key: string
  position: Position
}

/** Every change after `start`, in commit order, up to the end of the log. */
export interface ChangePage {
  start: Position
  changes: Change[]
}
