import { memoryStore } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import { createManualClock } from './clock.ts'
import { intercept } from './faults.ts'

export const OLD_URL = 'https://example.com/old'
export const NEW_URL = 'https://example.com/new'
export const toActive = (url) => ({ status: 'active', url })

/** A shortener on a manual clock. Pass another's `store` and `clock` to make a second instance. */
export function createTestInstance({
  store = memoryStore(),
  clock = createManualClock(),
  ...options
} = {}) {
  const { view, hooks, calls } = intercept(store)
  const events = []
  const links = createShortener({
    store: view,
    clock,
    onEvent: (event) => events.push(event),
    ...options,
  })
  return { links, store, clock, hooks, calls, events }
}
