import type { ChangePage, Position } from '@surehop/core'

/**
 * A row of a SQL change log. The random `stamp` distinguishes rows that have the same `sequence`
 * after a restore. `incarnation` changes whenever the database may have lost commits, which
 * invalidates all positions.
 */
export type LogRow = [sequence: number, stamp: string, key: string, incarnation: string]

export function parseSequence(position: Position | undefined): number {
  return Number.parseInt(position ?? '', 10) || 0
}

/** The first row only marks the start. A log always has one, because its migration writes it. */
export function toChangePage(rows: LogRow[]): ChangePage {
  const [first, ...changes] = rows.map(([sequence, stamp, key, incarnation]) => ({
    key,
    position: `${sequence}.${stamp}@${incarnation}`,
  }))
  if (!first) throw new Error('The change log is empty: it was cleared by another program.')
  return { start: first.position, changes }
}
