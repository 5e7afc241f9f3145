import { RESERVED_PATH_SEGMENTS } from '../codes/reserved-paths.ts'
import { SurehopError } from '../runtime/errors.ts'
import { quoteInput } from '../runtime/validation.ts'

const OFFICIAL_LOOKING_WORDS = [
  'account',
  'admin',
  'dashboard',
  'login',
  'logout',
  'password',
  'signin',
  'signup',
  'surehop',
]

export const ALIAS_RULE = 'must be 3 to 30 ASCII letters, digits, "-" or "_"'

/** Words that are never a code, in any case. */
export class ReservedWords {
  readonly #words: Set<string>

  constructor(extraWords: readonly string[]) {
    this.#words = new Set(
      [...RESERVED_PATH_SEGMENTS, ...OFFICIAL_LOOKING_WORDS, ...extraWords].map((word) =>
        word.toLowerCase(),
      ),
    )
  }

  has(code: string): boolean {
    return this.#words.has(code.toLowerCase())
  }
}

export function checkAlias(alias: string, reserved: ReservedWords): void {
  if (!/^[\w-]{3,30}$/.test(alias)) {
    throw new SurehopError('invalid-alias', `alias: ${ALIAS_RULE}`)
  }
  if (reserved.has(alias)) {
    throw new SurehopError('invalid-alias', `alias: ${quoteInput(alias)} is a reserved word`)
  }
}
