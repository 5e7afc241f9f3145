import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createTestInstance, OLD_URL } from '#support/shortener'
import { findByCodeVariant, isPossibleCode } from './code-variants.ts'

const RUNS = { seed: 7, numRuns: 500 }

test('any input has at most five variants, all valid codes that differ from the input', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...'aZİ/.)?% \0\u200b', '\ud800'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  )
  const input = fc.oneof(fc.string({ unit }), fc.string({ unit, minLength: 120, maxLength: 200 }))
  const property = fc.property(input, async (text) => {
    const requestedKeys = []
    await findByCodeVariant(text, true, (key) => void requestedKeys.push(key))
    expect(requestedKeys.length).toBeLessThanOrEqual(5)
    expect(requestedKeys.filter((key) => key === text || !isPossibleCode(key))).toEqual([])
  })
  await fc.assert(property, RUNS)
})

test('among codes that differ only in case and punctuation, an exact match wins', async () => {
  const code = fc.stringMatching(/^[aA][bB][/.)!]{0,2}$/)
  const property = fc.property(fc.uniqueArray(code), code, async (codes, input) => {
    const { links } = createTestInstance()
    const buildUrl = (name) => `${OLD_URL}?${name}`
    await links.transfer.importer()(codes.map((name) => ({ code: name, url: buildUrl(name) })))
    // Imported codes are case-sensitive, so only trailing characters of the input may be dropped.
    const expectedCode = [input, input.replace(/\/$/, ''), input.slice(0, 2)].find((name) =>
      codes.includes(name),
    )
    expect((await links.resolve(input)).url).toBe(expectedCode && buildUrl(expectedCode))
  })
  await fc.assert(property, RUNS)
})
