import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { memoryStore } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import { api } from '@surehop/server'
import { REPOSITORY, SUREHOP_BIN } from '@surehop/testing/processes'
import express from 'express'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runNode } from '#support/cli'
import { flushMicrotasks } from '#support/clock'
import { createGate, rejectConnection, runConcurrently } from '#support/faults'
import { countOccurrences, createClient, createTestDirectory } from '#support/http'
import { describeEachBackend } from '#support/servers'
import { OLD_URL } from '#support/shortener'

const createLongUrl = (index) => `https://example.com/${index}/`.padEnd(32_768, 'x')
const createLargestLink = (index) => ({
  url: createLongUrl(index),
  fallbackUrl: createLongUrl('fallback'),
  title: '漢'.repeat(1_000),
  tags: Array.from({ length: 50 }, (_, tagIndex) => `${tagIndex}`.padEnd(100, '語')),
})

async function insertLinks(links, count, createRequest, owner = 'ann') {
  const results = await links.createMany(
    Array.from({ length: count }, (_, index) => createRequest(index)),
    { owner },
  )
  return results.map(({ link }) => link.code)
}

/** The embedded API, in which the bearer token is the owner, and `root` is an admin. */
async function startApi(store) {
  const links = createShortener({ store, baseUrl: 'https://short.test' })
  const responses = []
  function authenticate(req) {
    responses.push(req.res)
    const owner = req.headers.authorization.slice('Bearer '.length)
    return { owner, admin: owner === 'root' }
  }
  const server = express().use('/api/v1', api(links, { authenticate })).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
    return links.close()
  })
  const { port } = server.address()
  /** Pipelines `count` requests on a connection that never reads. */
  function sendWithoutReading(owner, path, count = 1) {
    const socket = connect(port, '127.0.0.1')
      .pause()
      .on('error', () => {})
    socket.write(
      `GET /api/v1${path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${owner}\r\n\r\n`.repeat(
        count,
      ),
    )
    return socket
  }
  const getClient = (owner) => createClient(`http://127.0.0.1:${port}`, owner)
  return { links, responses, sendWithoutReading, getClient }
}

function wrapList(store, wrapper) {
  const list = (query) => wrapper(query, () => store.listing.list(query))
  return { ...store, listing: { ...store.listing, list } }
}

describeEachBackend((createStore) => {
  test('lists, searches and exports of the largest links are bounded and complete', async () => {
    const { links, getClient } = await startApi(await createStore().open())
    const codes = await insertLinks(links, 80, createLargestLink)
    const insertedAt = Date.now()
    await vi.waitUntil(() => Date.now() > insertedAt, { interval: 1 })
    codes.push(...(await insertLinks(links, 51, () => ({ url: OLD_URL }))))

    const { api: callApi } = getClient('ann')
    const first = (await callApi('GET', '/links?limit=1000')).json
    const second = (await callApi('GET', `/links?limit=1000&cursor=${first.nextCursor}`)).json
    expect([first.items.length, second.items.length, second.nextCursor]).toEqual([109, 22, null])
    expect([...first.items, ...second.items].map(({ code }) => code).sort()).toEqual(
      codes.toSorted(),
    )
    expect(second.items[0].tags).toEqual(createLargestLink(0).tags)

    const matches = await links.list({ owner: 'ann', q: 'example.com/7/' })
    expect(matches.items.map(({ code }) => code)).toEqual([codes[7]])

    for (const complete of [false, true]) {
      const pages = await Array.fromAsync(links.transfer.exportLinks({ complete }))
      expect(
        pages
          .flat()
          .map(({ code }) => code)
          .sort(),
      ).toEqual(codes.toSorted())
      expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(1_100_000)
    }
  })

  test('a page of ordinary links has `limit` items', async () => {
    const { links, getClient } = await startApi(await createStore().open())
    const createRequest = (index) => ({
      url: `${OLD_URL}/${index}`.padEnd(2_000, 'x'),
      title: 'Café',
    })
    await insertLinks(links, 1_000, createRequest)
    await insertLinks(links, 1, createRequest)
    const { json } = await getClient('ann').api('GET', '/links?limit=1000')
    expect(json).toEqual(await links.list({ owner: 'ann', limit: 1_000 }))
    expect([json.items.length, typeof json.nextCursor]).toEqual([1_000, 'string'])
  })
})

test('exports over the limit wait, those over the queue get 429, and other owners are served', async () => {
  const storeGate = createGate()
  const store = wrapList(memoryStore(), ({ owner }, read) =>
    owner === 'ann' ? storeGate.opened.then(read) : read(),
  )
  const { getClient } = await startApi(store)
  const requests = Array.from({ length: 67 }, () => getClient('ann').api('GET', '/export'))
  expect(await Promise.race(requests)).toMatchObject({
    status: 429,
    json: { code: 'overloaded' },
    headers: { 'retry-after': '1' },
  })
  expect((await getClient('bob').api('GET', '/export')).status).toBe(200)
  storeGate.open()
  expect(countOccurrences((await Promise.all(requests)).map(({ status }) => status))).toEqual({
    200: 66,
    429: 1,
  })
})

test.each([
  ['/export', 2],
  ['/links?limit=1000', 8],
])(
  'unread responses to %s hold only their own permits, until the connection closes',
  async (path, permitCount) => {
    let readCount = 0
    const store = wrapList(memoryStore(), ({ owner, after }, read) => {
      if (owner === 'ann' && !after) readCount++
      return read()
    })
    const { links, responses, sendWithoutReading, getClient } = await startApi(store)
    await insertLinks(links, 200, createLargestLink)
    const socket = sendWithoutReading('ann', path, 30)
    await vi.waitUntil(
      () => responses.filter((res) => res.headersSent).length >= permitCount,
      10_000,
    )
    expect((await getClient('bob').api('GET', path)).status).toBe(200)
    const sentCount = responses.slice(0, 30).filter((res) => res.writableFinished).length
    expect(readCount).toBeLessThanOrEqual(sentCount + permitCount)

    socket.destroy()
    await vi.waitUntil(() => responses[0].req.socket.destroyed)
    const previousReadCount = readCount
    sendWithoutReading('ann', path, permitCount)
    await vi.waitUntil(() => readCount === previousReadCount + permitCount, 10_000)
  },
)

test('a bulk create of the largest links is written in batches of bounded size', async () => {
  const store = memoryStore()
  const batchLengths = []
  function insert(records) {
    if (records[0].owner === 'ann') batchLengths.push(records.length)
    return store.insert(records)
  }
  const { links } = await startApi({ ...store, insert })
  await insertLinks(links, 50, createLargestLink)
  await insertLinks(links, 1_000, () => ({ url: OLD_URL }))
  expect(batchLengths).toEqual([21, 21, 8, 1_000])
})

test('at most two large reads of the store run at once', async () => {
  let activeCount = 0
  let maxActiveCount = 0
  const store = wrapList(memoryStore(), async ({ limit }, read) => {
    if (limit <= 64) return read()
    maxActiveCount = Math.max(maxActiveCount, ++activeCount)
    await flushMicrotasks()
    activeCount--
    return read()
  })
  const { links } = await startApi(store)
  await insertLinks(links, 100, () => ({ url: OLD_URL }))
  const pages = await runConcurrently(8, () => links.list({ owner: 'ann', limit: 1_000 }))
  expect([pages.map(({ items }) => items.length), maxActiveCount]).toEqual([Array(8).fill(100), 2])
})

test('a body with too many JSON values gets 413, and delimiters in strings do not count', async () => {
  const { api: callApi } = (await startApi(memoryStore())).getClient('ann')
  expect(
    (await callApi('POST', '/links/bulk', { links: Array(100_001).fill({}) })).json,
  ).toMatchObject({
    status: 413,
    detail: 'The body has more than 200,000 JSON values, the maximum.',
  })
  const link = {
    url: OLD_URL,
    title: '"'.padEnd(1_000, ','),
    tags: Array.from({ length: 50 }, (_, index) => `${index}`),
  }
  const { json } = await callApi('POST', '/links/bulk', { links: Array(1_000).fill(link) })
  expect(json.results.filter((result) => result.link.title === link.title)).toHaveLength(1_000)
})

test.each(['csv', 'jsonl'])(
  'a %s export that fails before its first page gets a problem',
  async (format) => {
    const failingListing = {
      ...memoryStore().listing,
      list: rejectConnection,
      everything: rejectConnection,
    }
    for (const [listing, status, code] of [
      [undefined, 501, 'unsupported'],
      [failingListing, 503, 'store-unavailable'],
    ]) {
      const { getClient } = await startApi({ ...memoryStore(), listing })
      const response = await getClient('root').api('GET', `/export?format=${format}`)
      expect(response).toMatchObject({ status, json: { code } })
      expect(response.headers['content-disposition']).toBeUndefined()
    }
  },
)

test('an export that fails after its first page is an incomplete download', async () => {
  const store = wrapList(memoryStore(), ({ after }, read) => (after ? rejectConnection() : read()))
  const { links, getClient } = await startApi(store)
  await insertLinks(links, 1, () => ({ url: OLD_URL }))
  await expect(getClient('ann').api('GET', '/export')).rejects.toMatchObject({ code: 'ECONNRESET' })
})

test.each(['csv', 'jsonl'])('a failed %s export by the CLI writes nothing', async (format) => {
  const directory = createTestDirectory()
  const adapterUrl = pathToFileURL(join(REPOSITORY, 'dist/memory.js'))
  writeFileSync(
    join(directory, 'surehop.config.js'),
    `import { memoryStore } from '${adapterUrl}'\nexport default { store: { ...memoryStore(), listing: undefined } }`,
  )
  writeFileSync(join(directory, 'output'), 'previous export')
  for (const args of [[], ['-o', 'output']]) {
    const result = await runNode([SUREHOP_BIN, 'export', '--format', format, ...args], {
      cwd: directory,
    })
    expect(result).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('"listing"'),
    })
  }
  expect(readdirSync(directory).sort()).toEqual(['output', 'surehop.config.js'])
  expect(readFileSync(join(directory, 'output'), 'utf8')).toBe('previous export')
})
