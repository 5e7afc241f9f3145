import { PartialFailure } from '@surehop/core/runtime/partial-failure.ts'

/**
 * Sends each group of `items` as a separate batch, concurrently, and returns the results in input
 * order. If any fails, the `PartialFailure` contains the results of the others.
 */
export async function sendInGroups<Item, Result>(
  items: readonly Item[],
  getGroup: (item: Item) => string | number,
  send: (batch: readonly Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const groups = Map.groupBy(items.keys(), (index) => getGroup(items[index] as Item))

  const outcomes = new Array<PromiseSettledResult<Result>>(items.length)
  async function sendGroup(indexes: number[]): Promise<void> {
    const batch = indexes.map((index) => items[index] as Item)
    try {
      const results = await send(batch)
      for (const [i, index] of indexes.entries()) {
        outcomes[index] = { status: 'fulfilled', value: results[i] as Result }
      }
    } catch (reason) {
      const partialOutcomes = PartialFailure.getOutcomes<Result>(reason, batch)
      for (const [i, index] of indexes.entries()) {
        outcomes[index] = partialOutcomes?.[i] ?? { status: 'rejected', reason }
      }
    }
  }
  await Promise.all([...groups.values()].map(sendGroup))

  return outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw new PartialFailure(items, outcomes)
    return outcome.value
  })
}
