import { expect, test } from 'vitest'
import { parseBlocklist } from './blocklist-parser.ts'

test.each([
  ['', 'it is empty'],
  [' \r\n\n', 'it is empty'],
  ['<!doctype html>\n<a href="https://status.test/">status.test</a>', 'HTML, XML or JSON'],
  ['<pre>\na.test\nb.test\nc.test\n</pre>', 'HTML, XML or JSON'],
  ['<?xml version="1.0"?>\n<Error><Key>hosts.txt</Key></Error>', 'HTML, XML or JSON'],
  ['{"message":"Not Found","documentation_url":"https://docs.test/rest"}', 'HTML, XML or JSON'],
  ['[{"error":"quota.exceeded"}]', '1 of its 1 lines'],
  ['[\n  "quota.exceeded"\n]', '2 of its 3 lines'],
  ['Rate limit exceeded. See https://lists.test/limits', '1 of its 1 lines'],
  ['lists.test is down for maintenance', '1 of its 1 lines'],
  ['Error 503\nhttps://status.test/', '1 of its 2 lines'],
  ['127.0.0.1 localhost\n', 'names no domain'],
  ['Forbidden.', '1 of its 1 lines'],
  ['nginx/1.22.1', '1 of its 1 lines'],
  ['404.3', '1 of its 1 lines'],
])('rejects %j', async (text, expectedMessage) => {
  await expect(parseBlocklist(text)).rejects.toThrow(expectedMessage)
})

test.each([
  ['phish.test', 'phish.test'],
  ['PHISH.test.', 'phish.test'],
  ['bücher.test', 'xn--bcher-kva.test'],
  ['example.xn--p1ai', 'example.xn--p1ai'],
  ['*.zip', 'zip'],
  ['https://phish.test:8443/login?next=1', 'phish.test'],
  ['phish.test/login', 'phish.test'],
  ['192.0.2.1', '192.0.2.1'],
  ['127.0.0.1 localhost\n0.0.0.0 a.test phish.test # comment', 'phish.test'],
  ['[Adblock Plus 2.0]\n! Title\n||a.test^\n||phish.test^', 'phish.test'],
  ['a.test\nb.test\nphish.test reported twice', 'phish.test'],
])('accepts %j', async (text, expectedDomain) => {
  expect((await parseBlocklist(text)).domains.has(expectedDomain)).toBe(true)
})

test('text that has only comments is an empty list', async () => {
  expect((await parseBlocklist('# phish.test\n\n! none\n')).domains.size).toBe(0)
})
