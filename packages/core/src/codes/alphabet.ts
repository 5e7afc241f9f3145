import { z } from 'zod'
import { SurehopError } from '../runtime/errors.ts'
import { quoteInput } from '../runtime/validation.ts'

/** The digits of a code, and the conversion between codes and numbers. */
export interface Alphabet {
  readonly digits: string
  /** True when no digit is upper case, so that codes can be typed in any case. */
  readonly ignoresCase: boolean
  /** Writes a whole number, padded with the zero digit to at least `length` characters. */
  encode(value: number | bigint, length?: number): string
  /** Throws beyond `Number.MAX_SAFE_INTEGER`, where `decodeBig` still works. */
  decode(code: string): number
  decodeBig(code: string): bigint
}

function throwInvalidRequest(message: string): never {
  throw new SurehopError('invalid-request', message)
}

function createAlphabet(digits: string): Alphabet {
  const base = digits.length
  const bigBase = BigInt(base)

  function encode(value: number | bigint, length = 1): string {
    if (value < 0 || (typeof value !== 'bigint' && !Number.isSafeInteger(value))) {
      throwInvalidRequest(`Cannot encode ${value}: it must be a whole number, zero or more.`)
    }
    let code = ''
    let quotient = value
    for (; quotient > Number.MAX_SAFE_INTEGER; quotient = BigInt(quotient) / bigBase) {
      code = digits[Number(BigInt(quotient) % bigBase)] + code
    }
    for (
      let safeQuotient = Number(quotient);
      safeQuotient > 0;
      safeQuotient = Math.floor(safeQuotient / base)
    ) {
      code = digits[safeQuotient % base] + code
    }
    return code.padStart(length, digits[0])
  }

  function decodeBig(code: string): bigint {
    if (code === '') throwInvalidRequest('Cannot decode an empty code.')
    let value = 0n
    for (const character of code) {
      const digit = digits.indexOf(character)
      if (digit < 0)
        throwInvalidRequest(
          `Cannot decode ${quoteInput(code)}: ${quoteInput(character)} is not a digit.`,
        )
      value = value * bigBase + BigInt(digit)
    }
    return value
  }

  function decode(code: string): number {
    const value = Number(decodeBig(code))
    if (!Number.isSafeInteger(value))
      throwInvalidRequest(`${quoteInput(code)} is too large: use decodeBig.`)
    return value
  }

  return { digits, ignoresCase: digits === digits.toLowerCase(), encode, decode, decodeBig }
}

export const base62: Alphabet = createAlphabet(
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ',
)
export const base36: Alphabet = createAlphabet('0123456789abcdefghijklmnopqrstuvwxyz')
/** For codes that people read and retype: one case, and none of 0, o, 1, i and l. */
export const unambiguous: Alphabet = createAlphabet('23456789abcdefghjkmnpqrstuvwxyz')

const ALPHABETS_BY_NAME = new Map(Object.entries({ base62, base36, unambiguous }))

/** An alphabet, the name of one, or the digits themselves. */
export type AlphabetOption = Alphabet | string

export const alphabetOption: z.ZodType<Alphabet, AlphabetOption | undefined> = z
  .custom<AlphabetOption>()
  .default(base62)
  .transform((input, context) => {
    const digits =
      typeof input === 'string' ? (ALPHABETS_BY_NAME.get(input)?.digits ?? input) : input?.digits
    const hasValidDigits = typeof digits === 'string' && /^[\w-]{2,}$/.test(digits)
    // "base58" is more likely an unsupported alphabet name than a list of six digits.
    if (hasValidDigits && new Set(digits).size === digits.length && !/^base\d+$/i.test(digits)) {
      return createAlphabet(digits)
    }
    const names = [...ALPHABETS_BY_NAME.keys()].join(', ')
    context.addIssue(`must be ${names}, or two or more distinct ASCII letters, digits, - and _`)
    return z.NEVER
  })

export const codeShapeSchema = z.strictObject({
  alphabet: alphabetOption,
  length: z.int().min(1).max(64).optional(),
})

// 36^8, a little under 62^7.
const SPARSE_CODE_COUNT = 2.8e12

/** The length at which an alphabet has about as many codes as seven base62 digits. */
export function getDefaultLength(alphabet: Alphabet): number {
  return Math.ceil(Math.log(SPARSE_CODE_COUNT) / Math.log(alphabet.digits.length))
}
