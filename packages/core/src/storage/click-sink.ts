import type { DayStore } from './day-store.ts'

export interface ClickCounts {
  /** Clicks that were not classified as bot traffic. */
  clicks: number
  botClicks: number
}

export interface LinkClicks extends ClickCounts {
  key: string
}

/**
 * Click counts to add to the totals. Each `writer` numbers its batches with `sequence`, from 1. It
 * retries a batch unchanged until `write` resolves, and only then sends the next.
 */
export interface ClickBatch {
  writer: string
  sequence: number
  /** One entry for each link. */
  links: LinkClicks[]
  /**
   * Opaque encoded click events. A sink that has `days` stores them exactly once, as pending input
   * for a fold (see `DayStore`). Other sinks ignore them.
   */
  events?: string
}

/** Stores the click totals of links. */
export interface ClickSink {
  /**
   * Adds the batch's counts, unless the stored sequence of its `writer` is `sequence` or higher.
   * The counts and the sequence must be stored in one atomic step, so that a retried batch is
   * counted once (guarantee G4).
   */
  write(batch: ClickBatch): Promise<void>
  /** Returns one entry per key, in the order of `keys`, with zeros for a link without clicks. */
  totals(keys: readonly string[]): Promise<ClickCounts[]>
  /** Sets each total to the maximum of its stored and its new value. Used by imports. */
  raise?(links: readonly LinkClicks[]): Promise<void>
  /** Removes the totals of deleted links, and their rows in `days`. */
  delete?(keys: readonly string[]): Promise<void>
  /**
   * For a sink that queues writes. Resolves once `totals` includes every batch that was written
   * before this call.
   */
  drainPending?(): Promise<void>
  /** Daily counts. Required for statistics. */
  readonly days?: DayStore
  /** True if another process delivers the batches to `days` and runs the folds. */
  readonly foldedElsewhere?: boolean
  close?(): Promise<void>
}

export const NO_CLICKS: Readonly<ClickCounts> = Object.freeze({ clicks: 0, botClicks: 0 })

export function sumClicks(a: ClickCounts = NO_CLICKS, b: ClickCounts = NO_CLICKS): ClickCounts {
  return { clicks: a.clicks + b.clicks, botClicks: a.botClicks + b.botClicks }
}
