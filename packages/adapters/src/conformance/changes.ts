import assert from 'node:assert/strict'
import type { LinkRecord, Store } from '@surehop/core'
import {
  type Checks,
  CONCURRENCY,
  createLink,
  createNextVersion,
  runConcurrently,
} from './check.ts'

/** Returns a function that reads the keys added to the change log of `key` since its last call. */
export async function createChangePoller(
  store: Store,
  key: string,
): Promise<() => Promise<string[]>> {
  const partition = store.partitionOf?.(key) ?? 0
  const first = await store.changes(undefined, partition)
  let position = first.changes.at(-1)?.position ?? first.start
  return async () => {
    const page = await store.changes(position, partition)
    assert.equal(page.start, position, 'a page must start at a position that the log holds')
    position = page.changes.at(-1)?.position ?? position
    return page.changes.map((change) => change.key)
  }
}

async function insertLinksInOnePartition(
  store: Store,
  count: number,
): Promise<[LinkRecord, ...LinkRecord[]]> {
  const links: [LinkRecord, ...LinkRecord[]] = [createLink()]
  while (links.length < count) {
    const link = createLink()
    if (store.partitionOf?.(link.key) === store.partitionOf?.(links[0].key)) links.push(link)
  }
  await store.insert(links)
  return links
}

export const changeChecks: Checks<Store> = {
  async 'logs each update once and in order, and nothing else'(store) {
    const [a, b = a] = await insertLinksInOnePartition(store, 2)
    const poll = await createChangePoller(store, a.key)
    await insertLinksInOnePartition(store, 1)
    await store.insert([createLink({ key: a.key })])
    await store.update([createNextVersion(a, { version: 9 })])
    assert.deepEqual(await poll(), [])
    await store.update([createNextVersion(b)])
    await store.update([createNextVersion(a)])
    await store.update([createNextVersion(b, { version: 3, deleted: true })])
    assert.deepEqual(await poll(), [b.key, a.key, b.key])
    assert.deepEqual(await poll(), [])
  },

  async 'shows a poller every one of 50 concurrent updates'(store) {
    const links = await insertLinksInOnePartition(store, CONCURRENCY)
    const poll = await createChangePoller(store, links[0].key)
    let isUpdating = true
    const updates = runConcurrently((callIndex) =>
      store.update([createNextVersion(links[callIndex] as LinkRecord)]),
    ).finally(() => {
      isUpdating = false
    })
    const seen: string[] = []
    async function keepPolling(): Promise<void> {
      while (isUpdating) {
        seen.push(...(await poll()))
        await new Promise(setImmediate)
      }
    }
    await Promise.all([updates, keepPolling()])
    seen.push(...(await poll()))
    assert.deepEqual(seen.sort(), links.map((link) => link.key).sort())
  },

  async 'does not start a page at a position that it never issued'(store) {
    const [link] = await insertLinksInOnePartition(store, 1)
    await store.update([createNextVersion(link)])
    const partition = store.partitionOf?.(link.key) ?? 0
    const { start, changes } = await store.changes(undefined, partition)
    const end = changes.at(-1)?.position ?? start
    for (const foreign of ['unknown', `9${end}`, `${end}9`]) {
      const page = await store.changes(foreign, partition)
      assert.notEqual(page.start, foreign)
      assert.equal(page.changes.at(-1)?.position ?? page.start, end, 'a page must reach the end')
    }
  },
}
