import { SurehopError } from './errors.ts'

/**
 * Thrown by a partitioned store when only some items of a batch failed. A `Batcher` resolves the
 * calls that succeeded. Any other caller sees an ordinary `store-unavailable` error.
 */
export class PartialFailure<Result = unknown> extends SurehopError {
  readonly #items: readonly unknown[]
  readonly #outcomes: readonly PromiseSettledResult<Result>[]

  constructor(items: readonly unknown[], outcomes: readonly PromiseSettledResult<Result>[]) {
    const cause = outcomes.find((outcome) => outcome.status === 'rejected')?.reason
    super('store-unavailable', 'The store could not be reached.', { cause })
    this.#items = items
    this.#outcomes = outcomes
  }

  /**
   * Returns the outcome of each item, if `error` was created for this same `items` array. The
   * outcomes of a derived array would not match these items by index.
   */
  static getOutcomes<Result>(
    error: unknown,
    items: readonly unknown[],
  ): readonly PromiseSettledResult<Result>[] | undefined {
    return error instanceof PartialFailure && error.#items === items ? error.#outcomes : undefined
  }
}
