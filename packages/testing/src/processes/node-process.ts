import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cleanAtExit } from './temp-directory.ts'

interface ProcessOptions {
  env?: Record<string, string | undefined>
  cwd?: string
  /** The process is ready once its standard output matches. */
  ready: RegExp
}

export interface NodeProcess {
  child: ChildProcess
  /** The match of `ready`. */
  match: RegExpExecArray
  stdout(): string
  stderr(): string
  /** Signals the process, and resolves to its exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>
}

const START_TIMEOUT_MS = 60_000

/** The environment without the user's own Surehop settings, which must not reach a test's server. */
export function createCleanEnvironment(): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(SUREHOP_|PORT$)/.test(name)),
  )
}

/** Starts Node with `args`. The child process is killed when this process exits. */
export async function startNode(args: string[], options: ProcessOptions): Promise<NodeProcess> {
  const env = { ...createCleanEnvironment(), ...options.env }
  const child = spawn(process.execPath, args, {
    env,
    cwd: options.cwd,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  })
  const kill = cleanAtExit(() => child.kill('SIGKILL'))
  const exited = once(child, 'close').finally(kill)
  let stdout = ''
  let stderr = ''
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    stderr += text
  })

  const startTimer = setTimeout(kill, START_TIMEOUT_MS)
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    child.stdout?.setEncoding('utf8').on('data', (text) => {
      stdout += text
      const found = options.ready.exec(stdout)
      if (found) resolve(found)
    })
    exited.then(
      ([code]) => reject(new Error(`The process ended with code ${code}:\n${stderr}`)),
      reject,
    )
  }).finally(() => clearTimeout(startTimer))

  return {
    child,
    match,
    stdout: () => stdout,
    stderr: () => stderr,
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      return (await exited)[0]
    },
  }
}
