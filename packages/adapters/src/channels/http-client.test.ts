import dns from 'node:dns'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LOOPBACK, startHttpProvider } from '#support/providers'
import { createAddressRule } from './address-rules.ts'
import { createHttpClient } from './http-client.ts'

function sendPost(
  url,
  { allow = LOOPBACK, timeoutMs, signal = new AbortController().signal } = {},
) {
  const client = createHttpClient(createAddressRule(allow), timeoutMs)
  onTestFinished(client.close)
  return client.post({ url, headers: {}, body: Buffer.from('{}') }, signal)
}

test.each(['127.0.0.1', 'localhost'])('%s is reached only when allowed', async (host) => {
  const server = await startHttpProvider()
  const url = `http://${host}:${server.port}`
  for (const rejected of [url, url.replace('http', 'https')]) {
    await expect(sendPost(rejected, { allow: [] })).rejects.toMatchObject({ permanent: true })
  }
  expect(server.connections).toBe(0)
  expect((await sendPost(url)).status).toBe(200)
})

test('the connection uses the validated DNS result, with no second lookup', async () => {
  const server = await startHttpProvider()
  const lookup = vi
    .spyOn(dns, 'lookup')
    .mockImplementation((_host, _options, done) =>
      setImmediate(done, null, [{ address: '127.0.0.1', family: 4 }]),
    )
  onTestFinished(() => lookup.mockRestore())
  expect((await sendPost(`http://hooks.test:${server.port}`)).status).toBe(200)
  expect(lookup).toHaveBeenCalledTimes(1)
})

test('a request without a response times out', async () => {
  const server = await startHttpProvider(() => undefined)
  await expect(sendPost(server.url, { timeoutMs: 50 })).rejects.toMatchObject({
    message: 'The request timed out after 0.05 s.',
    permanent: false,
  })
})

test.each([
  ['stalls', 1, 500],
  ['is too large', 1_000_000, 600_000],
])('the status is returned when the body %s', async (_, bytes, timeoutMs) => {
  const server = await startHttpProvider((_request, response) => {
    response.write(Buffer.alloc(bytes))
  })
  const result = await sendPost(server.url, { timeoutMs })
  expect(result.ok).toBe(true)
  expect(result.body.length).toBeLessThanOrEqual(64 * 1024)
})

test('a dropped connection is retried, and its error names no address', async () => {
  const server = await startHttpProvider((_request, response) => {
    response.destroy()
  })
  await expect(sendPost(server.url)).rejects.toMatchObject({
    message: 'The request failed (ECONNRESET).',
    permanent: false,
  })
})

test('aborting the signal cancels a request, and prevents new ones', async () => {
  const controller = new AbortController()
  const server = await startHttpProvider(() => controller.abort(new Error('stopped')))
  await expect(sendPost(server.url, { signal: controller.signal })).rejects.toThrow('stopped')
  await expect(sendPost(server.url, { signal: controller.signal })).rejects.toThrow('stopped')
  expect(server.connections).toBe(1)
})

test('an idle connection does not keep the process alive', async () => {
  const listSockets = () =>
    process.getActiveResourcesInfo().filter((name) => name === 'TCPSocketWrap')
  await expect.poll(listSockets).toEqual([])
  const server = await startHttpProvider((_request, response) => {
    response.socket.unref()
    return 200
  })
  await sendPost(server.url)
  await expect.poll(listSockets).toEqual([])
})
