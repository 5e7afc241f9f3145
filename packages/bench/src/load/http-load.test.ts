import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { runHttpLoad } from './http-load.ts'

async function startServer(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  onTestFinished(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

const echoWorkload = {
  buildRequest: (index) => `GET /${index} HTTP/1.1\r\nHost: bench\r\n\r\n`,
  isCorrect: (index, { status, body }) => status === 200 && body === `/${index}`,
}

test('every request is sent once, checked against its own response, and counted', async () => {
  const receivedIndexes = []
  const url = await startServer((req, res) => {
    receivedIndexes.push(Number(req.url.slice(1)))
    res.end(req.url === '/107' ? 'another' : req.url)
  })
  const sample = await runHttpLoad(
    url,
    { ...echoWorkload, warmUpRequests: 600 },
    { connections: 10 },
    100,
    0,
  )
  expect(sample).toMatchObject({ operations: 500, wrong: 1 })
  expect(receivedIndexes.toSorted((a, b) => a - b)).toEqual(
    Array.from({ length: 500 }, (_, i) => 100 + i),
  )
})

test('a request whose connection is dropped fails the round', async () => {
  const url = await startServer((req, res) => (req.url === '/5' ? res.destroy() : res.end(req.url)))
  const round = runHttpLoad(url, { ...echoWorkload, warmUpRequests: 50 }, { connections: 2 }, 0, 0)
  await expect(round).rejects.toThrow('1 of 50 requests got no response')
})

test('a server may close each connection after its response', async () => {
  const url = await startServer((req, res) => res.setHeader('Connection', 'close').end(req.url))
  const sample = await runHttpLoad(
    url,
    { ...echoWorkload, warmUpRequests: 50 },
    { connections: 2 },
    0,
    0,
  )
  expect(sample).toMatchObject({ operations: 50, wrong: 0 })
})

test('at a fixed rate, a stall counts against every request that was scheduled during it', async () => {
  const url = await startServer((req, res) =>
    req.url === '/0' ? setTimeout(() => res.end(req.url), 400) : res.end(req.url),
  )
  const sample = await runHttpLoad(url, echoWorkload, { connections: 1, perSecond: 500 }, 0, 0.2)
  expect(sample).toMatchObject({ operations: 100, wrong: 0 })
  // Only one response was slow. The last request was scheduled at 200 ms, and sent at 400 ms.
  expect(sample.latencies.getPercentiles().p50).toBeGreaterThan(200)
})
