import { describe, expect, test } from 'vitest'
import { rejectConnection } from '#support/faults'
import { createTestInstance, NEW_URL, OLD_URL, toActive } from '#support/shortener'
import { createDateParser } from './dates.ts'
import { exportFile } from './export-file.ts'
import { importFile } from './import-file.ts'

const formatOption = (name, value) => `${name}=${value}`

function createImportFixture(options) {
  const instance = createTestInstance({ baseUrl: 'https://go.example', ...options })
  // A few bytes at a time, so that every character and line ending is split somewhere.
  async function* streamInSmallChunks(text) {
    const bytes = Buffer.from(text)
    for (let offset = 0; offset < bytes.length; offset += 7)
      yield bytes.subarray(offset, offset + 7)
  }
  const runImport = (text, importOptions) =>
    importFile(instance.links, streamInSmallChunks(text), {
      dryRun: false,
      batchSize: 2,
      formatOption,
      ...importOptions,
    })
  const listLinks = async () => (await instance.links.list({ admin: true })).items
  return { ...instance, runImport, listLinks }
}

const TIMESTAMP = '2024-05-06T07:08:09.000Z'

function createShlinkPage(fields) {
  const link = {
    shortCode: 'Spring',
    shortUrl: 'https://old.example/Spring',
    longUrl: OLD_URL,
    dateCreated: '2024-05-06T09:08:09+02:00',
    tags: ['a|b'],
    meta: { validSince: null, validUntil: null, maxVisits: null },
    domain: null,
    title: null,
    ...fields,
  }
  return JSON.stringify({ shortUrls: { data: [link], pagination: { currentPage: 1 } } })
}

test.each([
  [
    'Dub CSV',
    `Short link,Destination URL,Clicks,Created at,Tags\nhttps://go.example/Spring,${OLD_URL},12,${TIMESTAMP},"'=ads, mail"`,
    { tags: ['=ads', 'mail'] },
  ],
  [
    'Dub CSV',
    `link,url,clicks,createdAt\nhttps://go.example/Spring,${OLD_URL},12,${TIMESTAMP}`,
    {},
  ],
  [
    'Shlink CSV',
    `createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits\n2024-05-06T09:08:09+02:00,DEFAULT,Spring,https://go.example/Spring,${OLD_URL},Été,"a,b|c",12`,
    { title: 'Été', tags: ['a,b', 'c'], forwardQuery: true },
  ],
  [
    'YOURLS table',
    `keyword,url,title,timestamp,ip,clicks\nSpring,${OLD_URL},T,2024-05-06 07:08:09,192.0.2.9,12`,
    { title: 'T' },
  ],
  [
    'YOURLS plugin CSV',
    `source,target,hits\n/Spring/,${OLD_URL},12`,
    { createdAt: '2030-01-01T00:00:00.000Z' },
  ],
  [
    'Bitly-style CSV',
    `Bitlink,Custom Bitlink,Date created,Long URL,Clicks\ngo.example/Spring,,2024-05-06T07:08:09+0000,${OLD_URL},12`,
    {},
  ],
  [
    'Kutt JSON',
    JSON.stringify(
      {
        total: 1,
        data: [
          {
            address: 'Spring',
            target: OLD_URL,
            created_at: TIMESTAMP,
            visit_count: 12,
            banned: true,
            expire_in: '2031-01-01T00:00:00Z',
          },
        ],
      },
      null,
      2,
    ),
    { status: 'disabled', expiresAt: '2031-01-01T00:00:00.000Z' },
  ],
  [
    'Sink JSON',
    JSON.stringify({
      links: [
        {
          slug: 'Spring',
          url: OLD_URL,
          createdAt: 1_714_979_289,
          updatedAt: 1,
          tags: ['a|b'],
          password: 'x',
        },
      ],
    }),
    { clicks: 0, tags: ['a|b'], disabled: true },
  ],
  [
    'Shlink JSON',
    createShlinkPage({ visitsSummary: { total: 15, nonBots: 12, bots: 3 }, forwardQuery: false }),
    { botClicks: 3, forwardQuery: false, status: 'active', tags: ['a|b'], title: null },
  ],
  [
    'Shlink JSON',
    createShlinkPage({
      visitsCount: 12,
      meta: { validSince: TIMESTAMP, validUntil: '2031-01-01T01:00:00+01:00', maxVisits: 20 },
    }),
    {
      startsAt: TIMESTAMP,
      expiresAt: '2031-01-01T00:00:00.000Z',
      maxClicks: 20,
      forwardQuery: true,
    },
  ],
  [
    'JSON',
    `${JSON.stringify({ slug: 'Spring', url: OLD_URL, created: TIMESTAMP, clicks: 12 })}\n`,
    {},
  ],
])('reads %s, case %#, and a second run changes nothing', async (format, text, fields) => {
  const { runImport, listLinks } = createImportFixture()
  expect(await runImport(text, { owner: 'ann' })).toMatchObject({ format, imported: 1, refused: 0 })
  expect(await runImport(text, { owner: 'ann' })).toMatchObject({
    imported: 0,
    unchanged: 1,
    refused: 0,
  })
  expect(await listLinks()).toMatchObject([
    {
      code: 'Spring',
      domain: null,
      url: OLD_URL,
      owner: 'ann',
      createdAt: TIMESTAMP,
      clicks: 12,
      ...fields,
    },
  ])
})

describe('a file saved by a spreadsheet', () => {
  const clean = `code,url,title,created,clicks\nb,${NEW_URL},"Two\nlines",2024-05-16 07:08:00,1234\na,${OLD_URL},Café,2024-05-15 00:00:00,0\n`
  test.each([
    `\ufeffCODE;URL;Title;Created;Clicks\r\nb;${NEW_URL};"Two\nlines";16.05.2024 07:08;1.234\r\na;${OLD_URL};Café;15.05.2024;0`,
    `URL\nexported on Monday,,\n\n code , url ,title,created,clicks,\nb, ${NEW_URL} , "Two\nlines",5/16/24 7:08 AM,"1,234",\n,,,,\ncode,url,title,created,clicks\na,${OLD_URL},Café,"May 15, 2024",\n\n`,
    `sep=\t\rclicks\tcode\turl\ttitle\tcreated\r1 234\tb\t${NEW_URL}\t"Two\nlines"\t45428.29722222\r0.0\ta\t${OLD_URL}\tCafé\t15-May-24\r`,
  ])("gives the clean file's result, case %#", async (text) => {
    const [saved, reference] = [createImportFixture(), createImportFixture()]
    await reference.runImport(clean)
    expect(await saved.runImport(text)).toMatchObject({ imported: 2, refused: 0 })
    expect(await saved.listLinks()).toEqual(await reference.listLinks())
  })

  test.each([
    [Buffer.from(clean, 'latin1'), 'encoding=windows-1252', { encoding: 'windows-1252' }],
    [Buffer.from(`\ufeff${clean}`, 'utf16le'), 'encoding=utf-16le', { encoding: 'utf-16le' }],
    [clean.replace('code,url', 'Kürzel,Ziel'), 'map=url=HEADER', { map: 'url=ziel,code=Kürzel' }],
    [clean.replace(/.*\n/, ''), 'or by number', { map: 'url=2,code=1,title=3' }],
  ])(
    'is rejected with the name of the required option, case %#',
    async (text, expectedHint, importOptions) => {
      const { runImport, links } = createImportFixture()
      await expect(runImport(text)).rejects.toThrow(expectedHint)
      await runImport(text, importOptions)
      expect(await links.get('a')).toMatchObject({ url: OLD_URL, title: 'Café' })
    },
  )

  test.each([
    ['', 'empty'],
    ['{"data": [{"url": ', 'ends too soon'],
    [`url,title\n${OLD_URL},"open`, 'CSV is broken'],
    ['[]', 'holds no links'],
  ])('rejects %j', (text, message) =>
    expect(createImportFixture().runImport(text)).rejects.toThrow(message),
  )
})

test.each([
  ['01/02/2024', { dateOrder: 'mdy' }, '2024-01-02T00:00:00.000Z'],
  ['01/02/2024 12:30 am', { dateOrder: 'dmy' }, '2024-02-01T00:30:00.000Z'],
  ['Mon, 06 May 2024 07:08:09 GMT', {}, TIMESTAMP],
  ['2024/5/6 2:38:09 -04:30', { timeZone: 'Asia/Tokyo' }, TIMESTAMP],
  ['2024-05-06 09:08:09', { timeZone: 'Europe/Berlin' }, TIMESTAMP],
  ['2024-01-06', { timeZone: 'Europe/Berlin' }, '2024-01-05T23:00:00.000Z'],
  ['2024-05-31 07:08:09.123456+00', {}, '2024-05-31T07:08:09.123Z'],
  ['20240506', {}, '2024-05-06T00:00:00.000Z'],
  ['1714979289000', {}, TIMESTAMP],
  ['20240506070809', {}, TIMESTAMP],
  ['202405060708', {}, '2024-05-06T07:08:00.000Z'],
  ['25-03-04', { dateOrder: 'dmy' }, '2004-03-25T00:00:00.000Z'],
])('reads the date %s', (text, options, expected) => {
  expect(new Date(createDateParser({ formatOption, ...options })(text)).toISOString()).toBe(
    expected,
  )
})

test.each(['2024-02-30', '2024-01-367', '2024-05-06 24:00'])('rejects the date %s', (text) => {
  expect(() => createDateParser({ formatOption, timeZone: 'Europe/Berlin' })(text)).toThrow(
    'is not a date',
  )
})

test('each rejected row has its line and reason, nothing is overwritten, and a dry run agrees', async () => {
  const { runImport, links, listLinks, clock } = createImportFixture({
    blocklist: ['evil.example'],
  })
  for (const alias of ['menu', 'gone']) await links.shorten(NEW_URL, { alias })
  await clock.advanceUntilSettled(links.delete('gone'))
  const rows = [
    [`admin,${OLD_URL},"a\nb",`],
    [`Menu,${OLD_URL},,`, 'is taken'],
    [`gone,${OLD_URL},,`, 'was deleted'],
    [`api/x,${OLD_URL},,`, 'own routes'],
    [`a?b,${OLD_URL},,`, 'not a path'],
    ['js,javascript:alert(1),,', 'must start with http'],
    ['bad,https://evil.example/,,', 'blocklist'],
    [`when,${OLD_URL},,01/02/2024`, 'dateOrder=dmy'],
    [`year,${OLD_URL},,25-03-04`, 'start or end with its year'],
    [`feb,${OLD_URL},,2024-02-30T00:00:00Z`, 'not a date'],
    [`wide,${OLD_URL}?a=1,2,,x`, 'needs quotes'],
    [`admin,${NEW_URL},,`, 'is taken'],
    [`docs/é 1,${OLD_URL},,`],
  ]
  const text = `code,url,title,date\n${rows.map(([row]) => row).join('\n')}`
  const refusals = rows.flatMap(([, reason], i) =>
    reason ? { line: i + 3, reason: expect.stringContaining(reason) } : [],
  )
  expect(await runImport(text, { dryRun: true })).toMatchObject({ imported: 2, refusals })
  expect(await listLinks()).toHaveLength(1)
  expect(await runImport(text)).toMatchObject({ imported: 2, refusals })
  expect([await links.resolve('Menu'), await links.resolve('docs/é 1/')]).toEqual([
    toActive(NEW_URL),
    toActive(OLD_URL),
  ])
  expect((await links.get('docs/é 1')).shortUrl).toBe('https://go.example/docs/%C3%A9%201')
})

test('an import that fails between a link and its clicks is completed by running it again', async () => {
  const { runImport, store, listLinks } = createImportFixture()
  const text = `code,url,clicks\n${['a', 'b', 'c', 'd', 'e'].map((code) => `${code},${OLD_URL},5`).join('\n')}`
  const { raise } = store.clicks
  store.clicks.raise = (links) => (links[0].key === 'c' ? rejectConnection() : raise(links))
  await expect(runImport(text)).rejects.toThrow('links had been imported')
  store.clicks.raise = raise
  expect(await runImport(text)).toMatchObject({ refused: 0 })
  expect((await listLinks()).map(({ clicks }) => clicks)).toEqual([5, 5, 5, 5, 5])
})

test('a list of URLs gets generated codes, once', async () => {
  const { runImport, listLinks } = createImportFixture()
  const text = `My links\n\n${OLD_URL}?a=1,2\r\n# a comment\n${NEW_URL}\n${NEW_URL}\nnonsense\n`
  const report = { imported: 2, unchanged: 1, refusals: [{ line: 7 }] }
  expect(await runImport(text, { dryRun: true })).toMatchObject(report)
  expect(await runImport(text)).toMatchObject(report)
  expect(await runImport(text, { dryRun: true })).toMatchObject({ imported: 0, unchanged: 3 })
  expect((await listLinks()).map(({ url }) => url)).toEqual([NEW_URL, `${OLD_URL}?a=1,2`])
})

test('a dry run predicts that a row without a code finds the link of an earlier row', async () => {
  const { runImport } = createImportFixture()
  const text = `code,url,title\nabc,${OLD_URL},\n,${OLD_URL},\n,${OLD_URL},Other`
  expect(await runImport(text, { dryRun: true })).toMatchObject({ imported: 2, unchanged: 1 })
  expect(await runImport(text)).toMatchObject({ imported: 2, unchanged: 1 })
})

test('a row without a code is imported once, also if it is used up, disabled or expired', async () => {
  const { runImport, listLinks } = createImportFixture()
  const rows = [
    `${OLD_URL},5,5,,`,
    `${OLD_URL},6,1,,`,
    `${OLD_URL},,,yes,`,
    `${OLD_URL},,,,${TIMESTAMP}`,
  ]
  const text = `url,maxClicks,clicks,disabled,expires\n${rows.join('\n')}`
  expect(await runImport(text)).toMatchObject({ imported: 4 })
  expect(await runImport(text, { dryRun: true })).toMatchObject({ imported: 0, unchanged: 4 })
  expect(await runImport(text)).toMatchObject({ imported: 0, unchanged: 4 })
  expect(await listLinks()).toHaveLength(4)
})

test('both codes of a row work, each on its domain if that is configured, and the report says where not', async () => {
  const { runImport, links } = createImportFixture({ domains: ['b.example'] })
  const { notes } = await runImport(
    `Link,Custom Link,Destination URL,Engagements\nbit.ly/3xY,https://B.example/sale,${OLD_URL},9`,
  )
  expect(notes[0]).toBe(
    '1 link went to the default domain, because "bit.ly" is not one of the short domains.',
  )
  expect([await links.resolve('3xY'), await links.resolve('sale', { host: 'b.example' })]).toEqual([
    toActive(OLD_URL),
    toActive(OLD_URL),
  ])
})

test('our own CSV keeps leading spaces, and a row added to it without a code gets one', async () => {
  const [from, to] = [createImportFixture(), createImportFixture()]
  await from.links.shorten(OLD_URL, { title: ' Menu', owner: '\u00a0ann' })
  let text = ''
  for await (const chunk of exportFile(from.links, 'csv', undefined)) text += chunk
  await to.runImport(text)
  expect(await to.listLinks()).toEqual(await from.listLinks())
  expect(await to.runImport(`${text},,,${NEW_URL}\n`)).toMatchObject({ imported: 1, refused: 0 })
})

test.each(['\n', '\r'])(
  'rows inside an unclosed quote are reported, and do not become a title, case %#',
  async (end) => {
    const text = `code,url,title\na,${OLD_URL},"Best of\nb,${OLD_URL},B\nc,${OLD_URL},Screen 15"\nd,${OLD_URL},"See\n${NEW_URL}"\n`
    expect(await createImportFixture().runImport(text.replaceAll('\n', end))).toMatchObject({
      refusals: [{ line: 2, reason: expect.stringContaining('the 2 lines after it') }],
      sample: [{ code: 'd', title: `See${end}${NEW_URL}` }],
    })
  },
)

describe('the destination', () => {
  test.each([
    [`Link,Title\n${OLD_URL},Menu`, { title: 'Menu' }],
    [`URL,Destination\nhttps://old.example/Spring,${OLD_URL}`, { code: 'Spring' }],
    [`URL,Long link\nhttps://old.example/Spring,${OLD_URL}`, { code: 'Spring' }],
  ])('is found in %j', async (text, fields) => {
    const { runImport, listLinks } = createImportFixture()
    await runImport(text)
    expect(await listLinks()).toMatchObject([{ url: OLD_URL, ...fields }])
  })

  test.each([
    `Ziel,Titel\n${OLD_URL},Menu`,
    `Ziel,Titel\n${OLD_URL},Menu\n${NEW_URL},"a,b"`,
    `Link,Clicks\n${OLD_URL},3`,
  ])('is not guessed in %j', (text) =>
    expect(createImportFixture().runImport(text)).rejects.toThrow('map=url=HEADER'),
  )
})

test('a link that had expired stays inactive, and clicks may have an exponent', async () => {
  const { runImport, listLinks } = createImportFixture()
  const { notes } = await runImport(`code,url,status,clicks\na,${OLD_URL},Expired,4.2E+01`)
  expect(notes).toEqual([expect.stringContaining('had expired')])
  expect(await listLinks()).toMatchObject([{ status: 'disabled', clicks: 42 }])
})

test.each([(pages) => pages.join('\n'), (pages) => `[\n  ${pages.join(',')}\n]`])(
  "Shlink's pages can be joined in one file, and its bots count towards a visit limit, case %#",
  async (joinPages) => {
    const { runImport, links } = createImportFixture()
    const limited = { meta: { maxVisits: 5 }, visitsSummary: { total: 5, nonBots: 1, bots: 4 } }
    const text = joinPages([createShlinkPage(limited), createShlinkPage({ shortCode: 'next' })])
    expect(await runImport(text)).toMatchObject({ imported: 2, refused: 0 })
    expect(await links.get('Spring')).toMatchObject({ clicks: 1, status: 'used-up' })
  },
)

test('a nested field does not match a header equal to its concatenated path', async () => {
  const { runImport, listLinks } = createImportFixture()
  await runImport(
    JSON.stringify([
      { slug: 'a', url: OLD_URL, long: { url: NEW_URL }, created: { offset: 'soon' } },
    ]),
  )
  expect(await listLinks()).toMatchObject([{ code: 'a', url: OLD_URL }])
})

test.each([
  '2024-05-06 10:00 +99:00',
  '2024-05-06 10:00 +01:99',
  '2024-05-06 13:00 am',
  '2024-05-06 25:00 pm',
])('the impossible time %s is rejected', async (time) => {
  expect(await createImportFixture().runImport(`url,created\n${OLD_URL},${time}`)).toMatchObject({
    refusals: [{ reason: expect.stringContaining('is not a date') }],
  })
})

test('the report names the fields of a JSON file that were left out, and nested ones can be mapped', async () => {
  const text = JSON.stringify([{ slug: 'a', url: OLD_URL, extra: { ends: TIMESTAMP } }])
  const { runImport, listLinks } = createImportFixture()
  expect((await runImport(text, { dryRun: true })).notes).toEqual([
    'These columns were not imported: "extra.ends".',
  ])
  await runImport(text, { map: 'expiresAt=extra.ends' })
  expect(await listLinks()).toMatchObject([{ expiresAt: TIMESTAMP }])
})

test('a CSV of blank rows lets the event loop run, and its text and line numbers stay exact', async () => {
  const { links, listLinks } = createImportFixture()
  const title = '😀'.repeat(100)
  const rows = Array.from({ length: 100 }, (_, index) => `link${index},${OLD_URL},${title}\n`)
  const text = `code,url,title\n${rows.join('')}${'\n'.repeat(20_000)}bad,not a URL,\n`
  let iterationCount = 0
  let immediate = setImmediate(function countIteration() {
    iterationCount++
    immediate = setImmediate(countIteration)
  })
  const report = await importFile(links, [Buffer.from(text)], { dryRun: true, formatOption })
  clearImmediate(immediate)
  expect(iterationCount).toBeGreaterThanOrEqual(20)
  expect(JSON.stringify(report)).toContain('"line":20102')

  await importFile(links, [Buffer.from(`code,url,title\n${rows.join('')}`)], {
    dryRun: false,
    formatOption,
  })
  expect(new Set((await listLinks()).map((link) => link.title))).toEqual(new Set([title]))
})
