import { z } from 'zod'
import { createUnsupportedError, SurehopError } from '../runtime/errors.ts'
import { generateRandomText } from '../runtime/random.ts'
import { parseOptions } from '../runtime/validation.ts'
import { SlotClient } from '../storage/slots.ts'
import { type AlphabetOption, alphabetOption, base62, getDefaultLength } from './alphabet.ts'
import type { CodeGenerator } from './code-generator.ts'
import { createNumberedCodes } from './numbered.ts'
import { createPermutation, MAX_HALF_SIZE } from './permutation.ts'
import { type RangeOptions, rangeOptionsSchema } from './ranges.ts'

export interface ShuffledCodesOptions extends RangeOptions {
  alphabet?: AlphabetOption
  length?: number
}

export const SHUFFLE_KEY_SLOT = 'shuffle-key'

const schema = rangeOptionsSchema.extend({
  alphabet: alphabetOption,
  length: z.int().min(2).optional(),
})

/** A counter behind a secret permutation: codes of one length that never collide and look random. */
export function shuffledCodes(input: ShuffledCodesOptions): CodeGenerator {
  const options = parseOptions(schema, input)
  const { store, clock, alphabet, length = getDefaultLength(alphabet) } = options
  if (!store.slots) throw createUnsupportedError('Shuffled codes', 'slots')
  const slots = new SlotClient(store.slots, clock)

  const base = alphabet.digits.length
  const leftLength = length >> 1
  const leftSize = base ** leftLength
  const rightSize = base ** (length - leftLength)
  if (rightSize > MAX_HALF_SIZE) {
    const maxLength = 2 * Math.floor(Math.log2(MAX_HALF_SIZE) / Math.log2(base))
    throw new SurehopError(
      'invalid-option',
      `length: can be at most ${maxLength} for shuffled codes`,
    )
  }

  let permute: ReturnType<typeof createPermutation> | undefined
  async function loadKey(): Promise<void> {
    while (!permute) {
      const value = generateRandomText(base62.digits, 43)
      const key = await slots.swap({
        name: SHUFFLE_KEY_SLOT,
        expected: undefined,
        value,
        expiresAt: null,
      })
      if (key) permute = createPermutation(key, leftSize, rightSize)
    }
  }

  function toCode(number: number): string | undefined {
    if (!permute || number >= leftSize * rightSize) return undefined
    const [left, right] = permute(Math.floor(number / rightSize), number % rightSize)
    return alphabet.encode(left, leftLength) + alphabet.encode(right, length - leftLength)
  }

  const name = `shuffled:${base}:${length}`
  const numbering = { name, ignoresCase: alphabet.ignoresCase, prepare: loadKey, toCode }
  return {
    ...createNumberedCodes(numbering, options),
    sparse: length >= getDefaultLength(alphabet),
  }
}
