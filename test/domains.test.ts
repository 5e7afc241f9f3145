import { chmodSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createCli } from '#support/cli'
import { BROWSER, createSqliteUrl, createTestDirectory, startTestServer } from '#support/http'
import { NEW_URL, OLD_URL } from '#support/shortener'

async function getLocation(server, host) {
  const { status, location } = await server.visit('/promo', { ...BROWSER, host })
  return location ?? status
}

test('an admin adds and removes a domain on all servers, without a restart', async () => {
  const env = { SUREHOP_STORE: createSqliteUrl(), SUREHOP_BASE_URL: 'https://go.test' }
  const [a, b] = [await startTestServer(env), await startTestServer(env)]
  const user = await b.as('customer')
  await a.create({ url: OLD_URL, alias: 'promo' })

  expect((await user.api('POST', '/domains', { host: 'c.test' })).status).toBe(403)
  expect((await a.api('POST', '/domains', { host: 'c.test' })).status).toBe(201)
  expect((await a.api('POST', '/domains', { host: 'c.test' })).status).toBe(200)
  expect((await user.api('GET', '/domains')).json.items).toEqual([
    { host: 'go.test', isDefault: true, isConfigured: true },
    { host: 'c.test', isDefault: false, isConfigured: false },
  ])
  expect((await user.api('GET', '/me')).json.domains).toEqual(['c.test'])
  await user.create({ url: NEW_URL, alias: 'promo', domain: 'c.test' })
  expect([await getLocation(b, 'go.test'), await getLocation(b, 'c.test')]).toEqual([
    OLD_URL,
    NEW_URL,
  ])

  expect((await user.api('DELETE', '/domains/c.test')).status).toBe(403)
  expect((await a.api('DELETE', '/domains/c.test')).status).toBe(204)
  expect([await getLocation(b, 'go.test'), await getLocation(b, 'c.test')]).toEqual([OLD_URL, 404])
  expect((await a.api('DELETE', '/domains/c.test')).status).toBe(404)

  const loop = await a.create({ url: `${a.url}/promo` })
  expect([loop.status, loop.json.code]).toEqual([400, 'invalid-url'])
})

test('a backup keeps each link on its host, and keeps removed domains removed', async () => {
  const source = createCli({
    SUREHOP_STORE: createSqliteUrl(),
    SUREHOP_BASE_URL: 'https://old.test',
  })
  await source('shorten', OLD_URL, '--alias', 'promo')
  await source('domains', 'add', 'gone.test')
  await source('shorten', NEW_URL, '--alias', 'promo', '--domain', 'gone.test')
  await source('domains', 'remove', 'gone.test')
  const backup = join(createTestDirectory(), 'backup.jsonl')
  await source('export', '-o', backup)

  const env = { SUREHOP_STORE: createSqliteUrl(), SUREHOP_BASE_URL: 'https://new.test' }
  expect((await createCli(env)('import', backup)).code).toBe(0)
  const server = await startTestServer(env)
  const getLocations = () =>
    Promise.all(['old.test', 'new.test', 'gone.test'].map((host) => getLocation(server, host)))
  expect(await getLocations()).toEqual([OLD_URL, 404, 404])

  await createCli(env)('domains', 'rename', 'old.test', 'new.test')
  await createCli(env)('domains', 'add', 'gone.test')
  expect(await getLocations()).toEqual([OLD_URL, OLD_URL, NEW_URL])

  const { stdout } = await createCli(env)('import', backup, '--json')
  expect(JSON.parse(stdout).changes).toEqual([
    { kind: 'domain', name: 'gone.test', action: 'removed' },
  ])
  expect(await getLocations()).toEqual([OLD_URL, OLD_URL, 404])
})

test.skipIf(process.platform === 'win32')('only its owner can read the SQLite file', async () => {
  const path = join(createTestDirectory(), 'links.db')
  const getModes = () => ['', '-wal', '-shm'].map((suffix) => statSync(path + suffix).mode & 0o777)
  const server = await startTestServer({ SUREHOP_STORE: `sqlite:${path}` })
  await server.create({ url: OLD_URL })
  expect(getModes()).toEqual([0o600, 0o600, 0o600])

  for (const suffix of ['', '-wal', '-shm']) chmodSync(path + suffix, 0o644)
  await createCli({ SUREHOP_STORE: `sqlite:${path}` })('list')
  expect(getModes()).toEqual([0o600, 0o600, 0o600])
})
