import { hash } from 'node:crypto'

/** Returns a collision-resistant 132-bit digest of a list of JSON values. */
export function computeDigest(...values: unknown[]): string {
  return hash('sha256', JSON.stringify(values), 'base64url').slice(0, 22)
}

/** 32-bit FNV-1a over UTF-16 units. Stores keep values derived from it, so it must never change. */
export function hashText(text: string): number {
  let value = 0x811c9dc5
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193)
  return value | 0
}
