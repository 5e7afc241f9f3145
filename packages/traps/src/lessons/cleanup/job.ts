import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

export const EXPIRED_COUNT = 300_000
export const LIVE_COUNT = 30_000

/** A shortener's table of links and its nightly job. */
export interface CleanupDesign {
  /** Inserts `EXPIRED_COUNT` expired links, with `LIVE_COUNT` unexpired links evenly among them. */
  seedLinks(): Promise<void>
  countLinks(): Promise<{ expired: number; live: number }>
  /** Runs the job once in a child process. Resolves to the reason if `limit` interrupted it. */
  runJob(limit: JobLimit): Promise<string | undefined>
  /** Set on Postgres, where the race measures the database's speed to choose a timeout. */
  postgresUrl: string | undefined
}

/** What interrupts a job: Postgres's statement timeout, or SIGKILL after a number of links. */
export interface JobLimit {
  timeoutMs?: number
  killAfterLinks?: number
}

export interface JobOptions extends JobLimit {
  job: 'naive' | 'fixed'
  url: string
  /** The SQLite file or Postgres schema. */
  name: string
}

export const isLive = (index: number): boolean =>
  index % ((EXPIRED_COUNT + LIVE_COUNT) / LIVE_COUNT) === 0

export function getPostgresUrl(url: string): string | undefined {
  return url.startsWith('postgres') ? url : undefined
}

export async function runJob(options: JobOptions): Promise<string | undefined> {
  const program = fileURLToPath(new URL('./cleanup-worker.js', import.meta.url))
  const child = spawn(process.execPath, [program])
  const killChild = (): void => void child.kill('SIGKILL')
  process.once('exit', killChild)
  child.stdin.end(JSON.stringify(options))
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  process.off('exit', killChild)
  if (exitCode === 0) return undefined
  // A crashed job also deletes nothing, and must not be reported as the predicted failure.
  if (!stdout) throw new Error(`The cleanup job failed: ${stderr.trim()}`)
  return stdout.trim()
}
