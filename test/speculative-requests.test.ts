import { once } from 'node:events'
import { memoryStore } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import { redirects } from '@surehop/server'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import express from 'express'
import { expect, onTestFinished, test } from 'vitest'
import { launchBrowser } from '#support/browser'
import { BROWSER, createClient, startTestServer } from '#support/http'
import { waitUntil } from '#support/load'
import { closeAfterTest, describeWith } from '#support/servers'
import { OLD_URL } from '#support/shortener'

const PREFETCH = { ...BROWSER, 'sec-purpose': 'prefetch' }

/** An Express app whose own pages are behind the middleware. `pages` maps a path to its HTML. */
async function startHostApp(pages = {}) {
  const links = createShortener({ store: memoryStore() })
  const responses = []
  const app = express()
  app.use((req, res, next) => {
    const purpose = req.headers['sec-purpose']
    res.on('finish', () => responses.push({ path: req.url, purpose, status: res.statusCode }))
    next()
  })
  app.use(redirects(links))
  app.use((req, res) => res.send(pages[req.url] ?? `Host page ${req.url}`))
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close() && links.close())
  const url = `http://127.0.0.1:${server.address().port}`
  return { links, responses, url, ...createClient(url) }
}

test('the server declines speculative requests without a click, a use or an outage metric', async () => {
  const server = await startTestServer({
    SUREHOP_STORE: 'memory:',
    SUREHOP_BASE_URL: 'https://go.test',
    SUREHOP_CDN_SECONDS: '60',
  })
  await server.create({ url: OLD_URL, alias: 'once', maxClicks: 1 })
  await server.create({ url: OLD_URL, alias: 'menu' })
  for (const purposeHeader of [
    { 'sec-purpose': 'prefetch' },
    { 'sec-purpose': 'prefetch;prerender' },
    { 'sec-purpose': 'prefetch;anonymous-client-ip' },
    { purpose: 'prefetch' },
    { 'x-moz': 'prefetch' },
    { 'x-purpose': 'preview' },
  ]) {
    for (const path of ['/once', '/menu']) {
      const { status, headers } = await server.visit(path, { ...BROWSER, ...purposeHeader })
      expect([status, headers['cache-control'], headers.location]).toEqual([
        403,
        'no-store',
        undefined,
      ])
    }
  }
  expect((await server.visit('/unknown', PREFETCH)).status).toBe(404)
  expect((await server.api('GET', '/links/menu')).json.clicks).toBe(0)
  expect((await server.visit('/once', { ...BROWSER, purpose: 'billing' })).location).toBe(OLD_URL)

  const { text } = await server.visit('/metrics', { authorization: `Bearer ${TEST_ADMIN_KEY}` })
  expect(text).toContain('surehop_redirects_total{outcome="speculative"} 13\n')
  expect(text).toContain('surehop_redirects_total{outcome="unavailable"} 0\n')
  expect(server.stderr()).not.toMatch(/"level":"error"|"event":/)
})

test("the middleware declines a link's prefetch, and passes on the host app's", async () => {
  const { links, visit } = await startHostApp()
  await links.shorten(OLD_URL, { alias: 'once', maxClicks: 1 })
  expect((await visit('/once', PREFETCH)).status).toBe(403)
  expect(await visit('/pricing', PREFETCH)).toMatchObject({ text: 'Host page /pricing' })
  expect((await visit('/once')).location).toBe(OLD_URL)

  await links.close()
  expect([(await visit('/once', PREFETCH)).status, (await visit('/once')).status]).toEqual([
    403, 503,
  ])
})

const createSpeculationRules = (action) =>
  `<script type="speculationrules">{"${action}": [{"urls": ["/once"]}]}</script>`

describeWith('chromium')('in Chromium', () => {
  test.each([
    ['a prefetch rule', createSpeculationRules('prefetch')],
    ['a prerender rule', createSpeculationRules('prerender')],
    ['<link rel=prefetch>', '<link rel="prefetch" href="/once">'],
  ])('a one-time link opens and counts once after %s', async (_name, markup) => {
    const { links, responses, url } = await startHostApp({
      '/start': `<!doctype html>${markup}<a href="/once">Open</a>`,
    })
    await links.shorten(`${url}/destination`, { alias: 'once', maxClicks: 1 })
    const getLinkResponses = () => responses.filter(({ path }) => path === '/once')
    // The headless default, "HeadlessChrome", is classified as a bot.
    const browser = await closeAfterTest(launchBrowser([`--user-agent=${BROWSER['user-agent']}`]))
    const page = await browser.newPage()
    await page.goto(`${url}/start`)
    await waitUntil(() => getLinkResponses().length > 0)
    expect(await links.clicks('once')).toBe(0)

    await page.click('a')
    await page.waitForURL(`${url}/destination`)
    expect(await page.textContent('body')).toBe('Host page /destination')
    const linkResponses = getLinkResponses()
    expect(linkResponses.pop()).toEqual({ path: '/once', purpose: undefined, status: 302 })
    for (const response of linkResponses) {
      expect(response).toMatchObject({ purpose: expect.stringContaining('prefetch'), status: 403 })
    }
    expect(await links.clicks('once')).toBe(1)
  })
})
