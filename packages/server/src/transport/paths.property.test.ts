import { parseCode } from '@surehop/core/redirect/redirect-handler.ts'
import { startServer } from '@surehop/testing/processes'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { createClient } from '#support/http'
import { OLD_URL } from '#support/shortener'

const RUNS = { seed: 8, numRuns: 300 }

const server = await startServer({ SUREHOP_STORE: 'memory:', SUREHOP_RATE_LIMIT: 'off' })
afterAll(() => server.stop('SIGKILL'))
const { api, create, visit } = createClient(server.url)

const ROUTE_LIKE = ['api', 'API', 'healthz', 'readyz', 'Metrics', '_', 'admin', '__proto__']
const unit = fc.oneof(
  fc.constantFrom(...'/\\.%?#;+ -_aZ9é', '%2F', '%00', '%c3', '..', ...ROUTE_LIKE),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
)
const text = fc.string({ unit, maxLength: 6 })

test('parseCode never throws, and undoes the escaping of any code under any query', async () => {
  const property = fc.property(text, text, (code, other) => {
    expect(parseCode(`/${encodeURIComponent(code)}?${other}`)).toBe(code)
    for (const start of ['', '/', 'http://', 'http://x/']) parseCode(start + other)
  })
  await fc.assert(property, { ...RUNS, numRuns: 3_000 })
})

test('any path without a link gets 400 or 404', async () => {
  const property = fc.property(text, async (path) => {
    const latin1 = Buffer.from(path).toString('latin1')
    const { status } = await visit(`/nobody${latin1.replace(/[^!-\xff]/g, encodeURIComponent)}`)
    expect([400, 404]).toContain(status)
  })
  await fc.assert(property, RUNS)
})

test('an alias is rejected by its rule, or is reached in any case and however it was pasted', async () => {
  const aliases = fc.oneof(fc.stringMatching(/^[\w-]{2,31}$/), fc.constantFrom(...ROUTE_LIKE), text)
  const caseVariants = aliases.chain((alias) =>
    fc.tuple(fc.constant(alias), fc.mixedCase(fc.constant(alias))),
  )
  const suffixes = fc.constantFrom('', '/', '.', ').', '%20', '%E2%80%8B', '?fbclid=x')
  const property = fc.property(caseVariants, suffixes, async ([alias, caseVariant], suffix) => {
    const url = `${OLD_URL}?${encodeURIComponent(alias.toLowerCase())}`
    const { status, json } = await create({ url, alias })
    if (status >= 400) {
      expect(json.code).toBe('invalid-alias')
      expect(json.detail).toMatch(/^[\w-]{3,30}$/.test(alias) ? 'reserved' : '3 to 30 ASCII')
      return
    }
    expect((await visit(`/${caseVariant}${suffix}`)).location).toBe(url)
    expect((await api('GET', `/links/${caseVariant}`)).json.code).toBe(alias.toLowerCase())
  })
  await fc.assert(property, RUNS)
})

test('an imported code is rejected, or is reached by its short URL as a browser sends it', async () => {
  const codes = text.filter((code) => code !== '')
  const property = fc.property(codes, async (code) => {
    const url = `${OLD_URL}/imported/${Buffer.from(code).toString('hex')}`
    const lines = [{ type: 'surehop', format: 1 }, { type: 'link', code, url }, { type: 'end' }]
    const backup = lines.map((line) => JSON.stringify(line)).join('\n')
    const { json } = await api('POST', '/imports', backup)
    if (json.refused > 0) {
      expect(json.refusals[0].reason).toMatch(/^code: /)
      return
    }
    const { shortUrl } = (await api('GET', `/links/${encodeURIComponent(code)}`)).json
    expect((await visit(new URL(shortUrl).pathname)).location).toBe(url)
  })
  await fc.assert(property, RUNS)
})
