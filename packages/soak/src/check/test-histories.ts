// Builders of history entries for the checks' tests. Their time parameters are in seconds.

import { expect, test } from 'vitest'
import type {
  Action,
  Call,
  Entry,
  Fault,
  FaultTarget,
  Outage,
  Run,
  StoredLink,
} from '../history/entries.ts'
import { buildHistory, type History } from '../history/history.ts'
import type { CheckResult } from './result.ts'

export const RUN: Run = { type: 'run', seed: 1, seconds: 60, callsPerSecond: 2 }

type CallOverrides = Partial<Call> & { until?: number }

/** By default, the call takes 0.1 s and goes to instance a. */
export function createCall(
  action: Action,
  startSeconds: number,
  status: number,
  details: CallOverrides = {},
): Call {
  const { until = startSeconds + 0.1, ...overrides } = details
  const span = { start: startSeconds * 1_000, end: until * 1_000 }
  return { type: 'call', action, instance: 'a', subject: 'menu', status, ...span, ...overrides }
}

export function createClaim(startSeconds: number, status: number, url: string): Call {
  return createCall('claim', startSeconds, status, { url })
}

export function createEdit(
  startSeconds: number,
  status: number,
  url: string,
  overrides?: CallOverrides,
): Call {
  return createCall('edit', startSeconds, status, { url, ...overrides })
}

export function createVisit(startSeconds: number, url: string, overrides?: CallOverrides): Call {
  return createCall('visit', startSeconds, 302, { url, ...overrides })
}

export function createStoredLink(url: string, clicks = 0): StoredLink {
  return { type: 'stored-link', code: 'menu', url, disabled: false, clicks }
}

export function createOutage(backend: Outage['of'], startSeconds: number): Outage {
  return { type: 'outage', instance: 'a', of: backend, at: startSeconds * 1_000 }
}

export function createFault(
  action: Fault['action'],
  target: FaultTarget,
  from: number,
  until: number,
): Fault {
  return { type: 'fault', action, target, start: from * 1_000, end: until * 1_000 }
}

export const created: Call = createClaim(0, 201, 'old')
export const edited: Call[] = [created, createEdit(10, 200, 'new')]
export const deleted: Call[] = [created, createCall('delete', 1, 204)]
export const revoked: Call[] = [createCall('issue-key', 0, 201), createCall('revoke-key', 1, 204)]

/**
 * Two nearly identical histories: `setup` plus `invalid` has one violation, and `setup` plus
 * `valid` has none.
 */
interface ViolationCase {
  setup?: Entry[]
  invalid: Entry[]
  valid: Entry[]
  expectedMessage: RegExp
}

/** Returns a function that defines one test of `checker` from a `ViolationCase`. */
export function createViolationTester(
  checker: (history: History) => CheckResult,
): (name: string, violationCase: ViolationCase) => void {
  const listViolations = (entries: Entry[]): string[] =>
    checker(buildHistory([RUN, ...entries, { type: 'finish' }])).violations
  return (name, { setup = [], invalid, valid, expectedMessage }) =>
    test(`catches ${name}`, () => {
      expect(listViolations([...setup, ...invalid])).toEqual([
        expect.stringMatching(expectedMessage),
      ])
      expect(listViolations([...setup, ...valid])).toEqual([])
    })
}
