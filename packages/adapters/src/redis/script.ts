import { hash } from 'node:crypto'

export type Argument = string | number

/** What a script reads as `KEYS` and `ARGV`. */
export interface ScriptInput {
  keys: string[]
  args: Argument[]
}

export interface Script {
  source: string
  sha: string
  /** The variant for `waitForReplicas`, which takes one more key and always writes to it. */
  withMarker?: Script
}

export function defineScript(source: string): Script {
  return { source, sha: hash('sha1', source) }
}

/**
 * A write that `waitForReplicas` covers. WAIT only covers its own connection's writes, so without
 * the marker key a no-op retry would acknowledge a write that no replica has.
 */
export function defineDurableScript(source: string): Script {
  const withMarker = defineScript(`redis.call('SET', table.remove(KEYS), '') ${source}`)
  return { ...defineScript(source), withMarker }
}
