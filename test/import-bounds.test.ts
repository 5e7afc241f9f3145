// Files that are far past a limit get a clear error within a 256 MB heap.

import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createCli } from '#support/cli'
import { createTestDirectory } from '#support/http'
import { OLD_URL } from '#support/shortener'

const BACKUP_HEADER = '{"type":"surehop","format":1}\n'
const createBackupLine = (days) =>
  `${BACKUP_HEADER}{"type":"link","url":"${OLD_URL}","days":[${days}]}\n`

async function importText(text, ...flags) {
  const directory = createTestDirectory()
  const file = join(directory, 'links')
  writeFileSync(file, text)
  const result = await createCli({
    SUREHOP_STORE: `sqlite:${join(directory, 'data', 'links.db')}`,
    NODE_OPTIONS: '--max-old-space-size=256',
  })('import', file, ...flags)
  return { ...result, isStoreCreated: existsSync(join(directory, 'data')) }
}

test.each([
  [
    'a CSV row of commas',
    () => `code,url\na,${OLD_URL}${','.repeat(3e7)}\n`,
    /Line 2 has over 1000000/,
  ],
  [
    'a JSON entry',
    () => `[{"url":"${OLD_URL}","x":[${'{},'.repeat(2e7)}{}]}]`,
    /entry has over 1000000/,
  ],
  [
    'a line of a list',
    () => `${OLD_URL}\n${OLD_URL}/${'a'.repeat(6e7)}`,
    /Line 2 has over 1000000/,
  ],
  ['a line of a backup', () => createBackupLine('{},'.repeat(2e7)), /Line 2 has over 16000000/],
  ['the values of a backup', () => createBackupLine('{},'.repeat(5e6)), /over 1500000 values/],
  [
    'a list of tags',
    () => `[{"url":"${OLD_URL}","tags":[${'"",'.repeat(3e5)}""]}]`,
    /Line 1: tags/,
  ],
])('%s past the limit is refused', async (_, createText, expected) => {
  const { code, stderr } = await importText(createText())
  expect(stderr).toMatch(expected)
  expect(code).toBe(1)
})

test('rows just under the limits are imported in batches of bounded size', async () => {
  const createRow = (i) => `c${i},${OLD_URL}/${'a'.repeat(32_000)},${'é€'.repeat(15_000)}\n`
  const rows = Array.from({ length: 2_000 }, (_, i) => createRow(i))
  const result = await importText(`code,url,comment\n${rows.join('')}`, '--json')
  expect(result.json()).toMatchObject({ imported: 2_000, refused: 0 })
})

test('a dry run creates no store', async () => {
  const result = await importText(`code,url\nmenu,${OLD_URL}\n`, '--dry-run', '--json')
  expect([result.json().imported, result.isStoreCreated]).toEqual([1, false])
})
