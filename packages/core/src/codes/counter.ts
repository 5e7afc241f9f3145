import { z } from 'zod'
import { parseOptions } from '../runtime/validation.ts'
import { type AlphabetOption, codeShapeSchema, getDefaultLength } from './alphabet.ts'
import type { CodeGenerator } from './code-generator.ts'
import { createNumberedCodes } from './numbered.ts'
import { type RangeOptions, rangeOptionsSchema } from './ranges.ts'

export interface CounterCodesOptions extends RangeOptions {
  alphabet?: AlphabetOption
  /** The minimum length: shorter codes are padded. The default is 1 if `start` is set. */
  length?: number
  /** The first number. By default the first that has `length` digits. */
  start?: number
}

const schema = rangeOptionsSchema.extend({
  ...codeShapeSchema.shape,
  start: z.int().min(0).optional(),
})

/** Sequential codes. They are the shortest possible, but anyone can enumerate the links. */
export function counterCodes(input: CounterCodesOptions): CodeGenerator {
  const options = parseOptions(schema, input)
  const { alphabet, start, length = start === undefined ? getDefaultLength(alphabet) : 1 } = options
  const first = BigInt(start ?? BigInt(alphabet.digits.length) ** BigInt(length - 1))
  const toCode = (number: number): string => alphabet.encode(first + BigInt(number), length)
  return createNumberedCodes(
    { name: 'counter', ignoresCase: alphabet.ignoresCase, toCode },
    options,
  )
}
