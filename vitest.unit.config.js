import { defineConfig } from 'vitest/config'
import fullConfig from './vitest.config.js'

/** The tests that need no database server, browser or child process. */
export default defineConfig({
  ...fullConfig,
  test: {
    ...fullConfig.test,
    include: ['packages/*/src/**/*.test.ts', 'test/layers.test.ts'],
    exclude: [
      'packages/adapters/src/{postgres,redis,sqlite}/**',
      'packages/{bench,traps}/**',
      'packages/server/src/api/operations/qr.test.ts',
      'packages/server/src/cli/store-command.test.ts',
      'packages/server/src/logging/log-destination.test.ts',
      'packages/server/src/transport/paths.property.test.ts',
    ],
    globalSetup: [],
    // Without a URL, a test that runs on each store skips Postgres and Redis.
    env: { TEST_POSTGRES_URL: '', TEST_REDIS_URL: '' },
    isolate: false,
  },
})
