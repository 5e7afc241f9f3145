// Uses Surehop as a newcomer would: from a fresh clone, and installed outside the checkout.

import { exec, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import {
  createCleanEnvironment,
  createTempDirectory,
  REPOSITORY,
  startNode,
  TEST_ADMIN_KEY,
} from '@surehop/testing/processes'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { createClient } from '#support/http'

const workDirectory = createTempDirectory()
afterAll(workDirectory.remove)
const clone = join(workDirectory.path, 'clone')
const env = Object.fromEntries(
  Object.entries(createCleanEnvironment()).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name),
  ),
)

async function runCommand(command, cwd) {
  const rejectWithOutput = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`))
  return (await promisify(exec)(command, { cwd, env, maxBuffer: 1 << 26 }).catch(rejectWithOutput))
    .stdout
}

async function createProject(name, install) {
  const directory = join(workDirectory.path, name)
  mkdirSync(directory)
  writeFileSync(join(directory, 'package.json'), '{ "private": true, "type": "module" }')
  await runCommand(`npm install ${install}`, directory)
  return directory
}

async function packDirectory(directory) {
  const [{ filename }] = JSON.parse(
    await runCommand(`npm pack --json --pack-destination "${workDirectory.path}"`, directory),
  )
  return `"${join(workDirectory.path, filename)}"`
}

/** Every `js` block of the docs is a whole program, which is run. A `ts` block is type-checked. */
function listExamples() {
  const pages = [
    'README.md',
    ...readdirSync(join(REPOSITORY, 'docs')).map((page) => `docs/${page}`),
  ]
  return pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(join(REPOSITORY, page), 'utf8').matchAll(/^```(js|ts)\n(.*?)^```/gms)].map(
        ([, type, code], i) => ({ file: `${page.replace(/\W/g, '-')}-${i}.${type}`, code }),
      ),
    )
}

// The files as they are now, committed or not, in a repository of their own.
beforeAll(async () => {
  for (const file of (
    await runCommand('git ls-files -z --cached --others --exclude-standard', REPOSITORY)
  ).split('\0')) {
    if (file && existsSync(join(REPOSITORY, file))) {
      cpSync(join(REPOSITORY, file), join(clone, file))
    }
  }
  await runCommand(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    clone,
  )
})

test('npm start is the only command that a fresh clone needs, and a signal to npm stops the server', async () => {
  const npm = spawn(process.execPath, [process.env.npm_execpath, 'start'], {
    cwd: clone,
    env: { ...env, PORT: '0' },
  })
  let output = ''
  for (const stream of [npm.stdout, npm.stderr]) {
    stream.on('data', (text) => {
      output += text
    })
  }
  await vi.waitUntil(() => /curl .*\n/.test(output) || npm.exitCode !== null, 15 * 60_000)
  expect(output).toContain('Your admin key')
  const { code, shortUrl } = JSON.parse(
    await runCommand(`${/curl .*/.exec(output)[0]} --silent --noproxy "*"`, clone),
  )
  expect((await createClient(new URL(shortUrl).origin).visit(`/${code}`)).location).toBe(
    'https://example.com/',
  )
  npm.kill('SIGTERM')
  await once(npm, 'close')
  expect(output).toContain('"msg":"Stopped."')
  expect(await runCommand('git status --porcelain', clone)).toBe('')
})

describe.each([
  ['tarball', () => packDirectory(clone)],
  ['git URL', () => `"git+${pathToFileURL(clone)}"`],
])('installed from a %s', (name, source) => {
  let directory
  beforeAll(async () => {
    directory = await createProject(name.replace(' ', '-'), await source())
    for (const { file, code } of listExamples()) writeFileSync(join(directory, file), code)
  })

  test('surehop serve creates and redirects', async () => {
    expect(await runCommand('npx --no-install surehop --version', directory)).toMatch(
      /^\d+\.\d+\.\d+/,
    )
    const server = await startNode(
      ['node_modules/surehop/bin/surehop.js', 'serve', '--port', '0'],
      {
        cwd: directory,
        env: { SUREHOP_ADMIN_KEY: TEST_ADMIN_KEY },
        ready: /listening on (\S+)\n/,
      },
    )
    const { create, visit } = createClient(server.match[1])
    const { code } = (await create({ url: 'https://example.com/' })).json
    expect((await visit(`/${code}`)).location).toBe('https://example.com/')
    expect((await visit('/_/app.js')).status).toBe(200)
    expect(await server.stop()).toBe(0)
  })

  test("the docs' examples have the right types", async () => {
    const files = listExamples().map(({ file }) => file)
    const compilerOptions = {
      strict: true,
      noEmit: true,
      checkJs: true,
      noImplicitAny: true,
      module: 'nodenext',
      target: 'esnext',
    }
    writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }))
    expect(
      await runCommand(`node "${join(REPOSITORY, 'node_modules/typescript/bin/tsc')}"`, directory),
    ).toBe('')
  })

  test.each(listExamples().filter(({ file }) => file.endsWith('.js')))(
    '$file runs, and prints what it says',
    async ({ file, code }) => {
      const cwd = join(directory, `${file}.run`)
      mkdirSync(cwd)
      const output = await runCommand(`node ../${file}`, cwd)
      const expectedOutput = [...code.matchAll(/console\.log\(.*\) \/\/ (.*)/g)].map(
        ([, line]) => line,
      )
      expect(expectedOutput.length).toBeGreaterThan(0)
      expect(output.trim().split('\n')).toEqual(expectedOutput)
    },
  )

  test('a script that never closes still stores its click, and exits', async () => {
    const open = `import { createShortener } from 'surehop'; import { sqliteStore } from 'surehop/sqlite'
      const links = createShortener({ store: await sqliteStore('unclosed.db') })\n`
    writeFileSync(
      join(directory, 'a.js'),
      `${open}await links.shorten('https://example.com/', { alias: 'menu' }); await links.resolve('menu')`,
    )
    writeFileSync(join(directory, 'b.js'), `${open}console.log(await links.clicks('menu'))`)
    expect(await runCommand('node a.js && node b.js', directory)).toBe('1\n')
  })
})

test('without the SQLite driver the rest works, and the error names the package', async () => {
  const directory = await createProject(
    'no-sqlite',
    `--omit=optional ${await packDirectory(clone)}`,
  )
  const program = `import { createShortener } from 'surehop'; import { memoryStore } from 'surehop/memory'
    import { sqliteStore } from 'surehop/sqlite'
    console.log((await createShortener({ store: memoryStore() }).shorten('https://example.com')).url)
    await sqliteStore('links.db').catch((error) => console.log(error.message))`
  writeFileSync(join(directory, 'main.js'), program)
  expect(await runCommand('node main.js', directory)).toMatch(
    /^https:\/\/example.com\/\n.*npm install better-sqlite3\n$/,
  )
})

test('@surehop/core installs alone, and its types need no particular target', async () => {
  const directory = await createProject(
    'core',
    await packDirectory(join(clone, 'packages', 'core')),
  )
  writeFileSync(
    join(directory, 'main.js'),
    `import { base62 } from '@surehop/core'; console.log(base62.encode(3843))`,
  )
  expect(await runCommand('node main.js', directory)).toBe('ZZ\n')
  expect(existsSync(join(directory, 'node_modules', 'express'))).toBe(false)

  const tsc = join(REPOSITORY, 'node_modules/typescript/bin/tsc')
  const flags = '--noEmit --checkJs --module nodenext --target es2022'
  expect(await runCommand(`node "${tsc}" ${flags} main.js`, directory)).toBe('')
})

test.each(['.', 'packages/core'])('publint reports no problem in %s', async (directory) => {
  expect(await runCommand(`npx publint run ${directory} --strict --pack npm`, clone)).toContain(
    'All good',
  )
})
