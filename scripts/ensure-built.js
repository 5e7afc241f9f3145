// Installs and builds whatever is out of date, with nothing but Node and npm on the machine.

import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const PNPM = 'pnpm@12.31.0'
const BOOTSTRAPPING = 'BOOTSTRAPPING_SUREHOP'

export const root = fileURLToPath(new URL('..', import.meta.url))

function computeFingerprint(files) {
  // The compiler and the bundler are native programs, installed for one platform.
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`)
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)))
  return hash.digest('hex')
}

function run(command, args) {
  // `npm pack` and an install from git pass their own flags down as variables.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(dry_run|force|global|json|omit|production)|NODE_ENV)$/i.test(name),
  )
  const env = { ...Object.fromEntries(inherited), [BOOTSTRAPPING]: '1' }
  // Progress goes to standard error, so that `npm pack --json` and our own results stay clean.
  const options = { cwd: root, env, stdio: ['ignore', 2, 2] }
  // On Windows npx is a batch file, which only a shell can run.
  const { status, error } =
    command === 'npx' && process.platform === 'win32'
      ? spawnSync(`npx ${args.join(' ')}`, { ...options, shell: true })
      : spawnSync(command, args, options)
  if (status === 0) return
  console.error(`Failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`)
  process.exit(1)
}

function runStepIfOutdated(name, inputs, outputs, work) {
  const stamp = join(root, 'node_modules', `.surehop-${name}`)
  const expectedFingerprint = computeFingerprint(inputs)
  const done = existsSync(stamp) && readFileSync(stamp, 'utf8') === expectedFingerprint
  if (done && outputs.every((path) => existsSync(join(root, path)))) return
  work()
  writeFileSync(stamp, expectedFingerprint)
}

export function ensureBuilt() {
  // pnpm runs our `prepare` script at the end of the install that we start.
  if (process.env[BOOTSTRAPPING]) return
  if (Number.parseInt(process.versions.node, 10) < 26) {
    console.error(`Surehop needs Node 26 or later. This is ${process.version}.`)
    process.exit(1)
  }

  const packages = readdirSync(join(root, 'packages'))
    .map((name) => `packages/${name}`)
    .filter((path) => existsSync(join(root, path, 'package.json')))
  const manifests = [
    'package.json',
    'pnpm-lock.yaml',
    ...packages.map((path) => `${path}/package.json`),
  ]
  runStepIfOutdated('installed', manifests, ['node_modules/.pnpm', 'node_modules/tsdown'], () => {
    console.error('Installing dependencies. This is slow only the first time.')
    // pnpm would leave what `npm install` put there, where undeclared imports would then be found.
    const modules = join(root, 'node_modules')
    if (existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true })
    run('npx', ['--yes', PNPM, 'install', '--frozen-lockfile'])
  })

  const sources = packages.flatMap((path) =>
    readdirSync(join(root, path, 'src'), { recursive: true })
      .filter((file) => /\.\w+$/.test(file) && !file.endsWith('.test.ts'))
      .map((file) => `${path}/src/${file}`),
  )
  const outputs = [
    'dist',
    ...['core', 'bench', 'traps', 'soak'].map((name) => `packages/${name}/dist`),
  ]
  runStepIfOutdated('built', [...manifests, 'tsdown.config.js', ...sources.sort()], outputs, () => {
    console.error('Building.')
    run(process.execPath, ['node_modules/tsdown/dist/run.mjs', '--logLevel', 'error'])
  })
}
