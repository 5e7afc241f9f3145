import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { REPOSITORY, startNode } from '@surehop/testing/processes'
import { expect, test, vi } from 'vitest'
import { createTestDirectory } from '#support/http'
import { closeAfterTest } from '#support/servers'

test.skipIf(process.platform === 'win32')('cleans up when its terminal is closed', async () => {
  const tempDirectory = createTestDirectory()
  const mainPath = join(REPOSITORY, 'packages/traps/dist/main.js')
  const args = [
    mainPath,
    '--backend',
    'sqlite',
    '--html',
    join(createTestDirectory(), 'traps.html'),
  ]
  const trapsProcess = await closeAfterTest(
    startNode(args, { env: { TMPDIR: tempDirectory }, ready: /\n/ }),
  )
  const listDatabases = () =>
    readdirSync(tempDirectory, { recursive: true }).filter((file) => file.endsWith('.db'))
  // This also retries a listing that fails because a race has just removed its directory.
  await vi.waitFor(() => expect(listDatabases()).not.toEqual([]), { timeout: 40_000 })
  expect(await trapsProcess.stop('SIGHUP')).toBe(129)
  expect(listDatabases()).toEqual([])
})
