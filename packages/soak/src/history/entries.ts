// The lines of a history file. Times are milliseconds since the run began, all on one clock.

export const INSTANCES = ['a', 'b', 'c'] as const
export type Instance = (typeof INSTANCES)[number]
export type FaultTarget = Instance | 'worker' | 'redis' | 'postgres'

export function isInstance(target: FaultTarget): target is Instance {
  return INSTANCES.includes(target as Instance)
}

export interface Span {
  start: number
  end: number
}

export interface Run {
  type: 'run'
  seed: number
  seconds: number
  /** Each key's rate limit, which is also the size of its token bucket. */
  callsPerSecond: number
}

/** For each action, the success status, followed by the expected rejection statuses. */
export const STATUSES = {
  create: [201, 429],
  claim: [201, 409, 429],
  edit: [200, 404, 429],
  disable: [200, 404, 429],
  delete: [204, 404, 429],
  visit: [302, 404, 410],
  'issue-key': [201, 429],
  'revoke-key': [204, 429],
  'use-key': [200, 401, 429],
  'press-limit': [200, 429],
} satisfies Record<string, number[]>

export type Action = keyof typeof STATUSES

/** The status of a call that timed out, or whose connection broke. */
export const NO_RESPONSE = 0

/** One request. Its span starts before the request is sent, and ends after the response is read. */
export interface Call extends Span {
  type: 'call'
  action: Action
  instance: Instance
  status: number
  /**
   * A link's code or a key's id. Undefined if the server generates it and the response did not
   * contain it.
   */
  subject?: string
  /**
   * For a write, the destination that it sent, which is unique. For a visit, the `Location` header.
   */
  url?: string
  maxClicks?: number
}

/** Its span starts before the signal is sent, and ends when the target has resumed or restarted. */
export interface Fault extends Span {
  type: 'fault'
  action: 'kill' | 'freeze'
  target: FaultTarget
}

/** An instance logged that a back end is unreachable. */
export interface Outage {
  type: 'outage'
  instance: Instance
  of: 'postgres' | 'redis'
  at: number
}

export interface MemorySample {
  type: 'memory'
  process: string
  pid: number
  at: number
  megabytes: number
}

/** An error that fails the run, such as an unexpected process exit. */
export interface RunError {
  type: 'trouble'
  at: number
  message: string
}

/** A link in the store, after the load has ended and every click was drained. */
export interface StoredLink {
  type: 'stored-link'
  code: string
  url: string
  disabled: boolean
  clicks: number
}

/** An API key that is still valid at the end of the run. */
interface StoredKey {
  type: 'stored-key'
  id: string
}

/** The final state has been read in full. */
interface Finish {
  type: 'finish'
}

export type Entry =
  Run | Call | Fault | Outage | MemorySample | RunError | StoredLink | StoredKey | Finish
