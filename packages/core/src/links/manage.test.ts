import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { holdNextReply, runConcurrently } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

const ann = { owner: 'ann' }

async function createLinkFixture(options = {}) {
  const instance = createTestInstance({ baseUrl: 'https://go.example' })
  await instance.links.shorten(OLD_URL, { alias: 'menu', ...ann, ...options })
  return {
    ...instance,
    edit: (changes, actor = ann) =>
      instance.clock.advanceUntilSettled(instance.links.update('menu', changes, actor)),
  }
}

describe('lookup', () => {
  test.each([
    'Menu',
    'menu/',
    'menu.',
    'menu ',
    'MENU).',
    'menu”',
    'menu…',
    'menu\u200b',
    'menu/,',
  ])('a visit to %j finds the alias', async (input) => {
    const { links } = await createLinkFixture()
    expect(await links.resolve(input)).toEqual(toActive(OLD_URL))
    expect(await links.clicks('MENU')).toBe(1)
  })

  test('an exact match comes first, and a code that keeps its case matches no other', async () => {
    const codes = ['xyz', 'Menu']
    const { links } = createTestInstance({ codes: { next: () => codes.shift(), sparse: true } })
    await links.shorten(OLD_URL, { alias: 'menu' })
    await runConcurrently(2, () => links.shorten(NEW_URL))
    expect(await links.resolve('Menu.')).toEqual(toActive(NEW_URL))
    expect(await links.resolve('XYZ')).toEqual({ status: 'not-found' })
    expect(await links.get('menu.')).toBeUndefined()
  })

  test('any other text is simply not found, and the store sees only possible codes', async () => {
    const { links, calls } = createTestInstance()
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\0', '\ud800', '?keys', '.'.repeat(1e6), undefined),
    )
    const property = fc.property(texts, async (text) => {
      expect(await links.resolve(text)).toEqual({ status: 'not-found' })
    })
    await fc.assert(property, { seed: 2, numRuns: 200 })
    expect(
      calls.get
        .flat(2)
        .filter((key) => key.includes('\0') || key.includes('?') || !key.isWellFormed()),
    ).toEqual([])
  })
})

describe('expiry', () => {
  test('keeps the offset, is checked on a cached link, and destroys nothing', async () => {
    const { links, clock, edit } = await createLinkFixture({
      expiresAt: '2030-06-01T12:00:00+03:00',
    })
    clock.setWall(Date.parse('2030-06-01T08:59:59.999Z'))
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    await clock.advance(1)
    expect(links.resolveCached('menu')).toEqual({ status: 'gone' })
    expect(await links.get('menu')).toMatchObject({
      status: 'expired',
      expiresAt: '2030-06-01T09:00:00.000Z',
      clicks: 1,
    })
    expect(await edit({ ttlSeconds: 60 })).toMatchObject({ status: 'active', clicks: 1 })
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
  })

  test('works over 30 days, with a clock that is only a function', async () => {
    let now = 1e12
    const { links } = createTestInstance({ clock: () => now })
    const { code } = await links.shorten(OLD_URL, { ttlSeconds: 30 * 86_400 })
    now += 30 * 86_400_000 - 1
    expect(await links.resolve(code)).toEqual(toActive(OLD_URL))
    now += 1
    expect(await links.resolve(code)).toEqual({ status: 'gone' })
    await links.close()
  })
})

describe('edits', () => {
  test('null clears a field and absence keeps it', async () => {
    const { edit } = await createLinkFixture({
      title: 'Lunch',
      tags: ['food', 'food'],
      ttlSeconds: 60,
    })
    expect(await edit({ url: NEW_URL })).toMatchObject({
      url: NEW_URL,
      title: 'Lunch',
      tags: ['food'],
      expiresAt: '2030-01-01T00:01:00.000Z',
    })
    expect(await edit({ title: null, expiresAt: null })).toMatchObject({
      title: null,
      tags: ['food'],
      expiresAt: null,
    })
    await expect(edit({ url: null })).rejects.toMatchObject({ code: 'invalid-request' })
    await expect(edit({ url: 'https://go.example/other' })).rejects.toMatchObject({
      code: 'invalid-url',
    })
  })

  test('only the owner or an admin can access a link', async () => {
    const { links, edit } = await createLinkFixture()
    for (const otherActor of [{ owner: 'bob' }, {}]) {
      await expect(edit({ url: NEW_URL }, otherActor)).rejects.toMatchObject({ code: 'not-found' })
      await expect(links.delete('menu', otherActor)).rejects.toMatchObject({ code: 'not-found' })
      expect(await links.get('menu', otherActor)).toBeUndefined()
    }
    await expect(edit({ owner: 'bob' })).rejects.toMatchObject({ code: 'forbidden' })
    expect(await edit({ owner: 'bob' }, { admin: true })).toMatchObject({
      owner: 'bob',
      url: OLD_URL,
    })
  })

  test('an owner who loses the link in the middle of an edit cannot finish it', async () => {
    const { links, store, clock, hooks } = await createLinkFixture()
    const read = holdNextReply(hooks, 'get')
    const editing = links.update('menu', { url: NEW_URL }, ann)
    await read.started
    await clock.advanceUntilSettled(
      createTestInstance({ store, clock }).links.update('menu', { owner: 'bob' }, { admin: true }),
    )
    read.release()
    await expect(editing).rejects.toMatchObject({ code: 'not-found' })
  })

  test('racing edits of different fields are all applied', async () => {
    const { links, clock } = await createLinkFixture()
    const changes = [{ url: NEW_URL }, { title: 'T' }, { tags: ['t'] }, { disabled: true }]
    await clock.advanceUntilSettled(
      runConcurrently(48, (i) => links.update('menu', changes[i % 4], ann)),
    )
    expect(await links.get('menu')).toMatchObject(Object.assign({}, ...changes))
  })

  test('an owner can undo their own disable, but not that of an admin', async () => {
    const { links, clock, edit } = await createLinkFixture()
    await clock.advanceUntilSettled(links.disable('menu', ann))
    expect(await links.resolve('menu')).toEqual({ status: 'gone' })
    await clock.advanceUntilSettled(links.enable('menu', ann))
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    await edit({ disabled: true }, { admin: true })
    await edit({ disabled: true })
    await expect(edit({ disabled: false })).rejects.toMatchObject({ code: 'forbidden' })
  })

  test('a deleted link cannot be read, listed or restored', async () => {
    const { links, clock, store, edit } = await createLinkFixture()
    await clock.advanceUntilSettled(links.delete('menu', ann))
    expect(await links.get('menu')).toBeUndefined()
    expect((await links.list(ann)).items).toEqual([])
    await expect(edit({ url: NEW_URL })).rejects.toMatchObject({ code: 'not-found' })
    expect(JSON.stringify(await store.get(['menu']))).not.toContain(OLD_URL)
  })
})

test('the list is newest first within one millisecond, in pages, for one owner or all', async () => {
  const { links } = createTestInstance()
  const createdCodes = []
  for (let i = 0; i < 6; i++) {
    createdCodes.unshift(
      (await links.shorten(OLD_URL, { title: `Ünï ${i}`, tags: [`t${i % 2}`] })).code,
    )
  }
  await links.shorten(OLD_URL, ann)
  const first = await links.list({ limit: 3 })
  const second = await links.list({ limit: 3, cursor: first.nextCursor })
  expect([...first.items, ...second.items].map((link) => link.code)).toEqual(createdCodes)
  expect(second.nextCursor).toBeNull()
  expect((await links.list({ admin: true })).items).toHaveLength(7)
  expect((await links.list({ q: 'üNÏ 3', tag: 't1' })).items).toMatchObject([{ title: 'Ünï 3' }])
  await expect(links.list({ cursor: 'nonsense' })).rejects.toThrow('cursor')
})
