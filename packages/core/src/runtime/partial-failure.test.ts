import { expect, test } from 'vitest'
import { createReadBatcher } from './batcher.ts'
import { systemClock } from './clock.ts'
import { PartialFailure } from './partial-failure.ts'

const outageError = new Error('Connection refused')
const createOddItemFailure = (numbers) =>
  new PartialFailure(
    numbers,
    numbers.map((n) =>
      n % 2 ? { status: 'rejected', reason: outageError } : { status: 'fulfilled', value: n * 10 },
    ),
  )

test('a batch that partly fails resolves its other calls', async () => {
  const batcher = createReadBatcher(systemClock, (numbers) =>
    Promise.reject(createOddItemFailure(numbers)),
  )
  expect(await Promise.allSettled([batcher.add(1), batcher.add(2)])).toEqual([
    { status: 'rejected', reason: outageError },
    { status: 'fulfilled', value: 20 },
  ])
})

test('the outcomes of a derived batch are never assigned to the original calls', async () => {
  const batcher = createReadBatcher(systemClock, (numbers) =>
    Promise.reject(createOddItemFailure(numbers.toReversed())),
  )
  const outcomes = await Promise.allSettled([batcher.add(1), batcher.add(2)])
  expect(outcomes.map(({ reason }) => reason.code)).toEqual(Array(2).fill('store-unavailable'))
})
