import { expect, test } from 'vitest'
import { createDashboardOpener, startDashboardServer, URL_A } from '#support/dashboard'
import { startHttpProvider } from '#support/providers'
import { describeWith } from '#support/servers'

describeWith('chromium')('imports, keys and notifications in the dashboard', () => {
  const openDashboard = createDashboardOpener()

  test('previews an import before it writes, and reaches a code with a slash', async () => {
    const server = await startDashboardServer()
    const { page, see, button, follow } = await openDashboard(server.url, { path: '/#/import' })
    const buffer = Buffer.from(`code,url\ndocs/intro,${URL_A}\nbad,ftp://example.com/\n`)
    await page
      .getByLabel('File to import')
      .setInputFiles({ name: 'links.csv', mimeType: 'text/csv', buffer })
    await see('Line 3')
    expect((await server.api('GET', '/links')).json.items).toEqual([])
    await button('Import 1 link').click()
    await follow('See the links')
    await follow('docs/intro')
    await see('No clicks yet')
  })

  test('expands the import options when a large file needs one', async () => {
    const { page, see, field, button } = await openDashboard((await startDashboardServer()).url, {
      path: '/#/import',
    })
    const rows = Array.from(
      { length: 20_000 },
      (_, i) => `c${i},${URL_A}/${'x'.repeat(200)},01/02/2024`,
    )
    const buffer = Buffer.from(['code,url,created', ...rows].join('\n'))
    await page
      .getByLabel('File to import')
      .setInputFiles({ name: 'links.csv', mimeType: 'text/csv', buffer })
    await see('could be day first or month first')
    expect(await button('Import 0 links').count()).toBe(0)
    await field('Date order').selectOption('dmy')
    await button('Preview').click()
    await button('Import 20,000 links').waitFor()
  })

  test('creates a key, shows it only what its scopes allow, and signs it out once revoked', async () => {
    const server = await startDashboardServer()
    const admin = await openDashboard(server.url, { path: '/#/keys' })
    await admin.field('Owner').fill('support')
    await admin.page.getByRole('checkbox', { name: /^manage/ }).uncheck()
    await admin.button('Create key').click()
    const key = await admin.page.locator('.result code').textContent()
    const { page, see, enter, rows, field } = await openDashboard(server.url, { key })
    await see('No links yet')
    await enter(URL_A)
    await rows().toBe(1)
    expect(await page.locator('.top nav a').allTextContents()).toEqual(['Links'])
    expect(await page.getByRole('button', { name: /Edit|Delete|Backup/ }).count()).toBe(0)
    await admin.page.getByRole('button', { name: /Revoke .* of support/ }).click()
    await admin.button('Revoke').click()
    await admin.see('Revoked the key')
    await field('Search links').fill('a')
    await see('Your key no longer works')
  })

  test('subscribes a webhook, shows its failure, and sends it again', async () => {
    const hook = await startHttpProvider(() => 410)
    const server = await startDashboardServer({ SUREHOP_WEBHOOK_ALLOW: '127.0.0.1' })
    const { page, see, field, button } = await openDashboard(server.url, {
      path: '/#/notifications',
    })
    await field('Webhook URL').fill('nonsense')
    await button('Save preferences').click()
    await page.getByRole('alert').first().waitFor()
    await field('Webhook URL').fill(hook.url)
    await page.getByRole('checkbox', { name: 'A link is edited' }).uncheck()
    await button('Save preferences').click()
    await see('whsec_')
    const { events } = (await server.api('GET', '/notifications/preferences')).json
    expect(events).toContain('link.created')
    expect(events).not.toContain('link.updated')

    await server.create({ url: URL_A })
    const getBadges = () =>
      button('Refresh')
        .click()
        .then(() => page.locator('.badge').allTextContents())
    await expect.poll(getBadges, { timeout: 10_000 }).toEqual(['failed'])
    hook.respond = () => 200
    await button('Send again').click()
    await expect.poll(getBadges, { timeout: 10_000 }).toEqual(['sent'])
  })
})
