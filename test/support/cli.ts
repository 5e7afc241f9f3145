import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { createCleanEnvironment, SUREHOP_BIN } from '@surehop/testing/processes'

/**
 * Runs Node until it exits, and never rejects. `code` is the exit code or the terminating signal.
 * The promise has the running `child`.
 */
export function runNode(args, { env, cwd } = {}) {
  const options = { env: { ...createCleanEnvironment(), ...env }, cwd, maxBuffer: 1 << 28 }
  let child
  const ended = new Promise((resolve) => {
    child = execFile(process.execPath, args, options, (error, stdout, stderr) => {
      const code = error ? (error.code ?? error.signal) : 0
      resolve({ code, stdout, stderr, json: () => JSON.parse(stdout) })
    })
  })
  return Object.assign(ended, { child })
}

/** Runs the built command with these settings. */
export function createCli(env) {
  return (...args) => runNode([SUREHOP_BIN, ...args], { env, cwd: tmpdir() })
}
