import { setTimeout as delay } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { Design, VisitResponse } from './design.ts'
import type { Trap, Variant } from './trap.ts'

/** What a `--target` file exports. docs/traps.md describes it for users. */
interface TargetModule extends Pick<Design, 'create' | 'edit'> {
  clicks(code: string): Promise<number>
  visit(code: string): Promise<VisitResponse | string | null | undefined>
  flush?(): Promise<unknown>
  close?(): Promise<unknown>
  /** The options of `create` that the target supports. */
  supports?: string[]
}

export interface LoadedTarget {
  /** Returns the target as a variant that is expected to hold, or the reason to skip `trap`. */
  getVariant(trap: Trap<unknown>): Variant<unknown> | { skipped: string }
  close(): Promise<unknown>
}

/** A target may store clicks with a delay, so the count is polled until two reads are equal. */
const CLICK_POLL_INTERVAL_MS = 1_500
const MAX_CLICK_POLLS = 8

function createTargetDesign(target: TargetModule): Partial<Design> {
  async function readStableClickCount(code: string): Promise<number> {
    let clickCount = await target.clicks(code)
    for (let pollCount = 0; !target.flush && pollCount < MAX_CLICK_POLLS; pollCount++) {
      await delay(CLICK_POLL_INTERVAL_MS)
      const previousCount = clickCount
      clickCount = await target.clicks(code)
      if (clickCount === previousCount) break
    }
    return clickCount
  }
  return {
    create: async (url, options = {}) => (await target.create(url, options)) || undefined,
    edit: target.edit,
    async visit(code) {
      const response = await target.visit(code)
      return typeof response === 'string' ? { url: response } : (response ?? {})
    },
    getClickCount: readStableClickCount,
    flush: async () => target.flush?.(),
  }
}

export async function loadTarget(path: string): Promise<LoadedTarget> {
  const module = await import(pathToFileURL(path).href)
  const target: TargetModule = module.create ? module : (module.default ?? {})
  const missingExports = (['create', 'edit', 'visit', 'clicks'] as const).filter(
    (name) => typeof target[name] !== 'function',
  )
  if (missingExports.length > 0) {
    throw new Error(
      `${path} must export the functions ${missingExports.join(', ')}. See docs/traps.md.`,
    )
  }
  const { supports = ['alias'] } = target
  return {
    getVariant({ targetOptions }) {
      if (!targetOptions) {
        return { skipped: 'It cannot be checked through the functions of a target.' }
      }
      const unsupportedOptions = targetOptions.filter((option) => !supports.includes(option))
      if (unsupportedOptions.length > 0) {
        return {
          skipped: `The target's "supports" does not list ${unsupportedOptions.join(' or ')}.`,
        }
      }
      return { name: 'target', kind: 'fixed', build: async () => () => createTargetDesign(target) }
    },
    close: async () => target.close?.(),
  }
}
