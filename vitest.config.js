import { defineConfig } from 'vitest/config'

const fromRoot = (path) => new URL(path, import.meta.url)

/** Tests run the source, but a worker thread can only run the built file. */
const builtWorkers = {
  name: 'built-workers',
  enforce: 'pre',
  transform: (code) =>
    code.replace(
      /new URL\('\.\/([\w-]+-worker\.js)', import\.meta\.url\)/g,
      (_, file) => `new URL('${fromRoot(`dist/${file}`)}')`,
    ),
}

const source = (find, path) => ({ find, replacement: `${import.meta.dirname}/packages/${path}` })

export default defineConfig({
  plugins: [builtWorkers],
  resolve: {
    alias: [
      { find: /^#support\/(.+)$/, replacement: `${import.meta.dirname}/test/support/$1.ts` },
      source(/^@surehop\/(\w+)\/(.+\.ts)$/, '$1/src/$2'),
      source(/^@surehop\/(\w+)\/(.+)$/, '$1/src/$2/index.ts'),
      source(/^@surehop\/(\w+)$/, '$1/src/index.ts'),
    ],
  },
  test: {
    include: ['packages/*/src/**/*.test.ts', 'test/*.test.ts', 'test/openapi/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
  },
})
