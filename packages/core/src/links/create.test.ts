import { createShortener, SurehopError } from '@surehop/core'
import { describe, expect, test } from 'vitest'
import { createGate, neverSettle, runConcurrently } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'

const createFixedCodes = (...codes) => ({ next: ({ attempt }) => codes[attempt] })

describe('destinations', () => {
  test.each([
    'https://example.com/my%20file.pdf',
    'https://example.com/find?red+blue',
    'https://example.com/?preview#top',
    'https://example.com/a%2fb?x=%zz&&y',
    `https://example.com/d#${'a'.repeat(32_768 - 22)}`,
  ])('keeps destination %# byte for byte', async (url) => {
    const { links } = createTestInstance()
    expect(await links.resolve((await links.shorten(url)).code)).toEqual(toActive(url))
  })

  test('stores the normalized URL', async () => {
    const { url } = await createTestInstance().links.shorten(
      '\u00a0 HTTPS://Bücher.example:443/a b\n',
    )
    expect(url).toBe('https://xn--bcher-kva.example/a%20b')
  })

  test.each([
    ['javascript:alert(1)', 'must start with http'],
    ['ftp://example.com/', 'must start with http'],
    ['example.com/page', 'not a complete URL'],
    ['', 'not a complete URL'],
    ['https://user@example.com/', 'user name or password'],
    ['https://:secret@example.com/', 'user name or password'],
    [`https://example.com/${'é'.repeat(6_000)}`, 'over 32768'],
  ])('rejects destination %#', async (url, reason) => {
    const expectedError = { code: 'invalid-url', message: expect.stringContaining(reason) }
    await expect(createTestInstance().links.shorten(url)).rejects.toMatchObject(expectedError)
  })

  test('rejects a link to itself in any equivalent form, and allows the rest of the site', async () => {
    const { links } = createTestInstance({ baseUrl: 'https://app.example/go/' })
    for (const loop of [
      'https://app.example/go/x',
      'http://APP.example./GO/x',
      'https://app.example:443/%67o//x',
    ]) {
      await expect(links.shorten(loop)).rejects.toThrow('points back')
    }
    expect((await links.shorten('https://app.example/golf', { alias: 'golf' })).shortUrl).toBe(
      'https://app.example/go/golf',
    )
    const local = createTestInstance({ baseUrl: 'http://127.0.0.1:3000' }).links
    await expect(local.shorten('http://localhost:3000/x')).rejects.toThrow('points back')
    await expect(local.shorten('http://localhost:4000/x')).resolves.toBeDefined()
  })
})

describe('aliases', () => {
  test.each([
    'sale?v=2',
    '/',
    'ab',
    'a'.repeat(31),
    'café',
    'a b',
    '',
    'admin',
    'API',
    'healthz',
    'Mine',
  ])('rejects %j', async (alias) => {
    const creation = createTestInstance({ reserved: ['mine'] }).links.shorten(OLD_URL, { alias })
    await expect(creation).rejects.toMatchObject({ code: 'invalid-alias' })
  })

  test('one of 50 claims wins, whatever their case', async () => {
    const { links } = createTestInstance()
    const claim = (user) =>
      links.shorten(`${OLD_URL}${user}`, { alias: user % 2 ? 'Menu' : 'menu', owner: `u${user}` })
    const outcomes = await runConcurrently(50, (user) => claim(user).catch((error) => error.code))
    const winners = outcomes.filter((outcome) => outcome !== 'alias-taken')
    expect(winners).toMatchObject([{ code: 'menu' }])
    expect(await links.resolve('MENU')).toEqual(toActive(winners[0].url))
  })

  test('a repeat by the owner returns the link only while it is the same and active', async () => {
    const { links, clock } = createTestInstance()
    const request = { url: OLD_URL, alias: 'menu', ttlSeconds: 60, tags: ['a'] }
    const { link } = await links.create(request)
    await clock.advance(5_000)
    expect(await links.create(request)).toEqual({ link, created: false })
    for (const other of [{ url: NEW_URL }, { ttlSeconds: 61 }, { tags: [] }, { title: 't' }]) {
      await expect(links.create({ ...request, ...other })).rejects.toMatchObject({
        code: 'alias-taken',
      })
    }
    await expect(links.create(request, { owner: 'other' })).rejects.toMatchObject({
      code: 'alias-taken',
    })
    await clock.advance(55_000)
    await expect(links.create(request)).rejects.toMatchObject({ code: 'alias-taken' })
  })

  test('neither an alias nor a code may shadow a case variant that already resolves', async () => {
    const { links } = createTestInstance({ codes: createFixedCodes('aBc', 'dEf', 'free') })
    await links.shorten(OLD_URL)
    await expect(links.shorten(NEW_URL, { alias: 'aBc' })).rejects.toMatchObject({
      code: 'alias-taken',
    })
    await links.shorten(NEW_URL, { alias: 'def' })
    expect((await links.shorten(OLD_URL)).code).toBe('free')
  })
})

describe('generated codes', () => {
  test('get five retries, skip reserved words, and then the call throws', async () => {
    const { links, calls } = createTestInstance({
      codes: createFixedCodes('a', 'a', 'api', 'a', 'a', 'b', 'c'),
    })
    await links.shorten(OLD_URL)
    expect((await links.shorten(OLD_URL)).code).toBe('b')
    calls.insert.length = 0
    await expect(links.shorten(OLD_URL)).rejects.toMatchObject({ code: 'codes-exhausted' })
    expect(calls.insert.map(([[link]]) => link.key)).toEqual(['a', 'a', 'a', 'a', 'b'])
  })

  test('are never issued again once deleted', async () => {
    const { links, clock } = createTestInstance({ codes: createFixedCodes('first', 'second') })
    await links.shorten(OLD_URL)
    await clock.advanceUntilSettled(links.delete('first'))
    expect((await links.shorten(OLD_URL)).code).toBe('second')
    await expect(links.shorten(OLD_URL, { alias: 'first' })).rejects.toMatchObject({
      code: 'alias-taken',
    })
    expect(await links.resolve('first')).toEqual({ status: 'gone' })
  })
})

describe('requests', () => {
  test.each([
    [{ expiresAt: '2031-06-01T12:00:00' }, 'expiresAt: must be an RFC 3339 time with an offset'],
    [{ expiresAt: '2031-02-30T12:00:00Z' }, 'expiresAt: must be an RFC 3339'],
    [{ expiresAt: new Date(Number.NaN) }, 'expiresAt: must be an RFC 3339'],
    [{ expiresAt: '2020-01-01T00:00:00Z' }, 'expiresAt: is in the past'],
    [{ expiresAt: '2031-01-01T00:00:00Z', ttlSeconds: 5 }, 'together with expiresAt'],
    [{ ttlSeconds: 0 }, 'ttlSeconds'],
    [{ ttlSeconds: '60' }, 'ttlSeconds: expected number'],
    [{ title: 'a\0b' }, 'title'],
    [{ tags: ['\ud800'] }, 'tags.0'],
    [{ owner: '' }, 'owner'],
    [{ password: 'x' }, 'unknown field "password"'],
  ])('rejects %j', async (options, reason) => {
    const expectedError = { code: 'invalid-request', message: expect.stringContaining(reason) }
    await expect(createTestInstance().links.shorten(OLD_URL, options)).rejects.toMatchObject(
      expectedError,
    )
  })

  test('the error names the invalid option', () => {
    expect(() => createShortener({ store: Promise.resolve() })).toThrow('store: is a promise')
    expect(() => createTestInstance({ baseURL: 'x' })).toThrow('unknown field "baseURL"')
    expect(() => createTestInstance({ baseUrl: 'go.example' })).toThrow('baseUrl: must be an http')
  })

  test('in bulk, each link fails independently and the order is kept', async () => {
    const results = await createTestInstance().links.createMany([
      { url: OLD_URL, alias: 'same' },
      null,
      { url: NEW_URL, alias: 'same' },
      { url: NEW_URL },
    ])
    expect(results.map((result) => result.error?.code ?? result.link.url)).toEqual([
      OLD_URL,
      'invalid-request',
      'alias-taken',
      NEW_URL,
    ])
  })
})

describe('batched writes', () => {
  test('calls that arrive during a round trip share the next', async () => {
    const { links, hooks, calls, clock } = createTestInstance()
    const gate = createGate()
    hooks.insert = (real) => gate.opened.then(real)
    const first = links.shorten(OLD_URL)
    await clock.advance(0)
    const rest = runConcurrently(30, () => links.shorten(OLD_URL))
    await clock.advance(0)
    gate.open()
    await Promise.all([first, rest])
    expect(calls.insert.map(([batch]) => batch.length)).toEqual([1, 30])
  })

  test('a record that the store rejects fails independently', async () => {
    const { links, hooks } = createTestInstance()
    hooks.insert = (real, batch) =>
      batch.some(({ url }) => url === NEW_URL) ? Promise.reject(new Error('bad row')) : real()
    const outcomes = await runConcurrently(20, (i) =>
      links.shorten(i === 7 ? NEW_URL : OLD_URL).then(
        () => 'stored',
        (error) => error.code,
      ),
    )
    expect(outcomes).toEqual(outcomes.map((_, i) => (i === 7 ? 'store-unavailable' : 'stored')))
  })

  test('an outage fails a batch in one round trip', async () => {
    const { links, hooks, calls } = createTestInstance()
    hooks.insert = () => Promise.reject(new SurehopError('store-unavailable', 'down'))
    await runConcurrently(20, () => expect(links.shorten(OLD_URL)).rejects.toThrow('down'))
    expect(calls.insert).toHaveLength(1)
  })

  test('a full queue or a slow store rejects at once, and a hung one fails by timeout', async () => {
    const { links, hooks, clock } = createTestInstance({ maxQueuedWrites: 2 })
    await links.shorten(OLD_URL, { alias: 'menu' })
    const getErrorCode = (call) => call.catch((error) => error.code)
    hooks.insert = neverSettle
    const pendingCalls = [getErrorCode(links.shorten(OLD_URL))]
    await clock.advance(0)
    pendingCalls.push(getErrorCode(links.shorten(OLD_URL)))
    await clock.advance(1_001)
    await expect(links.shorten(OLD_URL)).rejects.toMatchObject({
      code: 'overloaded',
      retryAfterMs: 1_000,
    })
    expect(await links.resolve('menu')).toEqual(toActive(OLD_URL))
    await clock.advance(9_000)
    expect(await Promise.all(pendingCalls)).toEqual(['store-unavailable', 'store-unavailable'])

    delete hooks.insert
    const burst = await runConcurrently(3, () =>
      getErrorCode(links.shorten(OLD_URL).then(() => 'stored')),
    )
    expect(burst).toEqual(['stored', 'stored', 'overloaded'])
  })

  test('close waits for the writes in progress, and rejects later calls', async () => {
    const { links, store } = createTestInstance()
    const writing = links.shorten(OLD_URL, { alias: 'menu' })
    await links.close()
    expect(await store.get(['menu'])).toMatchObject([{ url: (await writing).url }])
    await expect(links.resolve('menu')).rejects.toMatchObject({ code: 'closed' })
  })

  test('await using closes it, even when the block throws', async () => {
    const { links } = createTestInstance()
    async function fail() {
      await using used = links
      await used.shorten('not a URL')
    }
    await expect(fail()).rejects.toMatchObject({ code: 'invalid-url' })
    await expect(links.resolve('menu')).rejects.toMatchObject({ code: 'closed' })
  })
})
