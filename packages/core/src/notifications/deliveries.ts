import { computeDigest } from '../runtime/digest.ts'
import type { DeliveryRow, DeliveryStatus } from '../storage/notification-store.ts'
import type { Content } from './event.ts'

export interface Attempt {
  at: number
  provider: string
  /** Omitted if the provider accepted the message. */
  error?: string
}

/** One event for one recipient on one channel. */
export interface DeliveryRecord extends Omit<DeliveryRow, 'details'> {
  channel: string
  content: Content
  /** Part of a broadcast. */
  bulk: boolean
  attempts: Attempt[]
  /**
   * The number of failed passes over the channel's providers since it was published or replayed.
   */
  failures: number
  /** It has been counted against the recipient's marketing cap. */
  counted?: boolean
  replayedAt?: number
  /** Why it was dropped, or failed without an attempt. */
  reason?: string
}

/** As callers see it. Times are RFC 3339. */
export interface Delivery {
  id: string
  owner: string
  channel: string
  eventId: string
  type: string
  status: DeliveryStatus
  reason: string | null
  createdAt: string
  attempts: { at: string; provider: string; error: string | null }[]
}

export function createDelivery(
  content: Content,
  recipient: string,
  channel: string,
  bulk: boolean,
  now: number,
): DeliveryRecord {
  const id = `msg_${computeDigest(content.id, recipient, channel)}`
  return {
    id,
    recipient,
    createdAt: now,
    status: 'queued',
    channel,
    content,
    bulk,
    attempts: [],
    failures: 0,
  }
}

/** "msg_" and a digest. */
const ID_LENGTH = 26

/** A replay has a job of its own, because the job that failed may not have been removed yet. */
export function toJobId({ id, replayedAt }: DeliveryRecord): string {
  return replayedAt === undefined ? id : `${id}-${replayedAt}`
}

export function parseDeliveryId(jobId: string): string {
  return jobId.slice(0, ID_LENGTH)
}

export function presentDelivery(record: DeliveryRecord): Delivery {
  const { id, recipient, channel, content, status, reason, createdAt, attempts } = record
  const formatTime = (ms: number): string => new Date(ms).toISOString()
  return {
    id,
    owner: recipient,
    channel,
    eventId: content.id,
    type: content.type,
    status,
    reason: reason ?? null,
    createdAt: formatTime(createdAt),
    attempts: attempts.map(({ at, provider, error }) => ({
      at: formatTime(at),
      provider,
      error: error ?? null,
    })),
  }
}
