import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import openapiTS, { astToString } from 'openapi-typescript'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { createTestDirectory, startTestServer } from '#support/http'

const CLIENT = `
  import type createClient from 'openapi-fetch'
  import type { paths } from './api.js'

  export async function run(create: typeof createClient, baseUrl: string, key: string) {
    const api = create<paths>({ baseUrl, headers: { authorization: 'Bearer ' + key } })
    const made = await api.POST('/links', { body: { url: 'https://example.com/a', tags: ['t'], title: 'T' } })
    const path = { code: made.data?.code ?? '' }
    await api.PATCH('/links/{code}', { params: { path }, body: { url: 'https://example.com/b', title: null } })
    // @ts-expect-error A link needs a url.
    const refused = await api.POST('/links', { body: { alias: 'menu' } })
    const listed = await api.GET('/links', { params: { query: { tag: 't', limit: 5 } } })
    return [refused.error?.code, listed.data?.items.map((link) => [link.url, link.title])]
  }`

test('a client that openapi-typescript generates from our document compiles, creates, edits and lists', async () => {
  const document = (
    await (await startTestServer({ SUREHOP_STORE: 'memory:' })).api('GET', '/openapi.json')
  ).json
  const directory = createTestDirectory()
  writeFileSync(
    join(directory, 'api.d.ts'),
    astToString(await openapiTS(document, { defaultNonNullable: false })),
  )
  writeFileSync(join(directory, 'client.mts'), CLIENT)
  const paths = {
    'openapi-fetch': [join(import.meta.dirname, 'node_modules/openapi-fetch/dist/index.d.mts')],
  }
  const options = {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    paths,
  }
  const program = ts.createProgram([join(directory, 'client.mts')], options)
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([])
  program.emit()

  const { run } = await import(pathToFileURL(join(directory, 'client.mjs')).href)
  const outcome = await run(
    (await import('openapi-fetch')).default,
    document.servers[0].url,
    TEST_ADMIN_KEY,
  )
  expect(outcome).toEqual(['invalid-request', [['https://example.com/b', null]]])
})
