#!/usr/bin/env node
// No named import, which an older Node would fail on before the check below.
import module from 'node:module'
import { join } from 'node:path'

// npm only warns of `engines`, and an older Node may start well and fail hours later.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Surehop needs Node 26 or later. This is v${process.versions.node}.`)
  process.exit(1)
}

// Not Node's default, the shared temporary directory, where another user could plant code.
module.enableCompileCache(join(import.meta.dirname, '../node_modules/.cache/surehop'))
await import('../dist/cli.js')
