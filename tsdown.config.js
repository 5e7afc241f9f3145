import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsdown'

// Workspaces are bundled from their source, and every other package stays an import.
const shared = {
  platform: 'node',
  target: 'node26',
  fixedExtension: false,
  dts: false,
  deps: { neverBundle: [/^(?!@surehop\/|\w:)[\w@]/] },
  // So that a worker thread does not load what it never calls.
  treeshake: { moduleSideEffects: false },
  checks: { pluginTimings: false },
}

const adapter = (name) => `./packages/adapters/src/${name}/index.ts`

/** A thread's file is looked for beside the module that starts it. */
function withWorkers(config) {
  const entry = { 'sqlite-worker': './packages/adapters/src/sqlite/worker.ts' }
  return [config, { entry, outDir: config.outDir }]
}

// A shortener is `AsyncDisposable`, which a user's `lib` lacks unless it is `esnext`.
const withTypes = { dts: true, banner: { dts: '/// <reference lib="esnext.disposable" />' } }

const DASHBOARD = './packages/server/src/dashboard'
// In the order of the cascade.
const STYLES = ['base', 'layout', 'controls', 'feedback', 'links', 'stats', 'admin']

const dashboardFiles = {
  name: 'dashboard-files',
  generateBundle() {
    const read = (path) => readFileSync(`${DASHBOARD}/${path}`, 'utf8')
    const css = STYLES.map((name) => read(`styles/${name}.css`)).join('\n')
    this.emitFile({ type: 'asset', fileName: 'app.css', source: css })
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source: read('icon.svg') })
  },
}

const dashboard = {
  outDir: 'dist/dashboard',
  entry: { app: `${DASHBOARD}/main.tsx` },
  tsconfig: `${DASHBOARD}/tsconfig.json`,
  platform: 'browser',
  target: 'es2022',
  deps: { alwaysBundle: [/^preact/], onlyBundle: ['preact'] },
  treeshake: true,
  minify: true,
  banner: '/*! Includes Preact, MIT License, Copyright (c) 2015-present Jason Miller */',
  plugins: [dashboardFiles],
}

export default defineConfig(
  [
    ...withWorkers({
      outDir: 'dist',
      ...withTypes,
      entry: {
        index: './packages/core/src/index.ts',
        memory: adapter('memory'),
        sqlite: adapter('sqlite'),
        postgres: adapter('postgres'),
        redis: adapter('redis'),
        geo: adapter('geo'),
        channels: adapter('channels'),
        conformance: adapter('conformance'),
        server: './packages/server/src/index.ts',
        cli: './packages/server/src/cli/main.ts',
      },
    }),
    dashboard,
    {
      outDir: 'packages/core/dist',
      ...withTypes,
      entry: { index: './packages/core/src/index.ts' },
    },
    ...withWorkers({
      outDir: 'packages/traps/dist',
      entry: {
        main: './packages/traps/src/main.ts',
        'cleanup-worker': './packages/traps/src/lessons/cleanup/worker.ts',
      },
    }),
    ...withWorkers({
      outDir: 'packages/bench/dist',
      entry: {
        main: './packages/bench/src/main.ts',
        floor: './packages/bench/src/baselines/floor.ts',
        textbook: './packages/bench/src/baselines/textbook.ts',
        counting: './packages/bench/src/baselines/counting.ts',
        'notifications-run': './packages/bench/src/scenarios/notifications-run.ts',
        'usage-probe': './packages/bench/src/load/usage-probe.ts',
      },
    }),
    { outDir: 'packages/soak/dist', entry: { main: './packages/soak/src/main.ts' } },
  ].map((config) => ({ ...shared, ...config })),
)
