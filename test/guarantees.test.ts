// The guarantees, shown with real server processes.

import { expect, test } from 'vitest'
import { runConcurrently } from '#support/faults'
import { countOccurrences, createClient, startTestServer } from '#support/http'
import { describeEachDatabase } from '#support/servers'
import { OLD_URL } from '#support/shortener'

describeEachDatabase((newStore) => {
  async function startFleet(size, settings) {
    const env = {
      SUREHOP_STORE: newStore().url,
      SUREHOP_BASE_URL: 'https://go.example',
      SUREHOP_RATE_LIMIT: 'off',
      ...settings,
    }
    const servers = await runConcurrently(size, () => startTestServer(env))
    return { servers, any: (i) => servers[i % size], another: () => startTestServer(env) }
  }

  test('G1: of 50 users who claim one alias on three instances, one gets it', async () => {
    const { any } = await startFleet(3)
    const users = await runConcurrently(50, (i) => any(i).as(`user${i}`))
    const responses = await runConcurrently(50, (i) =>
      users[i].create({ url: `${OLD_URL}/${i}`, alias: 'launch' }),
    )
    expect(countOccurrences(responses.map((response) => response.status))).toEqual({
      201: 1,
      409: 49,
    })
    const winner = responses.find((response) => response.status === 201).json
    for (let i = 0; i < 3; i++) expect((await any(i).visit('/launch')).location).toBe(winner.url)
  })

  test('G1, G3: 1,600 concurrent creates give 1,600 codes, which another instance resolves immediately', async () => {
    const { any } = await startFleet(3)
    const codes = await runConcurrently(1_600, async (i) => {
      const { code } = (await any(i).create({ url: `${OLD_URL}/${i}` })).json
      expect((await any(i + 1).visit(`/${code}`)).location).toBe(`${OLD_URL}/${i}`)
      return code
    })
    expect(new Set(codes).size).toBe(1_600)
  })

  test.each([
    [
      'an Idempotency-Key',
      {},
      (i) => ({ 'idempotency-key': i % 2 ? 'order 7' : '"order 7"' }),
      { 201: 50 },
    ],
    ['reuse', { reuse: true }, () => ({}), { 201: 1, 200: 49 }],
  ])(
    '50 racing retries with %s on three instances make one link',
    async (_, fields, headers, getStatuses) => {
      const { any } = await startFleet(3)
      const responses = await runConcurrently(50, (i) =>
        any(i).create({ url: OLD_URL, ttlSeconds: 600, ...fields }, headers(i)),
      )
      expect(countOccurrences(responses.map((response) => response.status))).toEqual(getStatuses)
      const { items } = (await any(0).api('GET', '/links')).json
      expect(responses.map((response) => [response.json])).toEqual(Array(50).fill(items))
    },
  )

  test('G2: kill -9 during creates loses no link that was acknowledged', async () => {
    const {
      servers: [doomed],
      another,
    } = await startFleet(1)
    const acknowledged = []
    await runConcurrently(50, async () => {
      for (;;) {
        const response = await doomed
          .create({ url: `${OLD_URL}/${acknowledged.length}` })
          .catch(() => {})
        if (!response?.json) return
        if (acknowledged.push(response.json) === 700) doomed.child.kill('SIGKILL')
      }
    })
    const survivor = await another()
    expect(acknowledged.length).toBeGreaterThanOrEqual(700)
    for (const { code, url } of acknowledged) {
      expect((await survivor.visit(`/${code}`)).location).toBe(url)
    }
  })

  test('G3: under load, no instance serves a stale destination after an edit has returned', async () => {
    const { any } = await startFleet(3)
    await any(0).create({ url: `${OLD_URL}/0`, alias: 'menu' })
    let returned = 0
    let checked = 0
    const visiting = runConcurrently(9, async (i) => {
      while (returned < 12) {
        const minVersion = returned
        const { location } = await any(i).visit('/menu')
        expect(Number(location.split('/').at(-1))).toBeGreaterThanOrEqual(minVersion)
        if (minVersion > 0) checked++
      }
    })
    for (let edit = 1; edit <= 12; edit++) {
      await any(edit).api('PATCH', '/links/menu', { url: `${OLD_URL}/${edit}` })
      returned = edit
    }
    await visiting
    expect(checked).toBeGreaterThan(12)
    await any(0).api('DELETE', '/links/menu')
    expect(await runConcurrently(3, async (i) => (await any(i).visit('/menu')).status)).toEqual([
      410, 410, 410,
    ])
  })

  test('G3: a revoked key is rejected by every instance that had accepted it', async () => {
    const { any } = await startFleet(2)
    const { id, key } = (await any(0).api('POST', '/keys', { owner: 'ann' })).json
    const getStatuses = () =>
      runConcurrently(
        2,
        async (i) => (await createClient(any(i).url, key).api('GET', '/links')).status,
      )
    expect(await getStatuses()).toEqual([200, 200])
    await any(0).api('DELETE', `/keys/${id}`)
    expect(await getStatuses()).toEqual([401, 401])
  })

  test('G4: after a clean stop under load, the stored clicks equal the redirects served', async () => {
    const { servers, any, another } = await startFleet(2)
    await any(0).create({ url: OLD_URL, alias: 'menu' })
    let served = 0
    let stopped
    await runConcurrently(20, async (i) => {
      while (
        (
          await any(i)
            .visit('/menu')
            .catch(() => {})
        )?.status === 302
      ) {
        if (++served === 1_000) stopped = runConcurrently(2, (n) => servers[n].stop())
      }
    })
    expect(await stopped).toEqual([0, 0])
    expect((await (await another()).api('GET', '/links/menu')).json.clicks).toBe(served)
  })

  test('G5: a limit of 100 admits 100 across three instances', async () => {
    const { any } = await startFleet(3, { SUREHOP_RATE_LIMIT: '100/day' })
    const responses = await runConcurrently(30, async (i) => {
      const getStatuses = []
      for (let n = 0; n < 10; n++) getStatuses.push((await any(i).create({ url: OLD_URL })).status)
      return getStatuses
    })
    expect(countOccurrences(responses.flat())).toEqual({ 201: 100, 429: 200 })
  })
})
