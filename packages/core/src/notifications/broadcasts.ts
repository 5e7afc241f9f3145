import type { Clock } from '../runtime/clock.ts'
import { computeDigest } from '../runtime/digest.ts'
import { SurehopError } from '../runtime/errors.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { parseInput } from '../runtime/validation.ts'
import type { SlotClient } from '../storage/slots.ts'
import { RETENTION_MS } from './bounds.ts'
import { type Broadcast, broadcastSchema, type Content } from './event.ts'
import type { JobHandler, QueueWorker } from './queue-worker.ts'

const CHUNK_SIZE = 1_000

export type Audience = Iterable<string> | AsyncIterable<string>

function isIterableObject(input: unknown): boolean {
  if (typeof input !== 'object' || input === null) return false
  return Symbol.iterator in input || Symbol.asyncIterator in input
}

interface BroadcasterOptions {
  clock: Clock
  slots: SlotClient
  queueWorker: QueueWorker
  publish(content: Content, recipient: string): Promise<unknown>
}

/**
 * Stores the audience first, one chunk per slot, and then queues one job per chunk. No process has
 * the whole audience in memory, and any worker can resume with the remaining chunks.
 */
export function createBroadcaster({ clock, slots, queueWorker, publish }: BroadcasterOptions): {
  start(broadcast: Broadcast, audience: Audience): Promise<{ recipients: number }>
  fanOut: JobHandler
} {
  return {
    async start(input, audience) {
      const { spreadSeconds, ...content } = parseInput(broadcastSchema, input, 'broadcast')
      // A string is iterable too, and each character would be treated as an owner.
      if (!isIterableObject(audience)) {
        throw new SurehopError('invalid-request', 'audience: must be a list of owners')
      }
      const chunkIds: string[] = []
      let recipients = 0
      let chunk: string[] = []
      async function storeChunk(): Promise<void> {
        // The id is a digest of the members, so a second call with another audience reaches the new
        // recipients.
        const id = `chunk_${computeDigest(content.id, chunk)}`
        const value = JSON.stringify({ content, recipients: chunk })
        await slots.swap({
          name: id,
          expected: undefined,
          value,
          expiresAt: clock.now() + RETENTION_MS,
        })
        chunkIds.push(id)
        recipients += chunk.length
        chunk = []
      }
      for await (const recipient of audience) {
        chunk.push(parseInput(ownerSchema, recipient, 'audience'))
        if (chunk.length === CHUNK_SIZE) await storeChunk()
      }
      if (chunk.length > 0) await storeChunk()

      const now = clock.now()
      const intervalMs = (spreadSeconds * 1_000) / chunkIds.length
      await Promise.all(
        chunkIds.map((id, i) => queueWorker.add({ id, runAt: now + Math.floor(i * intervalMs) })),
      )
      return { recipients }
    },

    async fanOut(id) {
      const stored = await slots.read(id)
      if (stored === undefined) return undefined
      const { content, recipients }: { content: Content; recipients: string[] } = JSON.parse(stored)
      await Promise.all(recipients.map((recipient) => publish(content, recipient)))
      await slots.swap({ name: id, expected: stored, value: 'done', expiresAt: 0 })
      return undefined
    },
  }
}
