import { validateHeaderValue } from 'node:http'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createDestinationCheck } from '../links/url-policy/destination.ts'
import { createOwnUrlMatcher } from '../links/url-policy/loop-check.ts'
import { SurehopError } from '../runtime/errors.ts'
import { appendVisitorQuery } from './forward-query.ts'

const RUN_OPTIONS = { seed: 6, numRuns: 3_000 }
const checkDestination = createDestinationCheck(createOwnUrlMatcher(['https://go.example/s']))

const specialCharacter = fc.constantFrom(
  ...' \t\r\n\0\x7f\u00a0\u200b\u2028\ufeff/\\?#&=+@:.[]^|`{}"\'<>%éß😀',
  ...['\ud800', '%20', '%2e', '%2F', '%zz', '%0d%0a', '..', '//', 'xn--'],
)
const text = fc.string({
  unit: fc.oneof(
    specialCharacter,
    fc.constantFrom(...'abcAB01'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
})
const concatArbitraries = (...arbitraries) =>
  fc.tuple(...arbitraries).map((strings) => strings.join(''))

const urlLike = concatArbitraries(
  fc.constantFrom('', '', ' ', '\n', '\u00a0'),
  fc.constantFrom('https://', 'http://', 'HTTPS://', 'http:', 'https:\\\\', 'ftp://', 'data:', ''),
  fc.constantFrom('', '', '', '', '@', 'ann@', ':secret@'),
  fc.oneof(
    fc.domain(),
    fc.constantFrom('bücher.example', 'EXAMPLE.com.', '0x7f.1', '[::ffff:1.2.3.4]', 'faß.example'),
    concatArbitraries(text, fc.constant('.example')),
  ),
  fc.constantFrom('', '', ':80', ':443', ':', ':08080', ':99999'),
  fc.constantFrom('/', '?', '#', '/?'),
  text,
)

function getCheckResult(input) {
  try {
    return checkDestination(input, 'url')
  } catch (error) {
    return error
  }
}

const accepted = urlLike.map(getCheckResult).filter((result) => typeof result === 'string')

test("a web URL without credentials comes back as the parser's output, and all else is rejected", async () => {
  const property = fc.property(fc.oneof(urlLike, urlLike, fc.webUrl(), text), (input) => {
    const parsed = URL.parse(input.trim())
    const result = getCheckResult(input)
    if (/^https?:$/.test(parsed?.protocol) && parsed.username + parsed.password === '') {
      expect(result).toBe(parsed.href)
    } else {
      expect(result).toBeInstanceOf(SurehopError)
      expect(result).toMatchObject({
        code: 'invalid-url',
        message: expect.stringMatching(/^url: [ -~]{10,150}$/),
      })
    }
  })
  await fc.assert(property, RUN_OPTIONS)
})

test('an accepted destination is safe in a header, and a second check leaves it as it is', async () => {
  const property = fc.property(accepted, (destination) => {
    expect(destination).toMatch(/^https?:\/\/[!-~]+$/)
    expect(getCheckResult(destination)).toBe(destination)
  })
  await fc.assert(property, RUN_OPTIONS)
})

test('no spelling of our own base URL is accepted, and sibling paths are', async () => {
  const site = concatArbitraries(
    fc.constantFrom('https://', 'http://', 'https:', 'https:\\\\'),
    fc.mixedCase(fc.constantFrom('go.example', 'go.example.', 'go。example', '%67o.example')),
    fc.constantFrom('', ':443', ':3000'),
    fc.constantFrom('/', '//', '/x/../', '/./', '\\'),
    fc.constantFrom('s', 'S', '%73', '%53'),
  )
  const property = fc.property(site, fc.constantFrom('', '/abc', '?a', '#a'), (base, rest) => {
    expect(getCheckResult(base + rest).message).toContain('points back')
    expect(getCheckResult(`${base}x${rest}`)).toBeTypeOf('string')
  })
  await fc.assert(property, { ...RUN_OPTIONS, numRuns: 500 })
})

test('forwarding a query only inserts the pairs whose names the destination lacks', async () => {
  const pair = concatArbitraries(
    fc.oneof(fc.constantFrom('a', '%61', 'b', 'a+b', 'a%20b', '?a'), text),
    text,
  )
  const query = fc.array(pair, { maxLength: 4 }).map((pairs) => pairs.join('&'))
  const destinations = fc.oneof(
    accepted,
    concatArbitraries(fc.constant('https://example.com/?'), query).map(getCheckResult),
  )
  const property = fc.property(destinations, query, (destination, visitorQuery) => {
    const forwarded = appendVisitorQuery(destination, `?${visitorQuery}`)
    validateHeaderValue('Location', forwarded)
    const [head] = destination.split('#')
    expect(forwarded.startsWith(head)).toBe(true)
    expect(forwarded.slice(forwarded.split('#')[0].length)).toBe(destination.slice(head.length))

    const stored = new URL(destination).searchParams
    // Escaped first, because the URL parser would drop tabs and line ends, and stop at "#".
    const escaped = visitorQuery.toWellFormed().replace(/[^!"$-~]/gu, encodeURIComponent)
    const visitorPairs = [...new URL(`https://example.com/?${escaped}`).searchParams]
    const added = visitorPairs.filter(([name]) => !stored.has(name))
    expect([...new URL(forwarded).searchParams]).toEqual([...stored, ...added])
  })
  await fc.assert(property, RUN_OPTIONS)
})
