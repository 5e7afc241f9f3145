import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { tmpdir } from 'node:os'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import {
  createCleanEnvironment,
  type NodeProcess,
  type ServerProcess,
  startNode,
  startServer,
  startWorker,
} from '@surehop/testing/processes'
import type { Defer } from '../cleanup.ts'
import type { Usage } from './usage-probe.ts'

export type EnvironmentVariables = Record<string, string | undefined>

const getBuiltFileUrl = (name: string): URL => new URL(`./${name}.js`, import.meta.url)
const PROBE_ARGS = ['--import', getBuiltFileUrl('usage-probe').href]

/** Returns the path of a built program of the bench, such as `floor`. */
export const getProgramPath = (name: string): string => fileURLToPath(getBuiltFileUrl(name))

function killOnCleanup<Child extends NodeProcess>(child: Child, defer: Defer): Child {
  defer(() => child.stop('SIGKILL'))
  return child
}

export async function startSurehop(
  env: EnvironmentVariables,
  defer: Defer,
  cwd?: string,
): Promise<ServerProcess> {
  return killOnCleanup(await startServer(env, { nodeArgs: PROBE_ARGS, cwd }), defer)
}

export async function startSurehopWorker(
  env: EnvironmentVariables,
  defer: Defer,
): Promise<NodeProcess> {
  return killOnCleanup(await startWorker(env, { nodeArgs: PROBE_ARGS }), defer)
}

export async function startBaseline(
  name: string,
  env: EnvironmentVariables,
  defer: Defer,
): Promise<ServerProcess> {
  const options = { env: { NODE_ENV: 'production', ...env }, ready: /listening on (\S+)\n/ }
  const child = await startNode([...PROBE_ARGS, getProgramPath(name)], options)
  return killOnCleanup({ ...child, url: child.match[1] as string }, defer)
}

/** Runs Node with `args` until it exits, and resolves to its stdout and resource usage. */
export function runProgram(args: string[]): Promise<Usage & { stdout: string }> {
  const options = { env: createCleanEnvironment(), cwd: tmpdir() }
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [...PROBE_ARGS, ...args], options, (error, stdout, stderr) => {
      const lines = stderr.trim().split('\n')
      // The error's own message quotes the arguments, where a URL may hold a password.
      if (error) reject(new Error(`The command failed: ${lines.slice(-5, -1).join(' ')}`))
      else resolve({ ...JSON.parse(lines.at(-1) as string), stdout })
    })
  })
}

async function readProcessUsage({ child, stderr }: NodeProcess): Promise<Usage> {
  const createExitError = (): Error =>
    new Error(`The server process has exited: ${stderr().slice(-500).trim()}`)
  if (!child.connected) throw createExitError()
  const disconnected = new AbortController()
  const abort = (): void => disconnected.abort()
  child.once('disconnect', abort).send('usage', () => {})
  try {
    return (await once(child, 'message', { signal: disconnected.signal }))[0]
  } catch {
    throw createExitError()
  } finally {
    child.off('disconnect', abort)
  }
}

export async function readTotalUsage(processes: readonly NodeProcess[]): Promise<Usage> {
  const usages = await Promise.all(processes.map(readProcessUsage))
  const sumField = (field: keyof Usage): number =>
    usages.reduce((total, usage) => total + usage[field], 0)
  return { cpuMicroseconds: sumField('cpuMicroseconds'), peakMegabytes: sumField('peakMegabytes') }
}

const POLL_INTERVAL_MS = 30
const IDLE_CPU_FRACTION = 0.1
const IDLE_TIMEOUT_MS = 30_000

/** Waits until `processes` are idle, so that background work does not slow the next contender. */
export async function readUsageWhenIdle(processes: readonly NodeProcess[]): Promise<Usage> {
  let usage = await readTotalUsage(processes)
  for (let waitedMs = 0; waitedMs < IDLE_TIMEOUT_MS; waitedMs += POLL_INTERVAL_MS) {
    await delay(POLL_INTERVAL_MS)
    const cpuBefore = usage.cpuMicroseconds
    usage = await readTotalUsage(processes)
    if (usage.cpuMicroseconds - cpuBefore < POLL_INTERVAL_MS * 1_000 * IDLE_CPU_FRACTION) break
  }
  return usage
}
