import { generateRandomText } from '../runtime/random.ts'
import { parseOptions } from '../runtime/validation.ts'
import { type AlphabetOption, codeShapeSchema, getDefaultLength } from './alphabet.ts'
import type { CodeGenerator } from './code-generator.ts'

export interface RandomCodesOptions {
  alphabet?: AlphabetOption
  length?: number
}

/** Unguessable codes that need no coordination between instances. */
export function randomCodes(options: RandomCodesOptions = {}): CodeGenerator {
  const { alphabet, length = getDefaultLength(alphabet) } = parseOptions(codeShapeSchema, options)
  return {
    next: () => generateRandomText(alphabet.digits, length),
    ignoresCase: alphabet.ignoresCase,
    sparse: length >= getDefaultLength(alphabet),
  }
}
