import { readdirSync, readFileSync } from 'node:fs'
import { join, posix, sep } from 'node:path'
import { REPOSITORY } from '@surehop/testing/processes'
import { expect, test } from 'vitest'
import { parseAst } from 'vitest/node'

/** Each package, with the packages that it may import. */
const PACKAGES = {
  core: [],
  adapters: ['core'],
  server: ['core', 'adapters'],
  testing: ['core', 'adapters'],
  traps: ['core', 'adapters', 'server', 'testing'],
  // It races the designs of the trap lessons.
  bench: ['core', 'adapters', 'server', 'testing', 'traps'],
  soak: ['core', 'testing'],
}

/** A directory of core may import only those that come after it. */
const CORE_LAYERS = [
  'shortener',
  'transfer',
  'redirect',
  'links',
  'analytics',
  'notifications',
  'auth',
  'codes',
  'cache',
  'limits',
  'storage',
  'runtime',
]

const readManifest = (...directory) =>
  JSON.parse(readFileSync(join(REPOSITORY, ...directory, 'package.json')))

/** Every kind of import and re-export has a `source`, the dynamic and type-only ones too. */
function findSpecifiers(node) {
  if (typeof node !== 'object' || node === null) return []
  return [node.source?.value ?? [], ...Object.values(node).map(findSpecifiers)].flat()
}

/** `file` and `importedFile` are relative to the package's `src`. Only a relative import has the latter. */
function listImports(packageName) {
  const directory = join(REPOSITORY, 'packages', packageName, 'src')
  const files = readdirSync(directory, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => file.replaceAll(sep, '/'))
  return files.flatMap((file) => {
    const lang = posix.extname(file).slice(1)
    const ast = parseAst(readFileSync(join(directory, file), 'utf8'), { lang })
    return findSpecifiers(ast).map((specifier) => ({
      file,
      specifier,
      importedFile: specifier.startsWith('.') ? posix.join(file, '..', specifier) : undefined,
    }))
  })
}

const IMPORTS = Object.fromEntries(Object.keys(PACKAGES).map((name) => [name, listImports(name)]))

/** One path for each back edge of a depth-first search. */
function findCycles(edges) {
  const successors = Map.groupBy(edges, ([from]) => from)
  const [finished, cycles] = [new Set(), new Set()]
  function visit(node, path) {
    if (path.includes(node)) cycles.add([...path.slice(path.indexOf(node)), node].join(' > '))
    if (path.includes(node) || finished.has(node)) return
    for (const [, next] of successors.get(node) ?? []) visit(next, [...path, node])
    finished.add(node)
  }
  for (const node of successors.keys()) visit(node, [])
  return [...cycles]
}

/** The two files or directories, side by side in one directory, between which an import runs. */
function toSiblingEdge({ file, importedFile }) {
  const [from, to] = [file.split('/'), importedFile.split('/')]
  const depth = from.findIndex((segment, i) => segment !== to[i]) + 1
  return [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')]
}

test('the search finds a cycle between directories whose files form none', () => {
  const imports = [
    { file: 'a/one.ts', importedFile: 'b/one.ts' },
    { file: 'b/two.ts', importedFile: 'a/deep/two.ts' },
  ]
  expect(findCycles(imports.map(toSiblingEdge))).toEqual(['a > b > a'])
})

test.each(Object.keys(PACKAGES))('%s imports only the packages below it, by name', (name) => {
  const violations = IMPORTS[name].filter(({ specifier, importedFile }) =>
    importedFile
      ? importedFile.startsWith('../') && importedFile !== '../package.json'
      : specifier.startsWith('@surehop/') && !PACKAGES[name].includes(specifier.split('/')[1]),
  )
  expect(IMPORTS[name].length).toBeGreaterThan(0)
  expect(violations).toEqual([])
})

test.each(Object.keys(PACKAGES))('%s has no import cycle between files or directories', (name) => {
  const edges = IMPORTS[name].filter(({ importedFile }) => importedFile).map(toSiblingEdge)
  expect(findCycles(edges)).toEqual([])
})

test('the directories of core import only those below them', () => {
  const getLayer = (file) => CORE_LAYERS.indexOf(file.split('/')[0])
  const violations = IMPORTS.core.filter(
    ({ file, importedFile }) =>
      importedFile &&
      file !== 'index.ts' &&
      (getLayer(file) < 0 || getLayer(importedFile) < getLayer(file)),
  )
  expect(violations).toEqual([])
})

test('the adapters import by path only from the lowest layers of core', () => {
  const importedLayers = IMPORTS.adapters
    .filter(({ specifier }) => specifier.startsWith('@surehop/core/'))
    .map(({ specifier }) => specifier.split('/')[2])
  expect(new Set(importedLayers)).toEqual(new Set(['limits', 'runtime', 'storage']))
})

test('core has no driver, no HTTP and no file system, and the root package lists what it needs', () => {
  const { dependencies } = readManifest('packages', 'core')
  const allowed = ['node:crypto', 'node:perf_hooks', 'node:util', ...Object.keys(dependencies)]
  expect(
    IMPORTS.core.filter(
      ({ specifier, importedFile }) => !importedFile && !allowed.includes(specifier),
    ),
  ).toEqual([])
  expect(readManifest().dependencies).toMatchObject(dependencies)
})

test('in the server, only compose/ imports adapters, and api/ imports no transport', () => {
  const findImporters = (pattern) =>
    IMPORTS.server.filter(({ specifier }) => pattern.test(specifier)).map(({ file }) => file)
  const adapterImporters = findImporters(/^@surehop\/adapters\//)
  expect(adapterImporters.filter((file) => !file.startsWith('compose/'))).toEqual([])
  const transportImporters = findImporters(/^(express|node:http)$/)
  expect(transportImporters.filter((file) => file.startsWith('api/'))).toEqual([])
})
