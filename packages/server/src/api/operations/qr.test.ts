import { encode } from 'uqr'
import { expect, test } from 'vitest'
import { launchBrowser } from '#support/browser'
import { closeAfterTest, describeWith } from '#support/servers'
import { renderQrPng, renderQrSvg } from './qr.ts'

const URL = 'https://go.example/menu'

describeWith('chromium')('a browser', () => {
  test.each([
    ['image/png', renderQrPng],
    ['image/svg+xml', renderQrSvg],
  ])('sees every module of the code in the %s', async (type, render) => {
    const { data, size } = encode(URL, { ecc: 'M', border: 4 })
    const page = await (await closeAfterTest(launchBrowser())).newPage()
    await page.setContent(
      `<img width=${size * 8} src="data:${type};base64,${Buffer.from(render(URL)).toString('base64')}">`,
    )
    const darkModules = await page.evaluate(`(() => {
      const canvas = new OffscreenCanvas(${size * 8}, ${size * 8}).getContext('2d')
      canvas.drawImage(document.images[0], 0, 0, ${size * 8}, ${size * 8})
      return Array.from({ length: ${size * size} }, (_, i) => canvas.getImageData(i % ${size} * 8 + 4, Math.floor(i / ${size}) * 8 + 4, 1, 1).data[0] < 128)
    })()`)
    expect(darkModules).toEqual(data.flat())
  })
})
