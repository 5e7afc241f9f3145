import type { z } from 'zod'
import { SurehopError } from '../runtime/errors.ts'
import { SingleFlight } from '../runtime/single-flight.ts'
import type { CodeGenerator, CodeRequest } from './code-generator.ts'
import { createRangeReserver, type rangeOptionsSchema } from './ranges.ts'

/**
 * How many codes to check for the end of an imported sequence, which has gaps where links were
 * deleted.
 */
const PROBE_SIZE = 64

interface Numbering {
  /** The name of the shared counter. */
  name: string
  ignoresCase: boolean
  /** Runs before each block is used. */
  prepare?(): Promise<void>
  /** Returns undefined if `number` is beyond the code space. */
  toCode(number: number): string | undefined
}

/** Turns the numbers of a shared counter into codes, with one round trip for each block. */
export function createNumberedCodes(
  numbering: Numbering,
  options: z.output<typeof rangeOptionsSchema>,
): CodeGenerator {
  const { blockSize } = options
  const reserve = createRangeReserver(numbering.name, options)
  let block = { next: 0, step: 1, remainingCount: 0 }
  // Concurrent callers that need a new block share one reservation.
  const blockChange = new SingleFlight()

  async function reserveBlock(skipCount: number): Promise<void> {
    await numbering.prepare?.()
    const { first, step } = await reserve(skipCount + blockSize)
    block = { next: first + skipCount * step, step, remainingCount: blockSize }
  }

  async function areNextCodesTaken(isTaken: CodeRequest['isTaken']): Promise<boolean> {
    const codes = Array.from({ length: PROBE_SIZE }, (_, i) =>
      numbering.toCode(block.next + i * block.step),
    )
    const taken = await Promise.all(codes.map((code) => code !== undefined && isTaken(code)))
    // Up to two taken codes are probably aliases, which do not justify skipping the block.
    return taken.filter(Boolean).length > 2
  }

  /** Doubles `skipCount` each time, to skip a million imported codes in ten round trips. */
  async function skipTakenCodes(isTaken: CodeRequest['isTaken']): Promise<void> {
    if (block.remainingCount === 0) await reserveBlock(0)
    let skipCount = 0
    while (await areNextCodesTaken(isTaken)) {
      await reserveBlock(skipCount)
      skipCount = Math.max(2 * skipCount, blockSize)
    }
  }

  return {
    ignoresCase: numbering.ignoresCase,
    async next({ attempt, isTaken }) {
      if (attempt > 0) await blockChange.run(() => skipTakenCodes(isTaken))
      while (blockChange.current || block.remainingCount === 0)
        await blockChange.run(() => reserveBlock(0))
      const code = numbering.toCode(block.next)
      block.next += block.step
      block.remainingCount--
      if (code !== undefined) return code
      const message = 'Every code of this length has been used. Choose a longer one.'
      throw new SurehopError('codes-exhausted', message)
    },
    close: async () => options.ranges?.close?.(),
  }
}
