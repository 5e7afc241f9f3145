import { checkFlatMemory } from './flat-memory.ts'
import { createViolationTester } from './test-histories.ts'

const testViolation = createViolationTester(checkFlatMemory)

function createSamples(minutes, megabytesPerMinute) {
  return Array.from({ length: minutes + 1 }, (_, minute) => {
    const megabytes = 100 + minute * megabytesPerMinute
    return { type: 'memory', process: 'a', pid: 1, at: minute * 60_000, megabytes }
  })
}

testViolation('memory that grows', {
  invalid: createSamples(20, 1.5),
  valid: createSamples(20, 0.5),
  expectedMessage: /Memory grew in a/,
})
