import { execFile } from 'node:child_process'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { findFreePort, getUnprivilegedUser } from '../processes/daemon.ts'
import { requireProgram } from '../processes/programs.ts'
import { createTempDirectory } from '../processes/temp-directory.ts'
import { type LocalServer, startPostgresDaemon } from './local-servers.ts'

/**
 * Starts a streaming replica of a server from `startPostgres`. `name` identifies it in the
 * primary's `synchronous_standby_names`.
 */
export async function startPostgresReplica(
  primaryUrl: string,
  name = 'replica',
): Promise<LocalServer> {
  const binDirectory = dirname(requireProgram('postgres'))
  const [directory, port, url] = [createTempDirectory(), await findFreePort(), new URL(primaryUrl)]
  const user = getUnprivilegedUser(directory.path)
  const backupArgs = [
    `--dbname=${primaryUrl}`,
    '--pgdata=data',
    '--write-recovery-conf',
    '--checkpoint=fast',
    '--no-sync',
  ]
  await promisify(execFile)(join(binDirectory, 'pg_basebackup'), backupArgs, {
    ...user,
    cwd: directory.path,
  })
  url.port = `${port}`
  const settings = [`cluster_name=${name}`, 'wal_retrieve_retry_interval=100ms']
  return startPostgresDaemon(url.href, directory, user, settings)
}
