import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { type NodeProcess, startNode } from './node-process.ts'

function findRoot(directory: string): string {
  if (existsSync(join(directory, 'pnpm-workspace.yaml'))) return directory
  if (dirname(directory) === directory) throw new Error('This only runs inside a clone of Surehop.')
  return findRoot(dirname(directory))
}

export const REPOSITORY: string = findRoot(import.meta.dirname)
export const SUREHOP_BIN: string = join(REPOSITORY, 'bin', 'surehop.js')
export const TEST_ADMIN_KEY = 'a-throwaway-admin-key'

export interface ServerProcess extends NodeProcess {
  url: string
}

interface CommandOptions {
  /** Defaults to a directory outside the repository, which may contain the user's config file. */
  cwd?: string
  nodeArgs?: string[]
}

/** The built `surehop serve`, on a free loopback port. `env` holds its settings. */
export async function startServer(
  env: Record<string, string | undefined>,
  { cwd = tmpdir(), nodeArgs = [] }: CommandOptions = {},
): Promise<ServerProcess> {
  const started = await startNode([...nodeArgs, SUREHOP_BIN, 'serve'], {
    env: { SUREHOP_PORT: '0', SUREHOP_ADMIN_KEY: TEST_ADMIN_KEY, ...env },
    cwd,
    ready: /listening on (\S+)[\s\S]*(curl|only redirects).*\n/,
  })
  return { ...started, url: started.match[1] as string }
}

/** The built `surehop worker`. `env` holds its settings. */
export function startWorker(
  env: Record<string, string | undefined>,
  { cwd = tmpdir(), nodeArgs = [] }: CommandOptions = {},
): Promise<NodeProcess> {
  return startNode([...nodeArgs, SUREHOP_BIN, 'worker'], { env, cwd, ready: /is running/ })
}
