import { z } from 'zod'
import { type ClockOption, clockOption } from '../runtime/clock.ts'
import { computeDigest } from '../runtime/digest.ts'
import { createUnsupportedError, SurehopError } from '../runtime/errors.ts'
import { generateRandomText } from '../runtime/random.ts'
import { SingleFlight } from '../runtime/single-flight.ts'
import { callStore, WRITE_TIMEOUT_MS } from '../runtime/timeout.ts'
import { parseOptions } from '../runtime/validation.ts'
import type { Store } from '../storage/store.ts'
import { storeOption } from '../storage/store.ts'
import { codeShapeSchema, getDefaultLength } from './alphabet.ts'
import type { CodeGenerator, CodeRequest } from './code-generator.ts'
import type { RandomCodesOptions } from './random.ts'

export interface PoolCodesOptions extends RandomCodesOptions {
  store: Store
  /** How many codes an instance claims at once. 500 by default. The pool holds ten blocks. */
  blockSize?: number
  clock?: ClockOption
}

const schema = codeShapeSchema.extend({
  store: storeOption,
  blockSize: z.int().min(1).max(10_000).default(500),
  clock: clockOption,
})

const BLOCKS_IN_POOL = 10
const MAX_CLAIM_ATTEMPTS = 20

/** Random codes whose availability is checked in advance, so that short codes rarely collide. */
export function poolCodes(input: PoolCodesOptions): CodeGenerator {
  const options = parseOptions(schema, input)
  const { store, alphabet, length = getDefaultLength(alphabet), blockSize, clock } = options
  if (!store.pool) throw createUnsupportedError('Pooled codes', 'pool')
  const pool = store.pool
  const name = computeDigest(alphabet.digits, length)
  const callPool = <T>(operation: () => Promise<T>): Promise<T> =>
    callStore(clock, WRITE_TIMEOUT_MS, operation)

  const claimedCodes: string[] = []
  const claim = new SingleFlight()
  const refill = new SingleFlight()

  async function refillPool(isTaken: CodeRequest['isTaken']): Promise<void> {
    const targetSize = BLOCKS_IN_POOL * blockSize
    const missingCount = targetSize - (await callPool(() => pool.size(name)))
    if (missingCount < targetSize / 2) return
    const candidates = new Set(
      Array.from({ length: missingCount }, () => generateRandomText(alphabet.digits, length)),
    )
    for (const code of claimedCodes) candidates.delete(code)
    const codes = [...candidates]
    const taken = await Promise.all(codes.map((code) => isTaken(code)))
    const free = codes.filter((_, i) => !taken[i])
    await callPool(() => pool.add(name, free))
  }

  async function claimBlock(isTaken: CodeRequest['isTaken']): Promise<void> {
    for (let attempt = 0; attempt < MAX_CLAIM_ATTEMPTS; attempt++) {
      const block = await callPool(() => pool.take(name, blockSize))
      claimedCodes.push(...block)
      const refilling = refill.run(() => refillPool(isTaken))
      if (block.length > 0) {
        // A refill that fails is tried again at the next claim, which reports it if it matters.
        refilling.catch(() => {})
        return
      }
      await refilling
    }
    throw new SurehopError(
      'codes-exhausted',
      'No free code of this length was found. Choose a longer one.',
    )
  }

  return {
    ignoresCase: alphabet.ignoresCase,
    sparse: length >= getDefaultLength(alphabet),
    async next({ isTaken }) {
      while (claimedCodes.length === 0) await claim.run(() => claimBlock(isTaken))
      return claimedCodes.pop() as string
    },
    async close() {
      await claim.waitUntilSettled()
      await refill.waitUntilSettled()
      // If this fails, the codes stay available and a later refill can generate them again.
      if (claimedCodes.length > 0)
        await callPool(() => pool.add(name, claimedCodes.splice(0))).catch(() => {})
    },
  }
}
