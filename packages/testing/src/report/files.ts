import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'

/**
 * Resolves `path` from the user's working directory, because npm runs scripts in the repository
 * root.
 */
export function resolveUserPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '', path)
}

export function writeReport(path: string, content: string): string {
  const file = resolveUserPath(path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, content)
  return file
}
