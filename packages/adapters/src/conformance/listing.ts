import assert from 'node:assert/strict'
import {
  ALIKE_LIMIT,
  fingerprintOf,
  type LinkRecord,
  type Listing,
  type ListQuery,
  type Store,
} from '@surehop/core'
import { type Checks, createLink, createNextVersion, createUniqueName } from './check.ts'

type Subject = Store & { listing: Listing }

async function listKeys(store: Subject, query: Partial<ListQuery>): Promise<string[]> {
  return (await store.listing.list({ limit: 100, ...query })).map((link) => link.key)
}

export const listingChecks: Checks<Subject> = {
  async 'pages newest first, with ties in the order of the bytes of their ids'(store) {
    const owner = createUniqueName()
    const sortKeys = [
      [900, 'a'],
      [20, 'b'],
      [20, 'a'],
      [20, 'Z'],
      [20, '1'],
      [3, 'z'],
      [0, 'z'],
    ] as const
    const links = sortKeys.map(([createdAt, id]) =>
      createLink({ owner, createdAt, id: id + createUniqueName() }),
    )
    await store.insert([...links.slice(3), ...links.slice(0, 3), createLink()])
    const paged: LinkRecord[] = []
    for (let page = 0; page < 4; page++) {
      paged.push(...(await store.listing.list({ owner, limit: 2, after: paged.at(-1) })))
    }
    assert.deepEqual(paged, links)
  },

  async 'lists all owners when none is named'(store) {
    const createdAt = 1_000 + Math.floor(Math.random() * 1e12)
    const links = [createdAt, createdAt - 1].map((timestamp) =>
      createLink({ owner: createUniqueName(), createdAt: timestamp }),
    )
    await store.insert(links)
    const after = { createdAt: createdAt + 1, id: '0' }
    assert.deepEqual(await store.listing.list({ limit: 2, after }), links)
  },

  async 'follows edits of the owner and tags, and omits deleted links'(store) {
    const [owner, newOwner, tag, newTag] = [
      createUniqueName(),
      createUniqueName(),
      createUniqueName(),
      createUniqueName(),
    ]
    const link = createLink({ owner, settings: { tags: ['other', tag] } })
    await store.insert([link, createLink({ owner: newOwner, settings: { tags: ['other'] } })])
    assert.deepEqual(await listKeys(store, { tag }), [link.key])
    assert.deepEqual(await listKeys(store, { tag, owner: newOwner }), [])

    const moved = createNextVersion(link, { owner: newOwner, settings: { tags: [newTag] } })
    await store.update([moved])
    assert.deepEqual(await listKeys(store, { owner }), [])
    assert.deepEqual(await listKeys(store, { tag }), [])
    assert.deepEqual(await listKeys(store, { tag: newTag, owner: newOwner }), [link.key])

    await store.update([createNextVersion(moved, { deleted: true })])
    assert.deepEqual(await listKeys(store, { tag: newTag }), [])
    assert.equal((await listKeys(store, { owner: newOwner })).length, 1)
  },

  async 'finds the newest links with a fingerprint, as they are now'(store) {
    const owner = createUniqueName()
    const duplicates = Array.from({ length: ALIKE_LIMIT + 1 }, (_, age) =>
      createLink({ owner, createdAt: 100 - age }),
    )
    const [moving, toDelete] = [createLink({ owner }), createLink({ owner })]
    const moved = createNextVersion(moving)
    await store.insert([...duplicates.toReversed(), moving, toDelete])
    await store.update([moved, { ...toDelete, version: 2, deleted: true }])
    const fingerprints = [moved, createLink({ owner: createUniqueName() }), moving].map(
      fingerprintOf,
    )
    assert.deepEqual(await store.listing.alike(fingerprints), [
      [moved],
      [],
      duplicates.slice(0, ALIKE_LIMIT),
    ])
  },

  async 'pages through expiries from the earliest, up to a time'(store) {
    const start = 1_000 + Math.floor(Math.random() * 1e12)
    const sortKeys = [
      [0, 'z'],
      [1, '1'],
      [1, 'Z'],
      [1, 'a'],
      [2, 'a'],
    ] as const
    const links = sortKeys.map(([delay, id]) =>
      createLink({ expiresAt: start + delay, id: id + createUniqueName() }),
    )
    const extended = createLink({ expiresAt: start })
    await store.insert([...links.toReversed(), extended, createLink({ expiresAt: start + 3 })])
    await store.update([createNextVersion(extended, { expiresAt: null })])
    const paged: LinkRecord[] = []
    for (let page = 0; page < 4; page++) {
      const after = { expiresAt: paged.at(-1)?.expiresAt ?? start, id: paged.at(-1)?.id ?? '' }
      paged.push(...(await store.listing.expiring({ after, until: start + 2, limit: 2 })))
    }
    assert.deepEqual(paged, links)
  },

  async 'iterates over every link once, including deleted links'(store) {
    const [live, toDelete] = [createLink(), createLink()]
    const deleted = createNextVersion(toDelete, { deleted: true })
    await store.insert([live, toDelete])
    await store.update([deleted])
    const visited: LinkRecord[] = []
    let page = await store.listing.everything(undefined, 40)
    while (page.length > 0) {
      visited.push(...page.filter(({ key }) => key === live.key || key === toDelete.key))
      page = await store.listing.everything(page.at(-1), 40)
    }
    assert.deepEqual(
      visited.sort((a, b) => a.version - b.version),
      [live, deleted],
    )
  },

  async 'finds text in the key, title or destination, in any case and with no wildcards'(store) {
    const owner = createUniqueName()
    const byKey = createLink({ owner, key: `MeNu${createUniqueName()}` })
    const byTitle = createLink({ owner, settings: { title: 'CAFÉ 100%' } })
    const byUrl = createLink({ owner, url: 'https://example.com/Q_x' })
    await store.insert([
      byKey,
      byTitle,
      byUrl,
      createLink({ owner, url: 'https://example.com/qyx' }),
    ])
    assert.deepEqual(await listKeys(store, { owner, text: 'menu' }), [byKey.key])
    assert.deepEqual(await listKeys(store, { owner, text: 'café' }), [byTitle.key])
    assert.deepEqual(await listKeys(store, { owner, text: '%' }), [byTitle.key])
    assert.deepEqual(await listKeys(store, { owner, text: 'q_x' }), [byUrl.key])
    assert.deepEqual(await listKeys(store, { owner, text: "\\'" }), [])
  },
}
