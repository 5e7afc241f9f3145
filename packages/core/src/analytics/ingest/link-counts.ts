import type { LinkClicks } from '../../storage/click-sink.ts'
import { StringInterner } from './string-interner.ts'

/** Click counts by link, with no object per link. Links are indexed in order of first click. */
export class LinkCounts {
  readonly #interner = new StringInterner()
  /** Two elements per link: human clicks, then bot clicks. */
  readonly #counts: number[] = []

  get keys(): readonly string[] {
    return this.#interner.keys
  }

  /** Returns -1 if `key` has no clicks. */
  findIndex(key: string): number {
    return this.#interner.find(key)
  }

  /** Counts one click, and returns the link's index. */
  addClick(key: string, isBot: boolean): number {
    const linkIndex = this.#interner.add(key)
    if (2 * linkIndex === this.#counts.length) this.#counts.push(0, 0)
    ;(this.#counts[2 * linkIndex + (isBot ? 1 : 0)] as number)++
    return linkIndex
  }

  /** Human clicks plus bot clicks. */
  getVisitCount(linkIndex: number): number {
    return (this.#counts[2 * linkIndex] as number) + (this.#counts[2 * linkIndex + 1] as number)
  }

  getClicks(linkIndex: number): LinkClicks {
    return {
      key: this.keys[linkIndex] as string,
      clicks: this.#counts[2 * linkIndex] as number,
      botClicks: this.#counts[2 * linkIndex + 1] as number,
    }
  }

  listClicks(from = 0, to = Infinity): LinkClicks[] {
    const links: LinkClicks[] = []
    const end = Math.min(to, this.keys.length)
    for (let linkIndex = from; linkIndex < end; linkIndex++) links.push(this.getClicks(linkIndex))
    return links
  }
}
