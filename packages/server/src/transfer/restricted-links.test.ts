import { memoryStore } from '@surehop/adapters/memory'
import { createNotifier, createShortener } from '@surehop/core'
import { describe, expect, test } from 'vitest'
import { closeAfterTest } from '#support/servers'
import { NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { exportFile } from './export-file.ts'
import { importFile } from './import-file.ts'

const GONE = { status: 'gone' }

async function createInstance() {
  const store = memoryStore()
  const channels = [{ name: 'webhook', provider: 'test', address: String, send: async () => {} }]
  const notifier = createNotifier({ store, channels })
  const links = await closeAfterTest(createShortener({ store, notifier }))
  const runImport = (text, dryRun = false) =>
    importFile(links, [Buffer.from(text)], { dryRun, batchSize: 2, formatOption: String })
  const createBackup = async () => (await Array.fromAsync(exportFile(links, 'jsonl'))).join('')
  return { links, notifier, runImport, createBackup }
}

const toJson = (...entries) =>
  JSON.stringify({ links: entries.map((entry) => ({ slug: 'menu', url: OLD_URL, ...entry })) })

test.each([
  { hasPassword: true },
  { password: 'hunter2' },
  { password_hash: '$2b$10$abc' },
  { 'Password protected': 'Yes' },
  { security: { access: { password: { hash: 'abc' } } } },
  { isProtected: 1 },
  { unsafe: true },
  { banned_at: '2024-01-01' },
  { isBlocked: 'perhaps' },
  { safe: false },
  { is_public: 0 },
  { visibility: 'Private' },
  { status: 'quarantined' },
  { moderation: { status: 'banned' } },
  { safety: { safe: false } },
  { flags: ['new', 'banned'] },
  { access: 'password' },
  { malware_detected: true },
  { requiresLogin: true },
])('a link with %j is imported as disabled, in any entry of JSON and CSV', async (fields) => {
  const { links, runImport } = await createInstance()
  const report = await runImport(toJson({ slug: 'open' }, fields))
  expect([await links.resolve('open'), await links.resolve('menu')]).toEqual([
    toActive(OLD_URL),
    GONE,
  ])
  expect(report.notes[0]).toMatch(/^1 link had .* came in disabled/)

  const [[name, value]] = Object.entries(fields)
  if (typeof value === 'object') return
  await runImport(`slug,url,${name.toUpperCase()}\ncsv,${OLD_URL},${value}\nopen-csv,${OLD_URL},`)
  expect([await links.resolve('open-csv'), await links.resolve('csv')]).toEqual([
    toActive(OLD_URL),
    GONE,
  ])
})

test.each([{ password: '0' }, { password: 'none' }, { status: false }])(
  'a JSON link with %j is imported as disabled',
  async (fields) => {
    const { links, runImport } = await createInstance()
    await runImport(toJson(fields))
    expect(await links.resolve('menu')).toEqual(GONE)
  },
)

test.each([
  { user: { login: 'ann', banned: true } },
  { pin: true, type: 'redirect' },
  { deleted_at: '0001-01-01T00:00:00Z' },
  { deletedAt: { Time: '0001-01-01T00:00:00Z', Valid: false } },
  { password: { enabled: false, hint: 'x' } },
  { tracking: { enabled: false } },
])('a link with %j stays enabled', async (unrelatedFields) => {
  const { links, runImport } = await createInstance()
  const fields = { hasPassword: false, password: null, banned: 0, safe: true, blocked: [] }
  await runImport(
    toJson({ ...fields, secureShortURL: NEW_URL, status: 'active', ...unrelatedFields }),
  )
  expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
})

describe.each([
  ['the same destination', { createdAt: 1_700_000_000 }, {}],
  ['another destination', { createdAt: 1_700_000_000 }, { url: NEW_URL }],
  ['no code', { slug: undefined }, {}],
])('a later export with %s', (_, fields, changes) => {
  test('disables the link that has gained a password, and never enables it again', async () => {
    const { links, runImport } = await createInstance()
    const [{ code }] = (await runImport(toJson(fields))).sample
    const later = toJson({ ...fields, ...changes, password: true })
    const expected = { changed: 1, changes: [{ kind: 'link', name: code, action: 'disabled' }] }

    expect(await runImport(later, true)).toMatchObject(expected)
    expect(await links.resolve(code)).toEqual(toActive(OLD_URL))
    expect(await runImport(later)).toMatchObject({ ...expected, imported: 0, refused: 0 })
    await runImport(toJson(fields))
    expect(await links.resolve(code)).toEqual(GONE)
  })
})

test('a rejected row disables no existing link, and adds no note', async () => {
  const { links, runImport } = await createInstance()
  await links.shorten(NEW_URL, { alias: 'menu' })
  await links.shorten(OLD_URL, { alias: 'other', owner: 'bob' })
  expect(await runImport(toJson({ password: true }))).toMatchObject({ refused: 1, notes: [] })
  expect(await runImport(toJson({ slug: 'other', password: true }))).toMatchObject({
    refused: 1,
    notes: [],
  })
  expect([await links.resolve('menu'), await links.resolve('other')]).toEqual([
    toActive(NEW_URL),
    toActive(OLD_URL),
  ])
})

test('a second restore applies revocations, deletes, disables and removed webhooks', async () => {
  const [a, b] = [await createInstance(), await createInstance()]
  const { id, key } = await a.links.keys.create({ owner: 'ann' })
  await a.notifier.setPreferences('ann', { webhook: 'first' })
  for (const alias of ['deleted', 'disabled', 'kept']) await a.links.shorten(OLD_URL, { alias })
  const firstBackup = await a.createBackup()
  expect((await b.runImport(firstBackup)).changes).toEqual([
    { kind: 'preferences', name: 'ann', action: 'added' },
    { kind: 'key', name: `${id} of ann`, action: 'added' },
  ])
  const readState = async () => [
    (await b.links.keys.verify(key))?.id,
    await b.notifier.getPreferences('ann'),
    await b.links.resolve('deleted'),
    await b.links.resolve('disabled'),
  ]

  await Promise.all([
    a.links.keys.revoke(id),
    a.notifier.setPreferences('ann', {}),
    a.links.delete('deleted'),
    a.links.disable('disabled'),
  ])
  const secondBackup = await a.createBackup()
  const changes = [
    { kind: 'preferences', name: 'ann', action: 'removed' },
    { kind: 'key', name: `${id} of ann`, action: 'revoked' },
    { kind: 'link', name: 'deleted', action: 'deleted' },
    { kind: 'link', name: 'disabled', action: 'disabled' },
  ]
  expect((await b.runImport(secondBackup, true)).changes).toEqual(changes)
  expect(await readState()).toEqual([
    id,
    { webhook: 'first' },
    toActive(OLD_URL),
    toActive(OLD_URL),
  ])
  expect(await b.runImport(secondBackup)).toMatchObject({ changes, unchanged: 1, refused: 0 })
  expect(await readState()).toEqual([undefined, {}, GONE, GONE])

  expect((await b.runImport(firstBackup)).changed).toBe(0)
  expect(await readState()).toEqual([undefined, {}, GONE, GONE])
})

test('a backup of format 1 does not restore a removed webhook', async () => {
  const { notifier, runImport } = await createInstance()
  const backup = [
    { type: 'surehop', format: 1 },
    { type: 'preferences', owner: 'ann', preferences: { webhook: 'first' } },
    { type: 'end' },
  ]
    .map((entry) => JSON.stringify(entry))
    .join('\n')
  await runImport(backup)
  expect(await notifier.getPreferences('ann')).toEqual({ webhook: 'first' })
  await notifier.setPreferences('ann', {})
  await runImport(backup)
  expect(await notifier.getPreferences('ann')).toEqual({})
})
