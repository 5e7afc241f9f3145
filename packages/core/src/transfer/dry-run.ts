import { hashText } from '../runtime/digest.ts'
import { splitLinkKey } from '../storage/link-key.ts'
import { compactSettings, type LinkRecord } from '../storage/link-record.ts'

/** 53 bits from two hashes. */
function computeWideHash(text: string): number {
  return hashText(text) * 2 ** 21 + (hashText(`/${text}`) >>> 11)
}

/** Equal for links that `reuse` treats as equivalent. */
function computeEquivalenceHash({ key, owner, url, expiresAt, settings }: LinkRecord): number {
  const { namespace } = splitLinkKey(key)
  return computeWideHash(
    JSON.stringify([owner, url, namespace, expiresAt, compactSettings(settings)]),
  )
}

/** What a dry run would have stored by now. It keeps only hashes, so that a large file fits. */
export class DryRun {
  readonly #urlHashByKeyHash = new Map<number, number>()
  readonly #equivalenceHashes = new Set<number>()

  /** Records a link that has its own code, unless an earlier link has that code. */
  addWithCode(record: LinkRecord): 'added' | 'repeated' | 'taken' {
    const key = computeWideHash(record.key)
    const url = hashText(record.url)
    const previousUrlHash = this.#urlHashByKeyHash.get(key)
    if (previousUrlHash !== undefined) return previousUrlHash === url ? 'repeated' : 'taken'
    this.#urlHashByKeyHash.set(key, url)
    if (!record.deleted) this.#equivalenceHashes.add(computeEquivalenceHash(record))
    return 'added'
  }

  /** Records a link without a code. Returns false if an equivalent link was recorded earlier. */
  addWithoutCode(record: LinkRecord): boolean {
    const { size } = this.#equivalenceHashes
    return this.#equivalenceHashes.add(computeEquivalenceHash(record)).size > size
  }
}
