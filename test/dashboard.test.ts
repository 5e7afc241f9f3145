import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import { expect, onTestFinished, test } from 'vitest'
import { createDashboardOpener, startDashboardServer, URL_A } from '#support/dashboard'
import { sendRequest } from '#support/http'
import { describeWith } from '#support/servers'

test('the page has a Content-Security-Policy without inline sources, and its files are revalidated', async () => {
  const { url } = await startDashboardServer()
  for (const path of ['/', '/_/']) {
    const policy = (await sendRequest(url, 'GET', path)).headers['content-security-policy']
    expect(policy).toContain("default-src 'none'")
    expect(policy).not.toMatch(/unsafe|upgrade|https?:/)
  }
  const headers = { 'if-none-match': (await sendRequest(url, 'GET', '/_/app.js')).headers.etag }
  expect((await sendRequest(url, 'GET', '/_/app.js', { headers })).status).toBe(304)
  expect((await sendRequest(url, 'GET', '/_/cli.js')).status).toBe(404)
})

describeWith('chromium')('the dashboard', () => {
  const openDashboard = createDashboardOpener()

  test('signs in, shortens, copies and signs out by keyboard', async () => {
    const server = await startDashboardServer()
    const { page, see, field, button, enter, rows } = await openDashboard(server.url, {
      key: 'wrong',
    })
    await see('unknown or was revoked')
    await field('API key').clear()
    await enter(TEST_ADMIN_KEY)
    await see('No links yet')
    await enter('example.com/a')
    await rows().toBe(1)
    await page.keyboard.press('Enter')
    await see('Copied')
    const copied = await page.evaluate('navigator.clipboard.readText()')
    expect((await server.visit(new URL(copied).pathname)).location).toBe(URL_A)
    await page.reload()
    await button('Sign out').press('Enter')
    await see('Where do I get a key?')
    expect(await page.evaluate('sessionStorage.length + localStorage.length')).toBe(0)
  })

  test('works behind a proxy that strips a prefix, and recovers when that fails', async () => {
    let isProxyDown = false
    const proxy = createServer((req, res) => {
      if (isProxyDown) return res.writeHead(502).end('Bad gateway')
      const options = { method: req.method, headers: req.headers }
      req.pipe(
        request(server.url + req.url.slice('/go'.length), options, (upstreamResponse) =>
          upstreamResponse.pipe(
            res.writeHead(upstreamResponse.statusCode, upstreamResponse.headers),
          ),
        ),
      )
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => proxy.close().closeAllConnections())
    const base = `http://127.0.0.1:${proxy.address().port}/go`
    const server = await startDashboardServer({ SUREHOP_BASE_URL: base })
    await server.create({ url: URL_A, alias: 'menu' })
    await (await openDashboard(base, { path: '/_' })).see('/go/menu')
    const { see, follow, button, rows } = await openDashboard(base)
    await rows().toBe(1)
    isProxyDown = true
    await follow('/go/menu')
    await see('The server responded with 502')
    isProxyDown = false
    await button('Try again').click()
    await see('No clicks yet')
  })
})
