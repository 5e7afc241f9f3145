import { checkClickCounts } from './g4-click-counts.ts'
import {
  createCall,
  createFault,
  createStoredLink,
  createViolationTester,
  createVisit,
} from './test-histories.ts'

const testViolation = createViolationTester(checkClickCounts)
const createTwoVisits = (clicks) => [
  createVisit(10, 'old'),
  createVisit(20, 'old'),
  createStoredLink('old', clicks),
]

testViolation('an overcounted click', {
  setup: createTwoVisits(3),
  invalid: [createCall('visit', 30, 503)],
  valid: [createCall('visit', 30, 0)],
  expectedMessage: /has 3 clicks, and should have 2/,
})

testViolation('a loss long before a kill', {
  setup: createTwoVisits(1),
  invalid: [createFault('kill', 'a', 23, 24)],
  valid: [createFault('kill', 'a', 22, 24)],
  expectedMessage: /has 1 clicks/,
})

testViolation('a loss at the kill of anything but its instance', {
  setup: createTwoVisits(1),
  invalid: ['b', 'worker', 'redis', 'postgres'].map((target) =>
    createFault('kill', target, 20.5, 22),
  ),
  valid: [createFault('kill', 'a', 20.5, 22)],
  expectedMessage: /has 1 clicks/,
})

testViolation('a loss although Redis was back in time for a flush', {
  setup: [...createTwoVisits(0), createFault('kill', 'a', 21, 22)],
  invalid: [createFault('kill', 'redis', 9, 15)],
  valid: [createFault('kill', 'redis', 9, 20)],
  expectedMessage: /should have 1 to 2/,
})
