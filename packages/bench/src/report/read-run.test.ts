import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readRun } from './read-run.ts'
import { createComparison, createResult, createRun } from './test-runs.ts'

const directory = mkdtempSync(join(tmpdir(), 'surehop-runs-'))
afterAll(() => rmSync(directory, { recursive: true }))

function writeRunFile(content: string): string {
  const file = join(directory, 'old.json')
  writeFileSync(file, content)
  return file
}

function matchError(reason: string): unknown {
  return expect.objectContaining({
    code: 'invalid-option',
    message: expect.stringContaining(reason),
  })
}

const run = createRun([createComparison([createResult()])])
const banner = '\n> surehop@0.1.0 bench\n> node main.js --json\n\n'

test.each([
  ['nothing', ''],
  ['a byte order mark', '\uFEFF'],
  ["npm's banner", banner],
  ['both, with Windows line ends', `\uFEFF${banner.replaceAll('\n', '\r\n')}`],
])('reads a run that follows %s', (_, prefix) => {
  expect(readRun(writeRunFile(prefix + JSON.stringify(run, null, 2)))).toEqual(run)
})

test.each([
  ['it is empty', banner],
  ['it is not JSON', '{"format": 1, '],
  ['it has format 2, and this version reads format 1', '{"format": 2}'],
  ['not a run saved by --json (the top level:', 'null'],
  ['(scenarios.0.name:', JSON.stringify({ ...run, scenarios: [{}] })],
])('rejects a file with "%s"', (reason, content) => {
  expect(() => readRun(writeRunFile(content))).toThrow(matchError(reason))
})

test('names a file that cannot be read', () => {
  const missing = join(directory, 'missing.json')
  expect(() => readRun(missing)).toThrow(matchError(`${missing}: there is no such file`))
  expect(() => readRun(directory)).toThrow(matchError('EISDIR'))
})
