import { hashCodes } from '@surehop/core'
import { expect, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

test('the same owner and URL give the same code, on any store, and another owner gets another', async () => {
  const [a, b] = [0, 1].map(() => createTestInstance({ codes: hashCodes() }).links)
  const created = [
    ...(await runConcurrently(50, () => a.shorten(OLD_URL))),
    await b.shorten(OLD_URL),
  ]
  expect(new Set(created.map((link) => link.code)).size).toBe(1)
  expect((await a.shorten(OLD_URL, { owner: 'bob' })).code).not.toBe(created[0].code)
})

test('never returns a link that was edited to point elsewhere, however often that happens', async () => {
  const { links, clock } = createTestInstance({ codes: hashCodes() })
  for (let round = 0; round < 10; round++) {
    const { code } = await links.shorten(OLD_URL)
    expect([await links.resolve(code), (await links.shorten(OLD_URL)).code]).toEqual([
      toActive(OLD_URL),
      code,
    ])
    await clock.advanceUntilSettled(links.update(code, { url: NEW_URL }))
  }
})

test('different URLs with one hash each get a link', async () => {
  const { links } = createTestInstance({ codes: hashCodes({ length: 2 }) })
  const created = await runConcurrently(200, (i) => links.shorten(`${OLD_URL}/${i}`))
  expect(await runConcurrently(200, (i) => links.resolve(created[i].code))).toEqual(
    created.map((_, i) => toActive(`${OLD_URL}/${i}`)),
  )
})
