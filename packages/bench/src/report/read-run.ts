import { readFileSync } from 'node:fs'
import { SurehopError } from '@surehop/core'
import { resolveUserPath } from '@surehop/testing/report'
import { type Run, runSchema } from '../run.ts'

/** npm prints "> …" lines and blank ones to the same output as the script. */
const NPM_BANNER = /^(?:(?:>.*)?\r?\n)+/

function createCompareError(file: string, reason: string, cause: unknown): SurehopError {
  return new SurehopError('invalid-option', `Cannot compare with ${file}: ${reason}.`, { cause })
}

function readText(file: string): string {
  try {
    // Unlike readFileSync's own decoding, this drops a byte order mark.
    return new TextDecoder().decode(readFileSync(file))
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    throw createCompareError(file, code === 'ENOENT' ? 'there is no such file' : message, cause)
  }
}

function readJson(file: string): unknown {
  const text = readText(file).replace(NPM_BANNER, '')
  try {
    return JSON.parse(text)
  } catch (cause) {
    const reason = text.trim() ? `it is not JSON (${(cause as Error).message})` : 'it is empty'
    throw createCompareError(file, reason, cause)
  }
}

/**
 * Reads the output of `--json`. A relative `path` is resolved from the user's working directory.
 */
export function readRun(path: string): Run {
  const file = resolveUserPath(path)
  const json = readJson(file)
  const { data, error } = runSchema.safeParse(json)
  if (data) return data

  const format = (json as { format?: unknown } | null)?.format
  const supportedFormat = runSchema.shape.format.value
  if (typeof format === 'number' && format !== supportedFormat) {
    throw createCompareError(
      file,
      `it has format ${format}, and this version reads format ${supportedFormat}`,
      error,
    )
  }
  const [issue] = error.issues
  const issueText = `${issue?.path.join('.') || 'the top level'}: ${issue?.message}`
  throw createCompareError(file, `it is not a run saved by --json (${issueText})`, error)
}
