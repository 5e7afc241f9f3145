import type { Slots, Swap, SwapResult } from '@surehop/core'

const MIN_PRUNE_THRESHOLD = 1_000

export function createMemorySlots(): Slots {
  const slots = new Map<string, Swap>()
  let pruneThreshold = MIN_PRUNE_THRESHOLD
  const isLive = (slot: Swap, now: number): boolean =>
    slot.expiresAt === null || slot.expiresAt > now

  function swapOne(swap: Swap, now: number): SwapResult {
    const slot = slots.get(swap.name)
    const stored = slot && isLive(slot, now) ? slot.value : undefined
    if (stored !== swap.expected) return { swapped: false, value: stored }
    if (isLive(swap, now)) slots.set(swap.name, swap)
    else slots.delete(swap.name)
    return { swapped: true, value: swap.value }
  }

  return {
    async swap(swaps, now) {
      if (slots.size >= pruneThreshold) {
        for (const slot of slots.values()) if (!isLive(slot, now)) slots.delete(slot.name)
        pruneThreshold = MIN_PRUNE_THRESHOLD + 2 * slots.size
      }
      return swaps.map((swap) => swapOne(swap, now))
    },
  }
}
