const COLON = 0x3a
const GROUP_COUNT = 8

/** Fills `groups`. False for an address with a zone or a dotted suffix, and for other characters. */
function parseGroups(address: string, groups: Uint16Array): boolean {
  groups.fill(0)
  let groupIndex = 0
  let gapIndex = -1
  for (let offset = 0; offset < address.length; offset++) {
    const code = address.charCodeAt(offset)
    if (code === COLON) {
      if (address.charCodeAt(offset - 1) === COLON) gapIndex = groupIndex
      else groupIndex++
      continue
    }
    const letter = (code | 0x20) - 0x61
    const isDecimal = code >= 0x30 && code <= 0x39
    if (!isDecimal && (letter < 0 || letter > 5)) return false
    groups[groupIndex] =
      ((groups[groupIndex] as number) << 4) | (isDecimal ? code - 0x30 : letter + 10)
  }
  if (gapIndex < 0) return groupIndex === GROUP_COUNT - 1
  // Moves the groups after "::" to the end.
  const gapEnd = gapIndex + GROUP_COUNT - 1 - groupIndex
  groups.copyWithin(gapEnd, gapIndex, groupIndex + 1).fill(0, gapIndex, gapEnd)
  return groupIndex < GROUP_COUNT
}

/**
 * Searches the tree of a MaxMind-format file with 24-bit records, without the allocations that the
 * general reader makes for each address. Returns the final record, which identifies the address's
 * data, or undefined for an address that `parseGroups` does not accept.
 */
export function createIpv6Search(
  content: Buffer,
  nodeCount: number,
): (address: string) => number | undefined {
  const view = new DataView(content.buffer, content.byteOffset, content.length)
  const groups = new Uint16Array(GROUP_COUNT)
  return (address) => {
    if (!parseGroups(address, groups)) return undefined
    let record = 0
    for (let depth = 0; depth < 128 && record < nodeCount; depth++) {
      const bit = ((groups[depth >> 4] as number) >> (15 - (depth & 15))) & 1
      record = view.getUint32(6 * record + 3 * bit) >>> 8
    }
    return record
  }
}
