import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { REPOSITORY } from '@surehop/testing/processes'
import type { Trap, Variant } from '../trap.ts'

export interface Listing {
  path: string
  code: string
}

function readSource(path: string): string {
  return readFileSync(join(REPOSITORY, path), 'utf8').replaceAll('\r\n', '\n')
}

/** Reads whole lines. The last line is dropped if it starts the next comment or export. */
function readExcerpt([file, startText, endText]: NonNullable<Variant['excerpt']>): Listing {
  const path = `packages/${file}`
  const text = readSource(path)
  const start = text.indexOf(startText)
  const end = text.indexOf(endText, start + startText.length)
  if (start < 0 || end < 0) {
    throw new Error(`${path} has no excerpt from "${startText}" to "${endText}".`)
  }
  const firstLineStart = text.lastIndexOf('\n', start) + 1
  const lastLineEnd = text.indexOf('\n', end + endText.length)
  const lines = text.slice(firstLineStart, lastLineEnd).split('\n')
  if (/^\s*(\/\*\*|export )/.test(lines.at(-1) ?? '')) lines.pop()
  const indent = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)))
  const code = lines.map((line) => line.slice(indent)).join('\n')
  return { path, code: code.trimEnd() }
}

/**
 * Reads the variant's source from the repository, so that a lesson always shows the code that ran.
 */
export function readListings(trap: Trap<unknown>, variant: Variant<unknown>): Listing[] {
  if (!trap.variants.includes(variant)) return []
  const path = `packages/traps/src/lessons/${trap.name}/${variant.file ?? `${variant.kind}.ts`}`
  const code = readSource(path)
    .replace(/^import [^']*'.*'\n/gm, '')
    .trim()
  return [{ path, code }, ...(variant.excerpt ? [readExcerpt(variant.excerpt)] : [])]
}
