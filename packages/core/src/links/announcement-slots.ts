import { computeDigest } from '../runtime/digest.ts'

/**
 * The link events that occur without a write. One slot per event and link stores its last
 * occurrence id.
 */
const ANNOUNCED_EVENTS = ['milestone', 'used-up', 'hot', 'expiring', 'blocked'] as const
export type AnnouncedEvent = (typeof ANNOUNCED_EVENTS)[number]

export function getAnnouncementSlot(event: AnnouncedEvent, linkId: string): string {
  return `announced:${computeDigest(event, linkId)}`
}

export function listAnnouncementSlots(linkId: string): string[] {
  return ANNOUNCED_EVENTS.map((event) => getAnnouncementSlot(event, linkId))
}
