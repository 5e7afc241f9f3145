import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTestDirectory } from '#support/http'
import { loadSettings } from './load.ts'

function loadTestSettings({ env = {}, flags = {}, files = {} }) {
  const cwd = createTestDirectory()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
  return loadSettings({ env, flags, cwd })
}

test('unset settings get their defaults', async () => {
  expect(await loadTestSettings({ env: { SUREHOP_BASE_URL: '' } })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    store: 'sqlite:data/surehop.db',
    rateLimit: { limit: 600, windowMs: 60_000 },
  })
})

test('flags override the environment, which overrides the file', async () => {
  const settings = await loadTestSettings({
    files: { 'surehop.config.json': '\ufeff{"port": 1, "host": "file", "codeLength": 9}\r\n' },
    env: { PORT: '2', SUREHOP_PORT: '3', SUREHOP_HOST: 'env' },
    flags: { host: 'flag' },
  })
  expect(settings).toMatchObject({ host: 'flag', port: 3, codeLength: 9 })
})

test('a JavaScript config may pass an adapter', async () => {
  const files = { 'surehop.config.mjs': 'export default { codes: { next: () => "mine" } }' }
  expect((await loadTestSettings({ files })).codes.next()).toBe('mine')
})

test.each([
  [{ env: { SUREHOP_PROT: '1' } }, 'SUREHOP_PROT is not a setting'],
  [{ env: { PORT: 'http' } }, 'PORT: must be a whole number'],
  [{ env: { SUREHOP_RATE_LIMIT: '10/week' } }, 'SUREHOP_RATE_LIMIT: must be a rate'],
  [{ env: { SUREHOP_ADMIN_KEY: 'hunter2' } }, 'SUREHOP_ADMIN_KEY: must be 16 or more'],
  [{ env: { SUREHOP_STORE: 'mysql://u:hunter2@db/x' } }, 'SUREHOP_STORE: must be'],
  [
    { env: { SUREHOP_CACHE: 'none', SUREHOP_CACHE_MEGABYTES: '5' } },
    'SUREHOP_CACHE_MEGABYTES: has no effect',
  ],
  [{ flags: { baseUrl: 'go.example' } }, '--base-url: must be an http'],
  [
    { files: { 'surehop.config.json': '{"baseURL": "x"}' } },
    '"baseURL" in surehop.config.json is not a setting',
  ],
  [{ files: { 'surehop.config.json': '{"adminKey": hunter2}' } }, 'Cannot load'],
  [{ files: { 'surehop.config.mjs': 'export const port = 1' } }, 'default export'],
  [{ files: { 'surehop.config.json': '{}', 'surehop.config.mjs': '' } }, 'Found both'],
])('the error names the invalid setting, and never its value: %j', async (sources, message) => {
  const error = await loadTestSettings(sources).catch((thrown) => thrown)
  expect(error.message).toContain(message)
  expect(error.message).not.toContain('hunter2')
})
