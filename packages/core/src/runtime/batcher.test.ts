import { expect, test } from 'vitest'
import { createReadBatcher } from './batcher.ts'
import { systemClock } from './clock.ts'

test('a batch ends with the item that reaches weight.max', async () => {
  const batches = []
  async function send(weights) {
    batches.push(weights)
    return weights
  }
  const batcher = createReadBatcher(systemClock, send, { max: 10, getWeight: (weight) => weight })
  const weights = [4, 4, 4, 50, 1, 2]
  expect(await Promise.all(weights.map((weight) => batcher.add(weight)))).toEqual(weights)
  expect(batches).toEqual([[4, 4, 4], [50], [1, 2]])
})
