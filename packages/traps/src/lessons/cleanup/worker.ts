// Runs a cleanup job in its own process, so that it can be killed. An interruption by the
// `JobLimit` is reported on stdout, and any other failure on stderr.

import { writeSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { sweepInRanges } from './fixed.ts'
import type { JobOptions } from './job.ts'
import { deleteAtOnce } from './naive.ts'

const options = (await json(process.stdin)) as JobOptions
const url = new URL(options.url)
if (options.timeoutMs) url.searchParams.set('statement_timeout', String(options.timeoutMs))

function onProgress(linkCount: number): void {
  if (linkCount < (options.killAfterLinks ?? Infinity)) return
  writeSync(1, 'is killed partway')
  process.kill(process.pid, 'SIGKILL')
}

/** 57014 is Postgres's code for a statement that it cancelled. */
function isStatementTimeout(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  return ('code' in error && error.code === '57014') || isStatementTimeout(error.cause)
}

try {
  const runCleanup = options.job === 'naive' ? deleteAtOnce : sweepInRanges
  await runCleanup(url.href, options.name, onProgress)
} catch (error) {
  if (isStatementTimeout(error)) console.log(getRootMessage(error))
  else console.error(getRootMessage(error))
  process.exit(1)
}
