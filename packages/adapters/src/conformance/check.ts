import { randomUUID } from 'node:crypto'
import type { LinkRecord } from '@surehop/core'

/** The checks of one port, keyed by test name. */
export type Checks<Subject> = Record<string, (subject: Subject) => Promise<void>>

export const CONCURRENCY = 50

/** Starts all the calls before any can finish. */
export function runConcurrently<T>(call: (callIndex: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: CONCURRENCY }, (_, callIndex) => call(callIndex)))
}

/** Checks share a database, with each other and with earlier runs, so names are never reused. */
export function createUniqueName(): string {
  return randomUUID().replaceAll('-', '')
}

export function createLink(fields: Partial<LinkRecord> = {}): LinkRecord {
  return {
    key: createUniqueName(),
    id: createUniqueName(),
    version: 1,
    owner: 'owner',
    url: 'https://example.com/',
    createdAt: 1_700_000_000_000,
    expiresAt: null,
    ignoresCase: false,
    deleted: false,
    settings: {},
    ...fields,
  }
}

export function createNextVersion(link: LinkRecord, fields: Partial<LinkRecord> = {}): LinkRecord {
  return {
    ...link,
    url: `https://example.com/${createUniqueName()}`,
    version: link.version + 1,
    ...fields,
  }
}

export function countTrue(outcomes: unknown[]): number {
  return outcomes.filter((outcome) => outcome === true).length
}
