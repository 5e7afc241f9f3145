import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { cleanAtExit } from './temp-directory.ts'

const START_TIMEOUT_MS = 60_000

export interface RunAs {
  uid?: number
  gid?: number
}

/**
 * Postgres and PgBouncer do not run as root. Under root, returns the ids of `nobody` and makes it
 * the owner of `paths`.
 */
export function getUnprivilegedUser(...paths: string[]): RunAs {
  if (process.getuid?.() !== 0) return {}
  const getNobodyId = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']))
  const [uid, gid] = [getNobodyId('-u'), getNobodyId('-g')]
  for (const path of paths) chownSync(path, uid, gid)
  return { uid, gid }
}

export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** A server process that can be killed, frozen and started again on the same data and port. */
export interface Daemon {
  start(): Promise<void>
  /** Sends the signal to the server and all its children. */
  signal(signal: NodeJS.Signals): void
  /** Like `kill -9`. Resolves once the server has ended. */
  kill(): Promise<void>
}

export interface DaemonOptions extends RunAs {
  program: string
  args: string[]
  cwd: string
  /** Matches the log output that shows that the server accepts connections. */
  ready: RegExp
  /**
   * A signal that stops the server immediately, but lets it release resources that the OS would
   * not.
   */
  quitSignal?: NodeJS.Signals
}

/** Returns `pid`, followed by the ids of its child processes. */
export function listProcessTree(pid: number): number[] {
  if (process.platform === 'win32') return [pid]
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
  const rows = table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  return [pid, ...rows.filter(([, parent]) => parent === pid).map(([child]) => child as number)]
}

function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal)
    } catch {
      // The process has already exited.
    }
  }
}

export async function startDaemon(
  options: DaemonOptions,
): Promise<Daemon & { stop(): Promise<void> }> {
  const { program, args, cwd, uid, gid, ready, quitSignal = 'SIGKILL' } = options
  let running: { pid: number; ended: Promise<unknown>; quit(): void } | undefined

  async function launch(): Promise<string | undefined> {
    const env = { ...process.env, LC_ALL: 'C' }
    const child = spawn(program, args, { cwd, uid, gid, env, stdio: ['ignore', 'pipe', 'pipe'] })
    const quit = cleanAtExit(() => child.kill('SIGCONT') && child.kill(quitSignal))
    const exited = once(child, 'close').finally(quit)
    running = { pid: child.pid as number, ended: exited, quit }
    let log = ''
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          log = (log + text).slice(-4_000)
          if (ready.test(log)) resolve(undefined)
        })
      }
      exited.then(() => resolve(log), reject)
    })
  }

  async function start(): Promise<void> {
    // After a kill, the lock file stays valid until the OS has reaped the server's child processes.
    const deadline = performance.now() + (running ? START_TIMEOUT_MS : 0)
    for (let failure = await launch(); failure !== undefined; failure = await launch()) {
      if (performance.now() > deadline) throw new Error(`${program} did not start:\n${failure}`)
      await delay(100)
    }
  }

  const signal = (name: NodeJS.Signals): void =>
    signalAll(running ? listProcessTree(running.pid) : [], name)
  await start()
  return {
    start,
    signal,
    async kill() {
      signal('SIGKILL')
      await running?.ended
    },
    async stop() {
      signal('SIGCONT')
      running?.quit()
      await running?.ended
    },
  }
}
