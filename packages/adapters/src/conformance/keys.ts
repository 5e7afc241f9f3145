import assert from 'node:assert/strict'
import { KEYS_CHANGED, type KeyRecord, type KeyStore, type Store } from '@surehop/core'
import { createChangePoller } from './changes.ts'
import { type Checks, countTrue, createUniqueName, runConcurrently } from './check.ts'

function createKey(fields: Partial<KeyRecord> = {}): KeyRecord {
  return {
    id: createUniqueName(),
    hash: createUniqueName(),
    owner: 'Zoë',
    name: null,
    scopes: ['read', 'admin'],
    createdAt: 1_700_000_000_123,
    revoked: false,
    ...fields,
  }
}

export const keyChecks: Checks<Store & { keys: KeyStore }> = {
  async 'finds and lists what was stored'({ keys }) {
    const key = createKey({ name: 'the "deploy" job' })
    assert.equal(await keys.insert(key), true)
    assert.deepEqual(await keys.find([createUniqueName(), key.hash]), [undefined, key])
    assert.deepEqual(
      (await keys.list()).find(({ id }) => id === key.id),
      key,
    )
  },

  async 'assigns an id to exactly one of 50 concurrent inserts'({ keys }) {
    const id = createUniqueName()
    const outcomes = await runConcurrently((callIndex) =>
      keys.insert(createKey({ id, hash: `${id}${callIndex}` })),
    )
    assert.equal(countTrue(outcomes), 1)
    const found = await keys.find(outcomes.map((_, callIndex) => `${id}${callIndex}`))
    assert.deepEqual(found.map(Boolean), outcomes)
  },

  async 'revokes once, logs it, and keeps the id taken'(store) {
    const key = createKey()
    await store.keys.insert(key)
    const poll = await createChangePoller(store, KEYS_CHANGED)
    assert.equal(await store.keys.revoke(createUniqueName()), false)
    assert.equal(countTrue(await runConcurrently(() => store.keys.revoke(key.id))), 1)
    assert.deepEqual(await poll(), [KEYS_CHANGED])
    assert.deepEqual(await store.keys.find([key.hash]), [{ ...key, revoked: true }])
    assert.equal(await store.keys.insert(createKey({ id: key.id })), false)
  },
}
