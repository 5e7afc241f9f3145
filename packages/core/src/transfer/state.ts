import { z } from 'zod'
import { waitForLeaseExpiry } from '../cache/change-follower.ts'
import { SHUFFLE_KEY_SLOT } from '../codes/shuffled.ts'
import { createUnsupportedError } from '../runtime/errors.ts'
import { ownerSchema } from '../runtime/schemas.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import { createLabelSchema, parseInput } from '../runtime/validation.ts'
import { SCOPES } from '../storage/key-store.ts'
import { domainEntrySchema, restoreDomain } from './domain-entries.ts'
import {
  exportPreferences,
  preferencesEntrySchema,
  restorePreferences,
} from './preference-entries.ts'
import type { StateChange } from './state-change.ts'
import type { TransferContext } from './transfer-context.ts'

const keyEntrySchema = z.strictObject({
  type: z.literal('key'),
  id: createLabelSchema(64),
  hash: createLabelSchema(128),
  owner: ownerSchema,
  name: createLabelSchema(200).nullable(),
  scopes: z.array(z.enum(SCOPES)),
  createdAt: z.int().min(0),
  revoked: z.boolean(),
})

const entrySchema = z.discriminatedUnion('type', [
  keyEntrySchema,
  preferencesEntrySchema,
  domainEntrySchema,
  z.strictObject({
    type: z.literal('counter'),
    name: createLabelSchema(100),
    next: z.int().min(0),
  }),
  z.strictObject({ type: z.literal('shuffle-key'), value: createLabelSchema(100) }),
])

/** What a store holds besides links: domains, hashed API keys, generator state and preferences. */
export type StateEntry = z.input<typeof entrySchema>

type Entry = z.output<typeof entrySchema>

async function readKeysAndGeneratorState({ store, slots }: TransferContext): Promise<StateEntry[]> {
  const keys = (await store.keys?.list()) ?? []
  const counters = (await store.ranges?.counters?.()) ?? {}
  const value = await slots?.read(SHUFFLE_KEY_SLOT)
  const entries = keys.map((key): StateEntry => ({ type: 'key', ...key }))
  for (const [name, next] of Object.entries(counters)) entries.push({ type: 'counter', name, next })
  if (value) entries.push({ type: 'shuffle-key', value })
  return entries
}

export async function* exportState(context: TransferContext): AsyncGenerator<StateEntry[]> {
  yield* exportPreferences(context)
  yield await callStore(context.clock, WRITE_TIMEOUT_MS, () => readKeysAndGeneratorState(context))
}

async function restoreKey(
  { store: { keys }, clock }: TransferContext,
  { type, ...key }: z.output<typeof keyEntrySchema>,
  dryRun: boolean,
): Promise<StateChange | undefined> {
  if (!keys) throw createUnsupportedError('Restoring a key', 'keys')
  const [stored] = await keys.find([key.hash])
  const name = `${stored?.id ?? key.id} of ${key.owner}`
  if (!stored) {
    // Every store's first admin key has the same id, and both must work.
    if (!dryRun && !(await keys.insert(key)))
      await keys.insert({ ...key, id: key.hash.slice(0, 16) })
    return key.revoked ? undefined : { kind: 'key', name, action: 'added' }
  }
  if (stored.revoked || !key.revoked) return undefined
  if (!dryRun) {
    await keys.revoke(stored.id)
    await waitForLeaseExpiry(clock)
  }
  return { kind: 'key', name, action: 'revoked' }
}

async function restoreEntry(
  context: TransferContext,
  entry: Entry,
  dryRun: boolean,
): Promise<StateChange | undefined> {
  if (entry.type === 'domain') return restoreDomain(context, entry, dryRun)
  if (entry.type === 'key') return restoreKey(context, entry, dryRun)
  if (entry.type === 'preferences') return restorePreferences(context, entry, dryRun)
  if (dryRun) return undefined
  const { store, slots } = context
  if (entry.type === 'counter') {
    if (!store.ranges) throw createUnsupportedError('Restoring a counter', 'ranges')
    const missingCount = entry.next - (await store.ranges.reserve(entry.name, 0))
    if (missingCount > 0) await store.ranges.reserve(entry.name, missingCount)
  } else {
    if (!slots) throw createUnsupportedError('Restoring a shuffle key', 'slots')
    const { value } = entry
    await slots.swap({ name: SHUFFLE_KEY_SLOT, expected: undefined, value, expiresAt: null })
  }
  return undefined
}

/** Applies revocations and newer preferences. It never undoes a revocation or moves a counter back. */
export function importState(
  context: TransferContext,
  input: StateEntry,
  dryRun: boolean,
): Promise<StateChange | undefined> {
  const entry = parseInput(entrySchema, input, 'entry')
  return callStore(context.clock, WRITE_TIMEOUT_MS, () => restoreEntry(context, entry, dryRun))
}
