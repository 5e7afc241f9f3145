import assert from 'node:assert/strict'
import type { Store } from '@surehop/core'
import {
  type Checks,
  CONCURRENCY,
  countTrue,
  createLink,
  createNextVersion,
  createUniqueName,
  runConcurrently,
} from './check.ts'

export const linkChecks: Checks<Store> = {
  async 'returns every field as it was stored'(store) {
    const links = [
      createLink(),
      createLink({
        key: `é😀/'"\\{},${createUniqueName()}`,
        owner: 'Zoë "\\ \'; --',
        url: `https://example.com/my%20file?a+b={1}\\#${Array.from({ length: 1_000 }, createUniqueName).join('')}`,
        createdAt: 1_741_064_767_123,
        expiresAt: 253_402_300_799_999,
        ignoresCase: true,
        settings: { title: 'Café\n"😀" \\u0000', tags: ['a,b', 'NULL', '{}'], disabledBy: 'admin' },
      }),
      createLink({ deleted: true, url: '', owner: 'NULL' }),
    ]
    assert.deepEqual(await store.insert(links), [true, true, true])
    assert.deepEqual(await store.get(links.map((link) => link.key)), links)
  },

  async 'returns records in key order, with missing and duplicate keys'(store) {
    const [a, b] = [createLink(), createLink()]
    await store.insert([a, b])
    assert.deepEqual(await store.get([b.key, createUniqueName(), a.key, b.key]), [
      b,
      undefined,
      a,
      b,
    ])
  },

  async 'treats keys as case-sensitive'(store) {
    const name = createUniqueName()
    const links = [createLink({ key: `a${name}` }), createLink({ key: `A${name}` })]
    assert.deepEqual(await store.insert(links), [true, true])
    assert.deepEqual(await store.get([`a${name}`, `A${name}`]), links)
  },

  async 'never overwrites a key, even a deleted one'(store) {
    const [live, toDelete] = [createLink(), createLink()]
    const deleted = createNextVersion(toDelete, { deleted: true, url: '' })
    await store.insert([live, toDelete])
    await store.update([deleted])
    const late = [createLink({ key: live.key }), createLink(), createLink({ key: toDelete.key })]
    assert.deepEqual(await store.insert(late), [false, true, false])
    assert.deepEqual(await store.get([live.key, toDelete.key]), [live, deleted])
  },

  async 'assigns a key to one of two inserts in one batch'(store) {
    const key = createUniqueName()
    const conflicting = [createLink({ key }), createLink({ key })]
    const outcomes = await store.insert(conflicting)
    assert.equal(countTrue(outcomes), 1)
    assert.deepEqual(await store.get([key]), [conflicting[outcomes.indexOf(true)]])
  },

  async 'returns true for a repeated insert, and changes nothing'(store) {
    const link = createLink()
    const changed = createNextVersion(link)
    await store.insert([link])
    await store.update([changed])
    assert.deepEqual(await store.insert([link]), [true])
    assert.deepEqual(await store.get([link.key]), [changed])
  },

  async 'returns true for each of 50 concurrent repeats of one insert'(store) {
    const link = createLink()
    assert.equal(countTrue((await runConcurrently(() => store.insert([link]))).flat()), CONCURRENCY)
  },

  async 'assigns a key to exactly one of 50 concurrent inserts'(store) {
    const key = createUniqueName()
    const outcomes = await runConcurrently((callIndex) =>
      store.insert([createLink({ key, owner: `user${callIndex}` })]),
    )
    assert.equal(countTrue(outcomes.flat()), 1, 'the number of successful writes')
    const [stored] = await store.get([key])
    assert.equal(stored?.owner, `user${outcomes.flat().indexOf(true)}`)
  },

  async 'completes 50 concurrent batches that contain the same keys in opposite orders'(store) {
    const keys = Array.from({ length: 20 }, createUniqueName)
    const outcomes = await runConcurrently((callIndex) => {
      const ordered = callIndex % 2 ? keys : keys.toReversed()
      return store.insert(ordered.map((key) => createLink({ key })))
    })
    assert.equal(countTrue(outcomes.flat()), keys.length)
  },

  async 'updates only from the previous version'(store) {
    const [a, b] = [createLink(), createLink()]
    await store.insert([a, b])
    const next = createNextVersion(a, {
      owner: 'heir',
      expiresAt: 5,
      settings: { title: 'new', tags: ['t'] },
    })
    const [skipping, missing] = [
      createNextVersion(b, { version: 3 }),
      createNextVersion(createLink()),
    ]
    assert.deepEqual(await store.update([skipping, next, missing]), [false, true, false])
    assert.deepEqual(await store.update([createNextVersion(a)]), [false])
    assert.deepEqual(await store.get([a.key, b.key, missing.key]), [next, b, undefined])
  },

  async 'applies one of two updates of one version in one batch'(store) {
    const link = createLink()
    await store.insert([link])
    const conflicting = [createNextVersion(link), createNextVersion(link)]
    const outcomes = await store.update(conflicting)
    assert.equal(countTrue(outcomes), 1)
    assert.deepEqual(await store.get([link.key]), [conflicting[outcomes.indexOf(true)]])
  },

  async 'applies exactly one of 50 concurrent updates'(store) {
    const link = createLink()
    await store.insert([link])
    const outcomes = await runConcurrently((callIndex) =>
      store.update([createNextVersion(link, { owner: `user${callIndex}` })]),
    )
    assert.equal(countTrue(outcomes.flat()), 1, 'the number of successful writes')
    const [stored] = await store.get([link.key])
    assert.equal(stored?.owner, `user${outcomes.flat().indexOf(true)}`)
  },
}
