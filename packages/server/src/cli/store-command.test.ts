import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createCli } from '#support/cli'
import { createTestDirectory } from '#support/http'

test.each([
  ['shorten https://example.com/', true],
  ['keys create --admin', true],
  ['keys', false],
  ['export', false],
])('"%s" creates a missing SQLite file: %s', async (commandLine, createsFile) => {
  const path = join(createTestDirectory(), 'links.db')
  const { code } = await createCli({ SUREHOP_STORE: `sqlite:${path}` })(...commandLine.split(' '))
  expect([code, existsSync(path)]).toEqual([createsFile ? 0 : 1, createsFile])
})
