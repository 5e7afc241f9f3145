import { readFileSync } from 'node:fs'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchBrowser } from './browser.ts'
import { createSqliteUrl, startTestServer } from './http.ts'
import { closeAfterTest } from './servers.ts'

export const URL_A = 'https://example.com/a'
export const startDashboardServer = (env = {}) =>
  startTestServer({ SUREHOP_STORE: createSqliteUrl(), ...env })

/** Keeps one browser for the suite that calls it, and returns a way to open the dashboard there. */
export function createDashboardOpener() {
  let browser: Browser
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser.close())

  /** Signs in by keyboard. The test fails on a script error, a policy violation or an outside request. */
  async function open(base, { key = TEST_ADMIN_KEY, path = '/', ...options } = {}) {
    const permissions = ['clipboard-read', 'clipboard-write']
    const page = await (
      await closeAfterTest(browser.newContext({ permissions, ...options }))
    ).newPage()
    page.setDefaultTimeout(10_000)
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('request', (sent) => {
      if (!sent.url().startsWith('blob:') && !sent.url().startsWith(`${base}/`)) {
        faults.push(sent.url())
      }
    })
    await page.exposeFunction('violated', (directive) => faults.push(directive))
    await page.addInitScript(
      "addEventListener('securitypolicyviolation', (e) => violated(e.violatedDirective))",
    )
    onTestFinished(() => expect(faults).toEqual([]))
    const ui = {
      page,
      see: (text) => page.getByText(text).first().waitFor(),
      field: (name) => page.getByLabel(name, { exact: true }).last(),
      button: (name) => page.getByRole('button', { name, exact: true }).last(),
      follow: (name) => page.getByRole('link', { name }).click(),
      rows: () => expect.poll(() => page.locator('.link-row').count(), { timeout: 5_000 }),
      async enter(text) {
        await page.keyboard.insertText(text)
        await page.keyboard.press('Enter')
      },
      async download(button) {
        const [file] = await Promise.all([page.waitForEvent('download'), button.click()])
        return readFileSync(await file.path(), 'latin1')
      },
    }
    await page.goto(base + path)
    await ui.see('Where do I get a key?')
    await ui.enter(key)
    return ui
  }

  return open
}
