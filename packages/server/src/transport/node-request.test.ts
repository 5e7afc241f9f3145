import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { parseBody, readJsonBody } from '../api/request-body.ts'
import { NodeApiRequest } from './node-request.ts'

const VALUE = { title: 'café' }
const TEXT = JSON.stringify(VALUE)
const createContentType = (charset) => ({ 'content-type': `application/json; charset=${charset}` })

async function sendAndParseBody(body, headers) {
  const server = createServer(async (req, res) => {
    const parsing = readJsonBody(new NodeApiRequest(req, res, '/'), 1_024).then(parseBody)
    res.end(JSON.stringify(await parsing.catch((error) => error.code)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const response = await fetch(`http://127.0.0.1:${server.address().port}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  })
  return response.json()
}

test.each([
  ['plain', TEXT, {}, VALUE],
  ['empty', '', {}, {}],
  ['marked with a byte order', `\ufeff${TEXT}`, createContentType('"UTF-8"'), VALUE],
  ['ASCII, under another label', '{"a": 1}', createContentType('ISO-8859-1'), { a: 1 }],
  ['compressed', gzipSync(TEXT), { 'content-encoding': 'gzip' }, VALUE],
  ['compressed in an unknown way', TEXT, { 'content-encoding': 'rar' }, 'unsupported-media-type'],
  ['malformed', '{', {}, 'invalid-request'],
  ['in Latin-1', Buffer.from(TEXT, 'latin1'), createContentType('latin1'), 'invalid-request'],
  ['in UTF-16', Buffer.from(TEXT, 'utf16le'), createContentType('utf-16'), 'invalid-request'],
  ['over the limit', TEXT.padEnd(1_025), {}, 'too-large'],
])('a body that is %s', async (_case, body, headers, expected) => {
  expect(await sendAndParseBody(body, headers)).toEqual(expected)
})
