import { expect, test } from 'vitest'
import { buildHistory } from '../history/history.ts'
import { checkDurableWrites } from './g2-durable-writes.ts'
import {
  createCall,
  created,
  createEdit,
  createStoredLink,
  createViolationTester,
  deleted,
  edited,
  RUN,
  revoked,
} from './test-histories.ts'

const testViolation = createViolationTester(checkDurableWrites)

testViolation('a lost link', {
  setup: [created],
  invalid: [createCall('delete', 1, 429)],
  valid: [createCall('delete', 1, 503)],
  expectedMessage: /claim of menu .* is lost/,
})

testViolation('a lost edit', {
  setup: [created, createStoredLink('old')],
  invalid: [createEdit(1, 200, 'new')],
  valid: [createEdit(1, 0, 'new')],
  expectedMessage: /edit of menu .* is lost/,
})

testViolation('an edit that an earlier one overwrote', {
  setup: [...edited, createStoredLink('first')],
  invalid: [createEdit(5, 200, 'first')],
  valid: [createEdit(5, 200, 'first', { until: 10.05 })],
  expectedMessage: /new\) is lost/,
})

testViolation('a lost delete', {
  setup: deleted,
  invalid: [createStoredLink('old')],
  valid: [],
  expectedMessage: /delete of menu .* is lost/,
})

testViolation('a lost revocation', {
  setup: revoked,
  invalid: [{ type: 'stored-key', id: 'menu' }],
  valid: [],
  expectedMessage: /the key is valid/,
})

testViolation('a lost key', {
  setup: [createCall('issue-key', 0, 201)],
  invalid: [],
  valid: [createCall('revoke-key', 1, 0)],
  expectedMessage: /the key is missing/,
})

test('a run without a final state fails', () => {
  expect(checkDurableWrites(buildHistory([RUN])).violations).toEqual([
    'The final state was never read',
  ])
})
