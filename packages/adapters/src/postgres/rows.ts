/** Returns the row for each of `keys`, in order, or undefined where there is none. */
export function alignRows<Row>(
  keys: readonly string[],
  rows: readonly Row[],
  getKey: (row: Row) => string,
): (Row | undefined)[] {
  const byKey = new Map<string, Row>()
  for (const row of rows) byKey.set(getKey(row), row)
  return keys.map((key) => byKey.get(key))
}

/** Transposes `rows` into one array per column, for `unnest`. */
export function toColumns(rows: readonly unknown[][], width: number): unknown[][] {
  return Array.from({ length: width }, (_, column) => rows.map((row) => row[column]))
}

const NEEDS_ESCAPES = /["\\]/

function toArrayElement(value: unknown): string {
  if (typeof value !== 'string') return String(value ?? 'NULL')
  return `"${NEEDS_ESCAPES.test(value) ? value.replace(/["\\]/g, '\\$&') : value}"`
}

/** Encodes text, numbers and nulls as a Postgres array literal. Faster than pg's encoder. */
export function toArrayLiteral(values: readonly unknown[]): string {
  return `{${values.map(toArrayElement).join(',')}}`
}
