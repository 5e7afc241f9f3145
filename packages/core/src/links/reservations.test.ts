import { describe, expect, test } from 'vitest'
import { rejectConnection, runConcurrently } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

const idempotent = { idempotencyKey: 'order-7' }
const countLinks = async (links) => (await links.list({ admin: true })).items.length

describe('an idempotency key', () => {
  test.each([{}, { alias: 'Menu' }, { reuse: true }, { ttlSeconds: 60 }])(
    'returns the same link for %j',
    async (fields) => {
      const { links, clock } = createTestInstance()
      const first = await links.shorten(OLD_URL, { ...fields, ...idempotent })
      await clock.advance(5_000)
      expect(
        await runConcurrently(5, () => links.shorten(OLD_URL, { ...fields, ...idempotent })),
      ).toEqual(Array(5).fill(first))
      await expect(links.shorten(NEW_URL, { ...fields, ...idempotent })).rejects.toMatchObject({
        code: 'idempotency-conflict',
      })
      expect(await countLinks(links)).toBe(1)
    },
  )

  test('belongs to its owner, for 24 hours', async () => {
    const { links, clock } = createTestInstance()
    const { code } = await links.shorten(OLD_URL, idempotent)
    expect((await links.shorten(OLD_URL, { ...idempotent, owner: 'bob' })).code).not.toBe(code)
    clock.setWall(clock.now() + 24 * 3_600_000)
    expect((await links.shorten(NEW_URL, idempotent)).url).toBe(NEW_URL)
  })

  test.each([
    ['before', rejectConnection],
    ['after', (real) => real().then(rejectConnection)],
  ])('is finished by another instance when the first crashes %s its insert', async (_, fault) => {
    const { links, hooks, calls, store, clock } = createTestInstance()
    hooks.insert = fault
    await expect(links.shorten(OLD_URL, idempotent)).rejects.toMatchObject({
      code: 'store-unavailable',
    })
    const other = createTestInstance({ store, clock }).links
    expect((await other.shorten(OLD_URL, idempotent)).code).toBe(calls.insert[0][0][0].key)
    expect(await countLinks(other)).toBe(1)
  })

  test('moves all racing retries to one new code when the reserved one collides', async () => {
    let serial = 0
    const codes = { next: ({ attempt }) => (attempt === 0 ? 'taken' : `free${serial++}`) }
    const first = createTestInstance({ codes })
    const fleet = [first.links, createTestInstance({ codes, store: first.store }).links]
    await first.links.shorten(NEW_URL)
    const createdLinks = await runConcurrently(50, (i) => fleet[i % 2].shorten(OLD_URL, idempotent))
    expect([
      new Set(createdLinks.map((link) => link.code)).size,
      await countLinks(first.links),
    ]).toEqual([1, 2])
    expect(await first.links.resolve('taken')).toEqual(toActive(NEW_URL))
  })

  test('is also recorded when a repeated alias returns the existing link', async () => {
    const { links } = createTestInstance()
    await links.shorten(OLD_URL, { alias: 'menu' })
    const repeat = () => links.create({ url: OLD_URL, alias: 'menu' }, idempotent)
    expect((await runConcurrently(5, repeat)).map(({ created }) => created)).toEqual(
      Array(5).fill(false),
    )
    await expect(links.shorten(NEW_URL, idempotent)).rejects.toMatchObject({
      code: 'idempotency-conflict',
    })
  })

  test('is not consumed by a rejected request', async () => {
    const { links } = createTestInstance()
    await links.shorten(NEW_URL, { alias: 'taken' })
    await expect(links.shorten(OLD_URL, { alias: 'taken', ...idempotent })).rejects.toMatchObject({
      code: 'alias-taken',
    })
    expect((await links.shorten(OLD_URL, { alias: 'free', ...idempotent })).code).toBe('free')
  })

  test('returns a link that has since expired, and never recreates a deleted one', async () => {
    const { links, clock } = createTestInstance()
    const options = { ...idempotent, expiresAt: new Date(clock.now() + 1_000) }
    const { code } = await links.shorten(OLD_URL, options)
    await clock.advance(2_000)
    expect(await links.shorten(OLD_URL, options)).toMatchObject({ code, status: 'expired' })
    await clock.advanceUntilSettled(links.delete(code))
    await expect(links.shorten(OLD_URL, options)).rejects.toMatchObject({ code: 'link-deleted' })
  })

  test('covers each link of a bulk call', async () => {
    const { links } = createTestInstance()
    const createInBulk = () => links.createMany([{ url: OLD_URL }, { url: OLD_URL }], idempotent)
    expect(await createInBulk()).toEqual(await createInBulk())
    expect(await countLinks(links)).toBe(2)
  })
})

describe('reuse', () => {
  test("finds the owner's link with the same settings, even if it was created without reuse", async () => {
    const { links } = createTestInstance()
    const { code } = await links.shorten(OLD_URL, { title: 'T' })
    expect(await links.create({ url: OLD_URL, title: 'T', reuse: true })).toMatchObject({
      link: { code },
      created: false,
    })
    for (const other of [{ title: 'U' }, { ttlSeconds: 5 }, { owner: 'bob' }]) {
      expect((await links.shorten(OLD_URL, { title: 'T', reuse: true, ...other })).code).not.toBe(
        code,
      )
    }
  })

  test.each([
    ['edited', (links, code) => links.update(code, { url: NEW_URL })],
    ['disabled', (links, code) => links.disable(code)],
    ['deleted', (links, code) => links.delete(code)],
    ['transferred', (links, code) => links.update(code, { owner: 'bob' }, { admin: true })],
  ])('creates one new link once the old one is %s', async (_, invalidateLink) => {
    const { links, clock } = createTestInstance()
    const { code } = await links.shorten(OLD_URL, { reuse: true })
    await clock.advanceUntilSettled(invalidateLink(links, code))
    const createdLinks = await runConcurrently(20, () => links.shorten(OLD_URL, { reuse: true }))
    expect(new Set([code, ...createdLinks.map((link) => link.code)]).size).toBe(2)
    expect(createdLinks[0]).toMatchObject({ url: OLD_URL, status: 'active', owner: 'default' })
  })
})
