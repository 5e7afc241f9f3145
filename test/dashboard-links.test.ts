import { expect, test } from 'vitest'
import { createDashboardOpener, startDashboardServer, URL_A } from '#support/dashboard'
import { describeWith } from '#support/servers'

describeWith('chromium')('links in the dashboard', () => {
  const openDashboard = createDashboardOpener()

  test('puts an error beside its field, and sends settings in the local time zone', async () => {
    const server = await startDashboardServer({ SUREHOP_DOMAINS: 'go.example' })
    await server.create({ url: 'https://example.org/', alias: 'taken' })
    const { page, see, field, button, follow } = await openDashboard(server.url, {
      timezoneId: 'Asia/Tokyo',
    })
    await field('Long URL').fill(URL_A)
    await page.getByText('Alias, expiry and more').click()
    await field('Alias').fill('taken')
    await field('Expires').fill('2090-06-01T09:00')
    await field('Tags').fill('a, b,')
    await page.getByText('Alias, expiry and more').click()
    await button('Shorten').click()
    await page.locator('.field:has(:focus)', { hasText: /Alias.*already taken/ }).waitFor()
    await field('Domain').selectOption('go.example')
    await button('Shorten').click()
    await follow('QR code and clicks')
    await see('No clicks yet')
    await see(URL_A)
    expect((await server.api('GET', '/links/taken?domain=go.example')).json).toMatchObject({
      expiresAt: '2090-06-01T00:00:00.000Z',
      tags: ['a', 'b'],
    })
  })

  test('edits only what changed, disables, and deletes after confirmation', async () => {
    const server = await startDashboardServer()
    const expiresAt = '2090-06-01T00:00:30.000Z'
    await server.create({ url: URL_A, alias: 'menu', expiresAt })
    const { page, see, field, button, rows } = await openDashboard(server.url)
    const title = '<script>alert(1)</script>'
    await button('Edit menu').click()
    await field('Title').fill(title)
    await page.keyboard.press('Enter')
    await see(title)
    expect(await page.locator('script').count()).toBe(1)
    expect((await server.api('GET', '/links/menu')).json).toMatchObject({ title, expiresAt })
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await button('Enable menu').waitFor()
    expect((await server.visit('/menu')).status).toBe(410)
    await button('Delete menu').click()
    await page.getByRole('dialog').press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    await rows().toBe(1)
    await button('Delete menu').click()
    await button('Delete').click()
    await see('No links yet')
  })

  test('pages, searches, filters by tag and exports', async () => {
    const server = await startDashboardServer()
    const links = Array.from({ length: 30 }, (_, i) => ({
      url: `${URL_A}/${i}`,
      tags: [i < 4 ? 'few' : 'many'],
    }))
    await server.api('POST', '/links/bulk', { links })
    const { see, field, button, follow, rows, download } = await openDashboard(server.url)
    await follow('Older')
    await rows().toBe(5)
    await follow('Newer')
    await rows().toBe(25)
    await field('Tag').fill('few')
    await rows().toBe(4)
    await field('Search links').fill('/A/3')
    await rows().toBe(1)
    await field('Search links').fill('absent')
    await see('No links match')
    await follow('Show all links')
    await rows().toBe(25)
    expect(await field('Search links').inputValue()).toBe('')
    expect(await download(button('Export CSV'))).toContain(`${URL_A}/29`)
    expect(await download(button('Backup'))).toContain(`"${URL_A}/29"`)
  })

  test("shows a link's QR code and clicks, and fits every page on a phone", async () => {
    const server = await startDashboardServer()
    const long = 'w'.repeat(100)
    await server.create({ url: `${URL_A}/${long}`, alias: 'menu', title: long, tags: [long] })
    await server.as(long)
    await server.visit('/menu')
    await expect
      .poll(async () => (await server.api('GET', '/links/menu/stats')).json.clicks, {
        timeout: 15_000,
      })
      .toBe(1)
    const viewport = { width: 375, height: 700 }
    const { page, see, button, follow, download } = await openDashboard(server.url, { viewport })
    const getScrollWidth = () => page.evaluate('document.documentElement.scrollWidth')
    await follow('/menu')
    await see('Firefox')
    await page.getByRole('img', { name: 'QR code' }).evaluate((image) => image.decode())
    expect(await download(button('PNG'))).toMatch(/^.PNG/)
    expect(await download(button('Export CSV'))).toContain('Firefox')
    await button('7 days').click()
    await expect.poll(() => page.locator('.plot span').count()).toBe(7)
    await page.getByRole('slider').press('Home')
    await see(': 0 clicks')
    expect(await getScrollWidth()).toBe(375)
    for (const [tab, text] of Object.entries({
      Notifications: 'No deliveries yet',
      Hottest: '100%',
      Import: 'File to import',
      Keys: 'Revoke',
      Links: '1 click',
    })) {
      await page.getByRole('link', { name: tab, exact: true }).click()
      await see(text)
      expect([tab, await getScrollWidth()]).toEqual([tab, 375])
    }
  })
})
