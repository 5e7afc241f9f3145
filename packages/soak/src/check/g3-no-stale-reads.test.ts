import { checkNoStaleReads } from './g3-no-stale-reads.ts'
import {
  createCall,
  created,
  createEdit,
  createFault,
  createOutage,
  createViolationTester,
  createVisit,
  deleted,
  edited,
  revoked,
} from './test-histories.ts'

const testViolation = createViolationTester(checkNoStaleReads)
const stale = [...edited, createVisit(11, 'old')]

testViolation('an old destination', {
  setup: edited,
  invalid: [createVisit(10.11, 'old')],
  valid: [createVisit(10.09, 'old', { until: 15 })],
  expectedMessage: /ignores edit/,
})

testViolation('a redirect after a disable', {
  setup: [created, createVisit(2, 'old')],
  invalid: [createCall('disable', 1, 200)],
  valid: [createCall('disable', 1, 503)],
  expectedMessage: /ignores disable/,
})

testViolation('a redirect after a delete, even to the URL of an indeterminate edit', {
  setup: [...deleted, createEdit(0.5, 0, 'new')],
  invalid: [createVisit(2, 'new')],
  valid: [createCall('visit', 2, 410), createEdit(2, 404, 'late')],
  expectedMessage: /ignores delete/,
})

testViolation('410 after the link was enabled again', {
  setup: [...edited, createCall('visit', 11, 410)],
  invalid: [createCall('disable', 1, 200)],
  valid: [createCall('disable', 1, 0)],
  expectedMessage: /ignores edit/,
})

testViolation('an indeterminate edit that commits twice', {
  setup: [...edited, createEdit(1, 0, 'indeterminate'), createVisit(11, 'indeterminate')],
  invalid: [createVisit(2, 'indeterminate')],
  valid: [],
  expectedMessage: /ignores edit/,
})

testViolation('404 for a created link, even in an outage', {
  setup: [created, createFault('kill', 'postgres', 0, 5)],
  invalid: [createCall('visit', 1, 404)],
  valid: [createCall('visit', 0.05, 404), createCall('visit', 1, 503)],
  expectedMessage: /did not find the link/,
})

testViolation('the destination of a rejected edit', {
  setup: [created, createVisit(2, 'new')],
  invalid: [createEdit(1, 429, 'new')],
  valid: [createEdit(1, 503, 'new')],
  expectedMessage: /no write produced/,
})

testViolation('a revoked key that works', {
  setup: revoked,
  invalid: [createCall('use-key', 2, 200)],
  valid: [createCall('use-key', 1.05, 200), createCall('use-key', 2, 401)],
  expectedMessage: /ignores revoke-key/,
})

testViolation('a stale response after the grace period of an outage', {
  setup: stale,
  invalid: [createFault('kill', 'postgres', 5, 8.9)],
  valid: [createFault('kill', 'postgres', 5, 9.1)],
  expectedMessage: /ignores edit/,
})

testViolation('a stale response while only Redis is down', {
  setup: stale,
  invalid: [createFault('freeze', 'redis', 9, 12), createOutage('redis', 10)],
  valid: [createFault('freeze', 'postgres', 10.5, 12)],
  expectedMessage: /ignores edit/,
})

testViolation('a stale response from an instance that resumes, whatever it logs', {
  setup: [...stale, createOutage('postgres', 11)],
  invalid: [createFault('freeze', 'a', 5, 11)],
  valid: [createFault('freeze', 'a', 5, 9)],
  expectedMessage: /ignores edit/,
})

testViolation('a stale response from an instance that was frozen while an outage ended', {
  setup: [...stale, createFault('freeze', 'postgres', 7, 9.9)],
  invalid: [createFault('freeze', 'a', 9.8, 11.05)],
  valid: [createFault('freeze', 'b', 9.8, 11.05)],
  expectedMessage: /ignores edit/,
})
