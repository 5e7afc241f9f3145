import type { CodeGenerator } from '../codes/code-generator.ts'
import { SurehopError } from '../runtime/errors.ts'
import { generateUniqueId } from '../runtime/random.ts'
import { quoteInput } from '../runtime/validation.ts'
import { toLinkKey } from '../storage/link-key.ts'
import type { LinkRecord } from '../storage/link-record.ts'
import type { ReservedWords } from './alias.ts'
import { isPossibleCode } from './code-variants.ts'
import { canReuse, type Draft, toLinkRecord } from './draft.ts'
import type { LinkRepository } from './link-repository.ts'

export const MAX_CODE_RETRIES = 5

export interface Allocation {
  record: LinkRecord
  /** False if an existing link was reused. */
  created: boolean
}

export function createExhaustedError(): SurehopError {
  const message = `${MAX_CODE_RETRIES + 1} generated codes in a row were taken. Longer codes make that unlikely.`
  return new SurehopError('codes-exhausted', message)
}

/**
 * Allocates codes to drafts. Only the store's atomic insert decides which link gets a code (G1).
 */
export class CodeAllocator {
  readonly #repository: LinkRepository
  readonly #codes: CodeGenerator
  readonly #reserved: ReservedWords

  constructor(repository: LinkRepository, codes: CodeGenerator, reserved: ReservedWords) {
    this.#repository = repository
    this.#codes = codes
    this.#reserved = reserved
  }

  async allocate(draft: Draft): Promise<Allocation> {
    for (let attempt = 0; attempt <= MAX_CODE_RETRIES; attempt++) {
      const record = await this.propose(draft, attempt)
      if (record && (await this.#repository.insert(record))) return { record, created: true }
      if (draft.alias !== undefined) return this.findEquivalentLink(draft, draft.alias)
    }
    throw createExhaustedError()
  }

  /**
   * Returns a candidate record to insert, or undefined if this attempt's code is known to be
   * unusable.
   */
  async propose(draft: Draft, attempt: number): Promise<LinkRecord | undefined> {
    const { alias, owner, url, namespace } = draft
    if (alias !== undefined) {
      const key = toLinkKey(alias.toLowerCase(), namespace)
      // The alias "Menu" is stored as "menu", and an existing case-sensitive code "Menu" would
      // shadow it.
      const isShadowed =
        alias !== alias.toLowerCase() && (await this.#repository.get(toLinkKey(alias, namespace)))
      return isShadowed
        ? undefined
        : toLinkRecord(draft, { key, id: generateUniqueId(), ignoresCase: true })
    }

    const codes = this.#codes
    const isTaken = async (proposed: string): Promise<boolean> =>
      this.#reserved.has(proposed) ||
      (await this.#repository.find(proposed, namespace)) !== undefined
    const code = await codes.next({ owner, url, attempt, isTaken })
    if (!isPossibleCode(code)) {
      throw new SurehopError(
        'invalid-option',
        `codes: ${quoteInput(String(code))} cannot be a code`,
      )
    }
    const key = toLinkKey(code, namespace)
    if (this.#reserved.has(code) || (!codes.sparse && (await this.#shadowsAlias(key)))) {
      return undefined
    }
    return toLinkRecord(draft, {
      key,
      id: generateUniqueId(),
      ignoresCase: codes.ignoresCase ?? false,
    })
  }

  /** Returns the link that has `alias` if `draft` can reuse it. Otherwise throws `alias-taken`. */
  async findEquivalentLink(draft: Draft, alias: string): Promise<Allocation> {
    const existing = await this.#repository.find(alias, draft.namespace)
    if (existing && (await canReuse(existing, draft, this.#repository.limits))) {
      return { record: existing, created: false }
    }
    const reason = existing?.deleted
      ? 'belonged to a link that was deleted, and is never issued again'
      : 'is already taken'
    throw new SurehopError('alias-taken', `alias: ${quoteInput(alias)} ${reason}`)
  }

  /**
   * The generated code "aBc" would shadow the case-insensitive alias "abc" for requests in that
   * case.
   */
  async #shadowsAlias(code: string): Promise<boolean> {
    const lowerCase = code.toLowerCase()
    return lowerCase !== code && (await this.#repository.get(lowerCase))?.ignoresCase === true
  }
}
