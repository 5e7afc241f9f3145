import { checkLimits } from './g5-limits.ts'
import { createCall, createFault, createViolationTester, createVisit } from './test-histories.ts'

const testViolation = createViolationTester(checkLimits)
const limited = [createCall('create', 0, 201, { url: 'old', maxClicks: 2 }), createVisit(1, 'old')]
const createRateLimitCalls = (...times) => times.map((at) => createCall('press-limit', at, 200))

testViolation('a visit past a click limit, even in an outage', {
  setup: [
    ...limited,
    createVisit(1, 'old', { instance: 'b' }),
    createFault('kill', 'postgres', 0, 5),
  ],
  invalid: [createVisit(2, 'old', { instance: 'c' })],
  valid: [createCall('visit', 2, 410)],
  expectedMessage: /3 visits passed a limit of 2/,
})

testViolation('a link that returns 410 before its click limit', {
  setup: [...limited, createCall('visit', 3, 410)],
  invalid: [],
  valid: [createCall('visit', 2, 503)],
  expectedMessage: /got 410 before/,
})

testViolation('a burst over the rate limit', {
  setup: createRateLimitCalls(10, 10),
  invalid: createRateLimitCalls(10.3),
  valid: createRateLimitCalls(10.4),
  expectedMessage: /3 calls passed/,
})

testViolation('a steady rate over the limit', {
  invalid: createRateLimitCalls(0, 0.4, 0.8, 1.2, 1.6, 2, 2.4, 2.8),
  valid: createRateLimitCalls(0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5),
  expectedMessage: /8 calls passed/,
})

testViolation('a burst once Redis is back', {
  setup: createRateLimitCalls(10, 10, 10),
  invalid: [createFault('kill', 'redis', 5, 6.9)],
  valid: [createFault('kill', 'redis', 5, 7.1)],
  expectedMessage: /3 calls passed/,
})
