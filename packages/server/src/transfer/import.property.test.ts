import { SurehopError } from '@surehop/core'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createTestInstance, OLD_URL } from '#support/shortener'
import { exportFile } from './export-file.ts'
import { importFile } from './import-file.ts'

const RUNS = { seed: 9, numRuns: 100 }
const IMPORT_OPTIONS = {
  dryRun: false,
  batchSize: 3,
  formatOption: (name, value) => `${name}=${value}`,
}

const createTestShortener = () =>
  createTestInstance({ baseUrl: 'https://go.example', domains: ['b.example'] }).links
const chunkSizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 })

async function* splitIntoChunks(content, sizes) {
  const bytes = Buffer.from(content)
  for (let offset = 0, i = 0; offset < bytes.length; i++) {
    const end = offset + sizes[i % sizes.length]
    yield bytes.subarray(offset, end)
    offset = end
  }
}

async function runImport(content, sizes = [Infinity]) {
  const links = createTestShortener()
  const report = await importFile(links, splitIntoChunks(content, sizes), IMPORT_OPTIONS)
  return { report, stored: await listStoredLinks(links) }
}

async function listStoredLinks(links) {
  const { items } = await links.list({ admin: true, limit: 1_000 })
  return items.sort((a, b) => (a.shortUrl < b.shortUrl ? -1 : 1))
}

const unit = fc.oneof(
  fc.constantFrom(...',;|\t"\'\n\r =+-@[]\\#/.aZ0é😀\u00a0\ufeff\u2028', '\r\n', 'null', 'url'),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
)
const text = fc.string({ unit, maxLength: 6 })
const label = text.filter((name) => name !== '' && !/\p{Cc}/u.test(name))
const url = text.map((rest) => new URL(`${OLD_URL}?${rest}.`).href)
const time = fc.integer({ min: 0, max: Date.UTC(2100, 0) })

const rows = fc.uniqueArray(
  fc.record({
    code: fc.stringMatching(/^x[a-zA-Z0-9]{1,5}$/),
    url,
    title: text.map((title) => title.trim()),
    created: time.map((ms) => new Date(ms).toISOString()),
    clicks: fc.nat().map(String),
  }),
  { selector: ({ code }) => code, minLength: 1, maxLength: 6 },
)

const FIELDS = ['code', 'url', 'title', 'created', 'clicks']
const styles = fc.record({
  fields: fc.shuffledSubarray(FIELDS, { minLength: FIELDS.length }),
  separator: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quoteAll: fc.boolean(),
  padding: fc.constantFrom('', ' '),
  upperCase: fc.boolean(),
  start: fc.constantFrom('', '\ufeff'),
  titles: fc.subarray(['My links', '', 'Exported on Monday, 6 May']),
  blankRow: fc.constantFrom(undefined, [''], ['', '', '']),
  finalLineEnd: fc.boolean(),
})

function formatCsv(links, { fields, separator, lineEnd, padding, blankRow, ...style }) {
  function formatCell(value) {
    const quoted = style.quoteAll || value.includes(separator) || /["\r\n]/.test(value)
    return quoted ? `"${value.replaceAll('"', '""')}"` : padding + value + padding
  }
  const header = fields.map((field) => (style.upperCase ? field.toUpperCase() : field))
  const table = [header, ...links.map((link) => fields.map((field) => link[field]))]
  const spaced = blankRow ? table.flatMap((cells) => [cells, blankRow]) : table
  const lines = [...style.titles, ...spaced.map((cells) => cells.map(formatCell).join(separator))]
  return style.start + lines.join(lineEnd) + (style.finalLineEnd ? lineEnd : '')
}

function expectLinks({ report, stored }, links) {
  expect(report).toMatchObject({ imported: links.length, refused: 0 })
  for (const { code, url, title, created, clicks } of links) {
    expect(stored.find((link) => link.code === code)).toMatchObject({
      url,
      title: title || null,
      createdAt: created,
      clicks: Number(clicks),
    })
  }
}

test('a CSV gives the same links however it is written and split into chunks', async () => {
  const property = fc.property(rows, styles, chunkSizes, async (links, style, sizes) => {
    expectLinks(await runImport(formatCsv(links, style), sizes), links)
  })
  await fc.assert(property, RUNS)
})

test('JSON gives the same links however it is formatted and split into chunks', async () => {
  const renderings = fc.constantFrom(
    (links) => JSON.stringify(links),
    (links) => JSON.stringify({ total: 1, data: links }, null, 2).replaceAll('\n', '\r\n'),
    (links) => `\ufeff${JSON.stringify({ links }, null, '\t')}`,
    (links) => links.map((link) => JSON.stringify(link)).join('\n\n'),
  )
  const property = fc.property(rows, renderings, chunkSizes, async (links, render, sizes) => {
    expectLinks(await runImport(render(links), sizes), links)
  })
  await fc.assert(property, RUNS)
})

// The head of a file is buffered, so only the text after it reaches the readers in chunks.
test('beyond the start of a long file too, chunks change neither links nor line numbers', async () => {
  const filler = { code: 'filler', url: OLD_URL, title: '', created: '', clicks: '' }
  const refused = { ...filler, code: 'refused', url: 'nonsense' }
  const createBlankLines = (lineEnd) => `${' '.repeat(20_000)}${lineEnd}`.repeat(7)
  const files = fc.tuple(rows, styles).chain(([links, style]) => {
    const { lineEnd } = style
    const rest = [...links, refused]
    const toJsonLines = (values) => values.map((value) => JSON.stringify(value) + lineEnd).join('')
    const toCsv = (values) =>
      formatCsv(values, { ...style, start: '', titles: [], finalLineEnd: true })
    return fc.constantFrom(
      [toCsv([filler]) + createBlankLines(lineEnd), toCsv(rest)],
      [toJsonLines([filler]) + createBlankLines(lineEnd), toJsonLines(rest)],
      [
        OLD_URL + lineEnd + createBlankLines(lineEnd),
        rest.map((link) => link.url + lineEnd).join(''),
      ],
    )
  })
  const property = fc.property(files, chunkSizes, async ([start, rest], sizes) => {
    async function* streamChunks() {
      yield Buffer.from(start)
      yield* splitIntoChunks(rest, sizes)
    }
    const importOptions = { ...IMPORT_OPTIONS, dryRun: true }
    const unsplitReport = await importFile(
      createTestShortener(),
      splitIntoChunks(start + rest, [Infinity]),
      importOptions,
    )
    expect(await importFile(createTestShortener(), streamChunks(), importOptions)).toEqual(
      unsplitReport,
    )
    const line = (start + rest).split('nonsense')[0].split(/\r\n?|\n/).length
    // No cell of the rejected row has a line break, so it starts on the line of its URL.
    if (unsplitReport.format !== 'JSON') expect(unsplitReport.refusals.at(-1).line).toBe(line)
  })
  await fc.assert(property, { ...RUNS, numRuns: 20 })
})

const anyLink = fc.record(
  {
    code: label,
    url,
    domain: fc.constant('b.example'),
    owner: label,
    title: text,
    tags: fc.array(label, { maxLength: 3 }),
    createdAt: time,
    startsAt: time,
    expiresAt: time,
    maxClicks: fc.integer({ min: 1, max: 5 }),
    usedClicks: fc.nat(5),
    fallbackUrl: url,
    forwardQuery: fc.boolean(),
    redirectStatus: fc.constantFrom(301, 302, 307),
    disabledBy: fc.constantFrom('owner', 'admin'),
    ignoresCase: fc.boolean(),
    clicks: fc.nat(),
    botClicks: fc.nat(),
  },
  { requiredKeys: ['code', 'url'] },
)

test.each(['csv', 'jsonl'])('an export as %s survives a round trip', async (format) => {
  const anyLinks = fc.array(anyLink, { minLength: 1, maxLength: 5 })
  const property = fc.property(anyLinks, chunkSizes, async (inputLinks, sizes) => {
    const links = createTestShortener()
    await links.transfer.importer()(inputLinks)
    let file = ''
    for await (const chunk of exportFile(links, format, undefined)) file += chunk
    const { report, stored } = await runImport(file, sizes)
    expect(report.refusals).toEqual([])
    expect(stored).toEqual(await listStoredLinks(links))
  })
  await fc.assert(property, RUNS)
})

test('any bytes give a report or a clear error', async () => {
  const key = fc.constantFrom('url', 'code', 'tags', 'name', 'created', 'type', 'toString', 'data')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(text, url, fc.double(), fc.constantFrom(null, true, 'link', 'counter')),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }))
  const object = fc
    .dictionary(key, value)
    .map((fields) => JSON.stringify({ url: OLD_URL, ...fields }))
  const start = fc.constantFrom(
    '',
    '[',
    '{"data":[',
    '{"type":"surehop","format":1}\n',
    'url,code,created,clicks,tags,shorturl\n',
    `url;created\n${OLD_URL};`,
    `${OLD_URL}\n`,
  )
  const bytes = fc.uint8Array({ maxLength: 8 })
  const chunk = fc.oneof(object, object, text, url, fc.constantFrom(...'\n,"]}'), bytes)
  const files = fc
    .tuple(start, fc.array(chunk, { maxLength: 5 }))
    .map(([first, rest]) => Buffer.concat([first, ...rest].map((part) => Buffer.from(part))))
  const deep = `{"url":"${OLD_URL}","tags":${'['.repeat(20_000)}${']'.repeat(20_000)}}`

  const property = fc.property(files, chunkSizes, async (file, sizes) => {
    const outcome = await runImport(file, sizes).catch((error) => error)
    if (outcome instanceof Error) {
      expect(outcome).toBeInstanceOf(SurehopError)
      expect(outcome.code).toBe('invalid-request')
      return
    }
    expect(outcome.stored).toHaveLength(outcome.report.imported)
    for (const { reason } of outcome.report.refusals) expect(reason).toMatch(/^.{10,600}$/s)
  })
  await fc.assert(property, { ...RUNS, numRuns: 1_500, examples: [[deep, [65_536]]] })
})
