import type { SurehopEvent } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { type Logger, pino, stdTimeFunctions } from 'pino'
import { createLogDestination } from './log-destination.ts'

export type Log = Logger

/**
 * JSON lines on standard error. Errors are logged by message, never as objects: drivers attach
 * commands and connection settings to them, passwords included.
 */
export function createLog(level: string): Log {
  const formatters = { level: (label: string): object => ({ level: label }) }
  const options = {
    level,
    formatters,
    timestamp: stdTimeFunctions.isoTime,
    base: { pid: process.pid },
  }
  return pino(options, createLogDestination(2))
}

export function logEvent(
  log: Log,
  { type, level, message, cause, count, subject }: SurehopEvent,
): void {
  log[level](
    { event: type, subject, count, cause: cause === undefined ? undefined : getRootMessage(cause) },
    message,
  )
}
