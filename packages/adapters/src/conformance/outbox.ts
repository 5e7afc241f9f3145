import assert from 'node:assert/strict'
import type { Outbox, Store } from '@surehop/core'
import {
  type Checks,
  createLink,
  createNextVersion,
  createUniqueName,
  runConcurrently,
} from './check.ts'

/** Empties the outbox, and returns its events in sorted order. */
async function drain(outbox: Outbox): Promise<string[]> {
  const seen = new Map<string, string>()
  for (;;) {
    const entries = await outbox.read(100)
    if (entries.length === 0) return [...seen.values()].sort()
    for (const { id, event } of entries) {
      assert.ok(!seen.has(id), 'an entry came back after its removal')
      seen.set(id, event)
    }
    await outbox.remove(entries.map(({ id }) => id))
  }
}

export const outboxChecks: Checks<Store & { outbox: Outbox }> = {
  async 'stores the event of each write that changed a link, and no other'(store) {
    await drain(store.outbox)
    const [a, b, c] = [createLink(), createLink(), createLink()]
    const specialText = '{"title":"Zoë\'s \\ 🎉"}\n'
    const first = await store.insert([{ ...a, event: specialText }, b, { ...c, event: '' }])
    assert.deepEqual(first, [true, true, true])
    assert.deepEqual(await store.get([a.key]), [a])
    const conflicting = { ...createLink({ key: b.key }), event: 'lost' }
    assert.deepEqual(await store.insert([{ ...a, event: 'repeated' }, conflicting]), [true, false])
    assert.deepEqual(await drain(store.outbox), ['', specialText])

    const stale = { ...createNextVersion(a, { version: 9 }), event: 'stale' }
    const applied = await store.update([
      stale,
      createNextVersion(b),
      { ...createNextVersion(c), event: 'edited' },
    ])
    assert.deepEqual(applied, [false, true, true])
    assert.deepEqual(await drain(store.outbox), ['edited'])
  },

  async 'stores only the event of the successful one of 50 concurrent writes'(store) {
    await drain(store.outbox)
    const key = createUniqueName()
    const inserts = await runConcurrently((callIndex) =>
      store.insert([{ ...createLink({ key }), event: `${callIndex}` }]),
    )
    assert.deepEqual(await drain(store.outbox), [`${inserts.flat().indexOf(true)}`])
    const [link] = await store.get([key])
    assert.ok(link)
    const updates = await runConcurrently((callIndex) =>
      store.update([{ ...createNextVersion(link), event: `${callIndex}` }]),
    )
    assert.deepEqual(await drain(store.outbox), [`${updates.flat().indexOf(true)}`])
  },

  async 'keeps entries until they are removed, and never reuses an id'(store) {
    const { outbox } = store
    await drain(outbox)
    await runConcurrently(() => store.insert([{ ...createLink(), event: 'same' }]))
    assert.equal((await outbox.read(7)).length, 7)
    const ids = (await outbox.read(100)).map(({ id }) => id)
    assert.equal(new Set(ids).size, 50)
    await outbox.remove([])
    await runConcurrently(() => outbox.remove(ids.slice(1)))
    assert.deepEqual(await drain(outbox), ['same'])
    await store.insert([{ ...createLink(), event: 'newer' }])
    await outbox.remove(ids)
    assert.deepEqual(await drain(outbox), ['newer'])
  },
}
