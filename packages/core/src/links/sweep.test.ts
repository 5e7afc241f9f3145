import { createShortener } from '@surehop/core'
import { expect, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { describeEachBackend } from '#support/servers'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

describeEachBackend((newStore) => {
  test('deletes only links past the grace period, keeps its progress when stopped, and frees no code', async () => {
    let now = Date.now()
    const links = createShortener({ store: await newStore().open(), clock: () => now })
    await runConcurrently(1_200, (i) =>
      links.shorten(OLD_URL, { alias: `old${i}`, ttlSeconds: 1 + (i % 3) }),
    )
    const retainedOptions = [
      {},
      { ttlSeconds: 90 },
      { ttlSeconds: 999 },
      { ttlSeconds: 1, fallbackUrl: NEW_URL },
    ]
    await runConcurrently(4, (i) => links.shorten(OLD_URL, retainedOptions[i]))
    now += 100_000

    const graceSeconds = 60
    expect(await links.sweep({ graceSeconds, dryRun: true })).toBe(1_200)
    const controller = new AbortController()
    const first = await links.sweep({
      graceSeconds,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    })
    expect([first, await links.sweep({ graceSeconds })]).toEqual([499, 701])
    expect((await links.list()).items).toHaveLength(4)
    expect(await links.resolve('old7')).toEqual({ status: 'gone' })
    await expect(links.shorten(OLD_URL, { alias: 'old7' })).rejects.toMatchObject({
      code: 'alias-taken',
    })
  })
})

test('a link that is extended during the sweep is not deleted', async () => {
  const { links, clock, hooks, store } = createTestInstance()
  await links.shorten(OLD_URL, { alias: 'menu', ttlSeconds: 1 })
  await clock.advance(1_000)
  hooks.update = (real) =>
    createTestInstance({ store, clock }).links.update('menu', { expiresAt: null }).then(real)
  expect(await clock.advanceUntilSettled(links.sweep())).toBe(0)
  expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
})
