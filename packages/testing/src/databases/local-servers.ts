import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import {
  type Daemon,
  type DaemonOptions,
  findFreePort,
  getUnprivilegedUser,
  type RunAs,
  startDaemon,
} from '../processes/daemon.ts'
import { requireProgram } from '../processes/programs.ts'
import { createTempDirectory, type TempDirectory } from '../processes/temp-directory.ts'

/** A temporary server on loopback, started from a locally installed program. */
export interface LocalServer extends Daemon {
  url: string
  /** Stops the server and removes its data directory. */
  stop(): Promise<void>
}

export async function startLocalServer(
  url: string,
  directory: TempDirectory,
  options: Omit<DaemonOptions, 'cwd'>,
): Promise<LocalServer> {
  const daemon = await startDaemon({ ...options, cwd: directory.path })
  return { ...daemon, url, stop: () => daemon.stop().then(directory.remove) }
}

/** Runs Postgres at `url`, with the `data` subdirectory of `directory` as its data directory. */
export function startPostgresDaemon(
  url: string,
  directory: TempDirectory,
  user: RunAs,
  settings: string[],
): Promise<LocalServer> {
  const allSettings = [
    `port=${new URL(url).port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    'max_connections=300',
    ...settings,
  ]
  return startLocalServer(url, directory, {
    ...user,
    program: join(dirname(requireProgram('postgres')), 'postgres'),
    args: ['-D', 'data', ...allSettings.flatMap((setting) => ['-c', setting])],
    ready: /ready to accept (read.only )?connections/,
    quitSignal: 'SIGQUIT',
  })
}

/** Starts Postgres with its default durability. Each of `settings` has the form `name=value`. */
export async function startPostgres(settings: string[] = []): Promise<LocalServer> {
  const initdb = requireProgram('postgres')
  const [directory, password, port] = [createTempDirectory(), randomUUID(), await findFreePort()]
  const passwordFile = join(directory.path, 'password')
  writeFileSync(passwordFile, password)
  const user = getUnprivilegedUser(directory.path, passwordFile)
  const initArgs = [
    '-D',
    'data',
    '-U',
    'surehop',
    '--pwfile=password',
    '-A',
    'password',
    '-E',
    'UTF8',
    '--locale=C',
    '--no-sync',
  ]
  await promisify(execFile)(initdb, initArgs, { ...user, cwd: directory.path })
  const url = `postgres://surehop:${password}@127.0.0.1:${port}/postgres`
  return startPostgresDaemon(url, directory, user, settings)
}

export const DURABLE_REDIS = ['--appendonly', 'yes', '--appendfsync', 'always']

/** Durable enough to be a store, unless `settings` says otherwise. */
export async function startRedis(settings: string[] = DURABLE_REDIS): Promise<LocalServer> {
  const [password, port] = [randomUUID(), await findFreePort()]
  return startLocalServer(`redis://:${password}@127.0.0.1:${port}`, createTempDirectory(), {
    program: requireProgram('redis'),
    args: [
      '--bind',
      '127.0.0.1',
      '--port',
      `${port}`,
      '--requirepass',
      password,
      '--save',
      '',
      ...settings,
    ],
    ready: /Ready to accept connections/,
  })
}

/**
 * Starts PgBouncer in transaction mode, with a pool so small that clients must share server
 * connections.
 */
export async function startPgBouncer(postgresUrl: string): Promise<LocalServer> {
  const [directory, port, url] = [createTempDirectory(), await findFreePort(), new URL(postgresUrl)]
  const config = `[databases]
* = host=${url.hostname} port=${url.port || 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = plain
auth_file = users.txt
pool_mode = transaction
default_pool_size = 4
max_client_conn = 500
`
  writeFileSync(join(directory.path, 'pgbouncer.ini'), config)
  writeFileSync(
    join(directory.path, 'users.txt'),
    `"${decodeURIComponent(url.username)}" "${decodeURIComponent(url.password)}"\n`,
  )
  url.host = `127.0.0.1:${port}`
  return startLocalServer(url.href, directory, {
    ...getUnprivilegedUser(directory.path),
    program: requireProgram('pgbouncer'),
    args: ['pgbouncer.ini'],
    ready: /process up/,
  })
}
