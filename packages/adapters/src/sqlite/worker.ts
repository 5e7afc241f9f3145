import { parentPort, workerData } from 'node:worker_threads'
import { SurehopError } from '@surehop/core'
import { classifyError } from './database.ts'
import { openScans, openWrites } from './operations.ts'
import type { Reply, Request, ThreadData } from './thread.ts'

type Operations = Record<string, (...args: unknown[]) => unknown>

const { path, role } = workerData as ThreadData
let opening: Promise<unknown> | undefined

/** A failure is not cached, because it may be transient, such as EMFILE. */
async function open(): Promise<unknown> {
  try {
    return await (role === 'writes' ? openWrites(path) : openScans(path))
  } catch (error) {
    opening = undefined
    throw error
  }
}

function toErrorReply(caught: unknown): Reply {
  const error = classifyError(caught) as Error
  // Structured cloning preserves only an error's message and class.
  const toPlainError = (from: unknown): Error => new Error((from as Error).message)
  if (!(error instanceof SurehopError)) return { failure: toPlainError(error) }
  return {
    failure: toPlainError(error),
    code: error.code,
    cause: error.cause && toPlainError(error.cause),
  }
}

parentPort?.on('message', async ({ name, args }: Request) => {
  try {
    if (name !== 'close') opening ??= open()
    const operations = (await opening) as Operations | undefined
    parentPort?.postMessage({ result: operations?.[name]?.(...args) } satisfies Reply)
  } catch (error) {
    parentPort?.postMessage(toErrorReply(error))
  }
})
