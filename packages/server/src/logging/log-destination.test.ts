import { execFileSync } from 'node:child_process'
import { closeSync, constants, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createTestDirectory } from '#support/http'
import { waitUntil } from '#support/load'
import { createLogDestination } from './log-destination.ts'

test.skipIf(process.platform === 'win32')(
  'a full pipe does not block, and complete lines are dropped once the buffer is full',
  async () => {
    const path = join(createTestDirectory(), 'pipe')
    execFileSync('mkfifo', [path])
    const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK)
    onTestFinished(() => closeSync(pipe))
    const output = createLogDestination(pipe)
    const line = `${'x'.repeat(9_999)}\n`
    for (let i = 0; i < 1_000; i++) output.write(line)

    let text = ''
    const buffer = Buffer.alloc(1 << 20)
    await waitUntil(() => {
      try {
        text += buffer.toString('latin1', 0, readSync(pipe, buffer))
      } catch {
        if (text.length > 500_000) output.write('later\n')
      }
      return text.includes('later\n')
    })
    const writtenLineCount = text.indexOf('later') / line.length
    expect(writtenLineCount).toBeGreaterThan(100)
    expect(writtenLineCount).toBeLessThan(250)
    expect(text.startsWith(`${line.repeat(writtenLineCount)}later`)).toBe(true)
  },
)
