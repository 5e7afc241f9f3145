import { defineConfig } from 'vitest/config'
import base from '../../vitest.config.js'

// With an empty cache, each install downloads every dependency.
const INSTALL_MS = 20 * 60_000

export default defineConfig({
  ...base,
  test: { include: ['test/package/*.test.ts'], testTimeout: INSTALL_MS, hookTimeout: INSTALL_MS },
})
