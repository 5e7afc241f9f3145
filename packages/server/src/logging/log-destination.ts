import { writeSync } from 'node:fs'
import type { DestinationStream } from 'pino'

const MAX_BUFFERED_BYTES = 1024 * 1024
const RETRY_DELAY_MS = 250

/**
 * Writes each line to `fd` synchronously. While writes fail, as on a full disk or pipe, it buffers
 * up to `MAX_BUFFERED_BYTES` and drops further lines. Pino's own destination throws on a full disk
 * and blocks on a full pipe.
 */
export function createLogDestination(fd: number): DestinationStream {
  const bufferedLines: Buffer[] = []
  let bufferedBytes = 0

  function flush(): void {
    try {
      for (let line = bufferedLines[0]; line; line = bufferedLines[0]) {
        const writtenBytes = writeSync(fd, line)
        bufferedBytes -= writtenBytes
        if (writtenBytes < line.length) bufferedLines[0] = line.subarray(writtenBytes)
        else bufferedLines.shift()
      }
    } catch {
      setTimeout(flush, RETRY_DELAY_MS).unref()
    }
  }

  return {
    write(text) {
      if (bufferedBytes >= MAX_BUFFERED_BYTES) return
      const line = Buffer.from(text)
      bufferedLines.push(line)
      bufferedBytes += line.length
      // With more lines in the buffer, a retry is already scheduled.
      if (bufferedLines.length === 1) flush()
    },
  }
}
