import { availableParallelism, cpus, totalmem } from 'node:os'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Database } from './setup/servers.ts'
import { getDatabaseVersion } from './setup/store-properties.ts'

/** Also makes the first connection to each database, so that an invalid URL fails early. */
export async function describeMachine(databases: Database[]): Promise<string> {
  const versions = databases.map((database) =>
    getDatabaseVersion(database).then(
      (version) => `${database.name} ${version}`,
      (error: unknown) => {
        throw new SurehopError(
          'store-unavailable',
          `Cannot reach ${database.name}: ${getRootMessage(error)}`,
        )
      },
    ),
  )
  return [
    `${availableParallelism()} × ${cpus()[0]?.model.trim()}`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    process.platform,
    `Node ${process.versions.node}`,
    ...(await Promise.all(versions)),
  ].join(', ')
}
