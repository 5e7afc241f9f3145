// Builds the bundled database and the tests' files. It is not part of the published package.
// The format: https://maxmind.github.io/MaxMind-DB/

/** Inclusive. In an IPv6 database, IPv4 addresses are the values below 2 ** 32. */
export interface CountryRange {
  first: bigint
  last: bigint
  country: string
}

export interface DatabaseMetadata {
  builtAt: Date
  databaseType: string
  description: string
  ipVersion: 4 | 6
}

/** A node index, a country code, or null for no data. */
type TreeRecord = number | string | null

const TYPE = { string: 2, uint16: 5, uint32: 6, map: 7, uint64: 9, array: 11 }
const RECORD_BYTES = 3
const SEPARATOR_BYTES = 16
const METADATA_MARKER = Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1')

function encodeField(type: number, size: number, ...payload: Buffer[]): Buffer {
  if (size >= 29 + 256) throw new RangeError(`A field of size ${size} exceeds the maximum, 284.`)
  const header = [((type > 7 ? 0 : type) << 5) | Math.min(size, 29)]
  if (type > 7) header.push(type - 7)
  if (size >= 29) header.push(size - 29)
  return Buffer.concat([Buffer.from(header), ...payload])
}

function encodeString(text: string): Buffer {
  return encodeField(TYPE.string, Buffer.byteLength(text), Buffer.from(text))
}

function encodeInteger(type: number, value: number): Buffer {
  const bytes = Buffer.alloc(type === TYPE.uint16 ? 2 : 4)
  bytes.writeUIntBE(value, 0, bytes.length)
  return encodeField(type, bytes.length, bytes)
}

function encodeMap(fields: Record<string, Buffer>): Buffer {
  const entries = Object.entries(fields)
  const payload = entries.flatMap(([key, value]) => [encodeString(key), value])
  return encodeField(TYPE.map, entries.length, ...payload)
}

/** Returns the nodes with the root last. Equal subtrees share their nodes. */
function buildTree(ranges: readonly CountryRange[], bitCount: bigint): TreeRecord[][] {
  const nodes: TreeRecord[][] = []
  const nodeIndexes = new Map<string, number>()
  let rangeIndex = 0

  function buildRecord(first: bigint, hostBitCount: bigint): TreeRecord {
    const last = first + (1n << hostBitCount) - 1n
    while ((ranges[rangeIndex]?.last ?? first) < first) rangeIndex++
    const range = ranges[rangeIndex]
    if (!range || range.first > last) return null
    if (range.first <= first && range.last >= last) return range.country
    const children = buildChildren(first, hostBitCount - 1n)
    return nodeIndexes.getOrInsertComputed(children.join(), () => nodes.push(children) - 1)
  }

  function buildChildren(first: bigint, hostBitCount: bigint): TreeRecord[] {
    const left = buildRecord(first, hostBitCount)
    return [left, buildRecord(first + (1n << hostBitCount), hostBitCount)]
  }

  const root = buildChildren(0n, bitCount - 1n)
  return [...nodes, root]
}

/** `ranges` must be sorted, and must not overlap. */
export function encodeCountryDatabase(
  ranges: readonly CountryRange[],
  { builtAt, databaseType, description, ipVersion }: DatabaseMetadata,
): Buffer {
  const nodes = buildTree(ranges, ipVersion === 6 ? 128n : 32n)
  const dataRecords: Buffer[] = []
  const dataOffsets = new Map<string, number>()
  let dataByteCount = 0
  for (const country of new Set(ranges.map((range) => range.country))) {
    const record = encodeMap({ country_code: encodeString(country) })
    dataRecords.push(record)
    dataOffsets.set(country, dataByteCount)
    dataByteCount += record.length
  }

  // The format requires the root first, so the order of the nodes is reversed.
  function encodeRecord(record: TreeRecord): number {
    if (record === null) return nodes.length
    if (typeof record === 'number') return nodes.length - 1 - record
    return nodes.length + SEPARATOR_BYTES + (dataOffsets.get(record) as number)
  }
  const tree = Buffer.alloc(2 * RECORD_BYTES * nodes.length)
  for (const [index, record] of nodes.toReversed().flat().entries()) {
    tree.writeUIntBE(encodeRecord(record), RECORD_BYTES * index, RECORD_BYTES)
  }

  const metadata = encodeMap({
    binary_format_major_version: encodeInteger(TYPE.uint16, 2),
    binary_format_minor_version: encodeInteger(TYPE.uint16, 0),
    build_epoch: encodeInteger(TYPE.uint64, Math.floor(builtAt.getTime() / 1_000)),
    database_type: encodeString(databaseType),
    description: encodeMap({ en: encodeString(description) }),
    ip_version: encodeInteger(TYPE.uint16, ipVersion),
    languages: encodeField(TYPE.array, 1, encodeString('en')),
    node_count: encodeInteger(TYPE.uint32, nodes.length),
    record_size: encodeInteger(TYPE.uint16, 8 * RECORD_BYTES),
  })
  const separator = Buffer.alloc(SEPARATOR_BYTES)
  return Buffer.concat([tree, separator, ...dataRecords, METADATA_MARKER, metadata])
}
