import { checkAvailability } from './availability.ts'
import { createCall, createFault, createViolationTester } from './test-histories.ts'

const testViolation = createViolationTester(checkAvailability)

testViolation('an unexpected status', {
  setup: [createFault('kill', 'postgres', 0, 5)],
  invalid: [createCall('visit', 1, 500)],
  valid: [createCall('visit', 1, 503)],
  expectedMessage: /Unexpected status/,
})

testViolation('failures that only Redis could explain', {
  setup: [createCall('visit', 1, 503)],
  invalid: [createFault('kill', 'redis', 0, 5)],
  valid: [createFault('kill', 'postgres', 0, 5)],
  expectedMessage: /failed outside any outage/,
})

testViolation('an unexpected process exit', {
  invalid: [{ type: 'trouble', at: 1, message: 'b exited unexpectedly' }],
  valid: [],
  expectedMessage: /b exited unexpectedly/,
})
