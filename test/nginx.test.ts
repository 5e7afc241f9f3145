import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { expect, test } from 'vitest'
import { BROWSER, createClient, createTestDirectory } from '#support/http'
import { canPurge, startBehindNginx } from '#support/nginx'
import { describeWith } from '#support/servers'
import { NEW_URL, OLD_URL } from '#support/shortener'

const getProxySettings = ({ url }) => ({ SUREHOP_BASE_URL: url, SUREHOP_TRUST_PROXY: '127.0.0.1' })

describeWith('nginx')('behind nginx', () => {
  test('the longest destination is proxied, nothing is cached, and the dashboard loads', async () => {
    const { create, visit, api, url, server } = await startBehindNginx(getProxySettings)
    const longest = `${OLD_URL}#`.padEnd(32_768, 'a')
    const link = (await create({ url: longest, alias: 'long', forwardQuery: true })).json
    expect(link.shortUrl).toBe(`${url}/long`)
    expect((await visit('/long')).location).toBe(longest)
    expect((await visit(`/long?q=${'b'.repeat(7_000)}`)).location).toHaveLength(39_771)
    await visit('/long')
    expect((await api('GET', '/links/long')).json.clicks).toBe(3)
    expect([(await visit('/')).status, (await visit('/_/app.js')).status]).toEqual([200, 200])
    expect(server.stderr()).not.toContain('through a proxy')
  })

  test('an import far over the default body limit is streamed', async () => {
    const { url, api } = await startBehindNginx(getProxySettings)
    const headers = { authorization: `Bearer ${TEST_ADMIN_KEY}`, 'content-type': 'text/csv' }
    const upload = request(`${url}/api/v1/imports`, { method: 'POST', headers })
    const responded = once(upload, 'response')
    upload.write('code,url\n')
    for (let row = 0; row < 20_000; row++) {
      upload.write(`row${row},${OLD_URL}/${'a'.repeat(500)}${row}\n`)
    }
    // The first rows are stored before the last is sent, so nginx does not buffer the file.
    await expect
      .poll(async () => (await api('GET', '/links/row0')).status, { timeout: 30_000 })
      .toBe(200)
    upload.end(`last,${NEW_URL}\n`)
    expect(await json((await responded)[0])).toMatchObject({ imported: 20_001, refused: 0 })
  })

  test('visitors share one connection to Surehop', async () => {
    const counter = join(createTestDirectory(), 'count.mjs')
    writeFileSync(
      counter,
      `import { subscribe } from 'node:diagnostics_channel'
      subscribe('net.server.socket', () => console.log('connected'))`,
    )
    const NODE_OPTIONS = `--import ${counter}`
    const { create, visit, server } = await startBehindNginx((proxy) => ({
      ...getProxySettings(proxy),
      NODE_OPTIONS,
    }))
    await create({ url: OLD_URL, alias: 'menu' })
    for (let i = 0; i < 30; i++) await visit('/menu', { ...BROWSER, connection: 'close' })
    await server.stop()
    // One for the API's upstream, and one for the redirects'.
    expect(server.stdout().match(/^connected$/gm)).toHaveLength(2)
  })

  test('the address of each visitor is forwarded, and cannot be spoofed', async () => {
    const { url } = await startBehindNginx((proxy) => ({
      ...getProxySettings(proxy),
      SUREHOP_ANONYMOUS: '1/hour',
    }))
    async function createFrom(localAddress, claimed) {
      const headers = { 'content-type': 'application/json', 'x-forwarded-for': claimed }
      const sent = request(`${url}/api/v1/links`, { method: 'POST', headers, localAddress })
      return (await once(sent.end(JSON.stringify({ url: OLD_URL })), 'response'))[0].resume()
        .statusCode
    }
    expect(await createFrom('127.0.0.2', '203.0.113.1')).toBe(201)
    expect(await createFrom('127.0.0.2', '203.0.113.2')).toBe(429)
    expect(await createFrom('127.0.0.3', '203.0.113.1')).toBe(201)
  })

  test('a server without SUREHOP_TRUST_PROXY logs one warning', async () => {
    const { visit, server } = await startBehindNginx(() => ({}))
    await createClient(server.url).visit('/direct')
    expect(server.stderr()).not.toContain('through a proxy')
    for (const path of ['/one', '/two']) await visit(path)
    await server.stop()
    expect(server.stderr().match(/SUREHOP_BASE_URL|SUREHOP_TRUST_PROXY/g)).toEqual([
      'SUREHOP_BASE_URL',
      'SUREHOP_TRUST_PROXY',
    ])
  })
})

describeWith('nginx')("behind nginx's cache", () => {
  const getCacheSettings = (proxy) => ({ ...getProxySettings(proxy), SUREHOP_CDN_SECONDS: '600' })

  test('nginx caches a link, but never one with a click limit', async () => {
    const { create, visit, api } = await startBehindNginx(getCacheSettings)
    await create({ url: OLD_URL, alias: 'menu' })
    await create({ url: OLD_URL, alias: 'twice', maxClicks: 2 })
    const statuses = [(await visit('/twice', BROWSER, 'HEAD')).status]
    for (let i = 0; i < 3; i++) {
      expect((await visit('/menu')).headers['cache-control']).toBe(
        'public, max-age=0, s-maxage=600',
      )
      statuses.push((await visit('/twice')).status)
    }
    expect(statuses).toEqual([200, 302, 302, 410])
    expect((await api('GET', '/links/menu')).json.clicks).toBe(1)
  })

  test('a cached response expires no later than its link', async () => {
    const preloadPath = join(createTestDirectory(), 'clock.mjs')
    writeFileSync(
      preloadPath,
      `const getRealTime = Date.now
      process.on('message', (offsetMs) => {
        Date.now = () => getRealTime() + offsetMs
        process.send('advanced')
      })`,
    )
    const { create, visit, api, server, ageCache } = await startBehindNginx((proxy) => ({
      ...getCacheSettings(proxy),
      NODE_OPTIONS: `--import ${preloadPath}`,
    }))
    const { expiresAt } = (await create({ url: OLD_URL, alias: 'sale', ttlSeconds: 300 })).json
    async function advanceClocksTo(time) {
      const offsetMs = time - Date.now()
      ageCache(offsetMs)
      server.child.send(offsetMs)
      await once(server.child, 'message')
    }
    for (let i = 0; i < 5; i++) expect((await visit('/sale')).status).toBe(302)

    await advanceClocksTo(Date.parse(expiresAt) + 1)
    expect((await visit('/sale')).status).toBe(410)
    expect((await api('GET', '/links/sale')).json.clicks).toBe(1)
  })

  test('without a purge, an edit takes effect when the cached response expires', async () => {
    const { create, visit, api } = await startBehindNginx(getCacheSettings)
    await create({ url: OLD_URL, alias: 'menu' })
    await visit('/menu')
    await api('PATCH', '/links/menu', { url: NEW_URL })
    expect((await visit('/menu')).location).toBe(OLD_URL)
  })

  test.skipIf(!canPurge && !process.env.TEST_REQUIRE_SERVERS)(
    'with a purge, an edit takes effect before it returns',
    async () => {
      const getPurgeSettings = (proxy) => ({
        ...getCacheSettings(proxy),
        SUREHOP_CDN_PURGE_URL: proxy.purgeUrl,
      })
      const { create, visit, api, server } = await startBehindNginx(getPurgeSettings)
      await create({ url: OLD_URL, alias: 'menu' })
      await api('PATCH', '/links/menu', { title: 'Not cached yet' })
      const spellings = ['/menu', '/Menu', '/menu/', '/menu?fbclid=x']
      for (const path of spellings) await visit(path)
      await api('PATCH', '/links/menu', { url: NEW_URL })
      for (const path of spellings) expect((await visit(path)).location).toBe(NEW_URL)
      await api('DELETE', '/links/menu')
      expect((await visit('/menu')).status).toBe(410)
      expect(server.stderr()).not.toContain('purge-failed')
    },
  )
})
