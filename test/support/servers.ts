import { memoryStore } from '@surehop/adapters/memory'
import { createTempStore, URL_VARIABLES } from '@surehop/testing/databases'
import { describeMissingProgram } from '@surehop/testing/processes'
import { describe, onTestFinished } from 'vitest'

/** The servers that all test files share. Undefined where there is none. */
export const POSTGRES = process.env[URL_VARIABLES.postgres]
export const REDIS = process.env[URL_VARIABLES.redis]

/** For tests that start servers of their own. */
export const describeWith = (...programs) => describe.skipIf(programs.some(describeMissingProgram))

/** Stops or closes it when the test ends. */
export async function closeAfterTest(starting) {
  const started = await starting
  onTestFinished(() => (started.stop ? started.stop() : started.close()))
  return started
}

/** An empty store for the duration of one test. What `open` returns is closed with it. */
export function createTestStore(server) {
  const store = createTempStore(server)
  onTestFinished(store.remove)
  return { ...store, open: () => closeAfterTest(store.open()) }
}

export function describeEachDatabase(define) {
  for (const [name, server] of [
    ['SQLite', 'sqlite'],
    ['Postgres', POSTGRES],
    ['Redis', REDIS],
  ]) {
    describe.skipIf(!server)(`on ${name}`, () => define(() => createTestStore(server)))
  }
}

export function describeEachBackend(define) {
  describe('in memory', () =>
    define(() => {
      const store = memoryStore()
      return { open: async () => store }
    }))
  describeEachDatabase(define)
}
