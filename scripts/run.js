// Runs a program of this repository after installing and building, in this same process, so that
// signals reach it. Usage: node scripts/run.js PROGRAM [ARGUMENTS]

import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureBuilt, root } from './ensure-built.js'

ensureBuilt()

// npm passes a signal to the shell that it started us with, and some shells die of it without
// passing it on. Being orphaned is then the only sign that we were told to stop.
const parent = process.ppid
const watch = setInterval(() => {
  if (process.ppid === parent) return
  clearInterval(watch)
  process.kill(process.pid, 'SIGTERM')
}, 200).unref()

const program = join(root, process.argv[2])
process.argv.splice(1, 2, program)
await import(pathToFileURL(program).href)
