import { expect, test } from 'vitest'
import { buildHistory } from '../history/history.ts'
import { checkHistory } from './check.ts'
import { listFailures } from './result.ts'
import { RUN } from './test-histories.ts'

test('an empty history fails the minimum counts of every check', () => {
  const results = checkHistory(buildHistory([{ ...RUN, seconds: 1_200 }, { type: 'finish' }]))
  for (const result of results) expect(listFailures(result)[0]).toMatch(/^Too few/)
})
