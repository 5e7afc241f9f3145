import { hash } from 'node:crypto'
import { parseOptions } from '../runtime/validation.ts'
import { codeShapeSchema, getDefaultLength } from './alphabet.ts'
import type { CodeGenerator } from './code-generator.ts'
import { type RandomCodesOptions, randomCodes } from './random.ts'

/** Edits and deletes can exhaust any fixed list of candidates, so later attempts are random. */
const HASHED_ATTEMPTS = 3

/** The same owner and URL give the same code. Anyone who knows both can compute it. */
export function hashCodes(options: RandomCodesOptions = {}): CodeGenerator {
  const { alphabet, length = getDefaultLength(alphabet) } = parseOptions(codeShapeSchema, options)
  const random = randomCodes(options)
  const codeCount = BigInt(alphabet.digits.length) ** BigInt(length)
  return {
    ...random,
    repeats: true,
    next(request) {
      const { owner, url, attempt } = request
      if (attempt >= HASHED_ATTEMPTS) return random.next(request)
      const number = BigInt(`0x${hash('sha512', JSON.stringify([owner, url, attempt]), 'hex')}`)
      return alphabet.encode(number % codeCount, length)
    },
  }
}
