// Names in stores of format 1, for the migration to format 2. They describe stored data, so they do
// not follow later changes in core.

import { computeDigest } from '@surehop/core/runtime/digest.ts'

/** Receives the sorted JSON array of the domains in link keys, which are `code?domain`. */
export const DOMAINS_SLOT = 'format-1-domains'

/** A link has one slot for each of these events that was announced. */
export const ANNOUNCED_EVENTS: readonly string[] = [
  'milestone',
  'used-up',
  'hot',
  'expiring',
  'blocked',
]

export function getAnnouncementSlot(event: string, linkId: string): string {
  return `announced:${computeDigest(event, linkId)}`
}
