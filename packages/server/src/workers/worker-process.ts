import type { Settings } from '../config/settings.ts'
import { formatError } from '../formatting/format-error.ts'
import { type ServerInstance, startInstance } from '../instance/server-instance.ts'
import type { Log } from '../logging/log.ts'
import { type PrimaryMethods, RpcChannel, type WorkerMethods } from './rpc-channel.ts'

/** Runs an instance that the primary starts and stops by RPC. It exits if the primary does. */
export async function runWorkerProcess(
  settings: Settings,
  log: Log,
  stopSignal: Promise<unknown>,
): Promise<void> {
  let server: ServerInstance
  const rpc: RpcChannel<PrimaryMethods, WorkerMethods> = new RpcChannel<
    PrimaryMethods,
    WorkerMethods
  >(
    process,
    {
      async start(port) {
        server = await startInstance({ ...settings, port }, log, {
          scrape: () => rpc.call('scrape'),
          getHotLinks: () => rpc.call('getHotLinks'),
        })
        return { localUrl: server.localUrl, baseUrl: server.baseUrl }
      },
      createFirstAdminKey: () => server.createFirstAdminKey(),
      collectMetrics: (includeShared) => server.collectMetrics(includeShared),
      getHotLinks: () => server.getHotLinks(),
      ping: async () => {},
      stop: () => server.stop(),
    },
    formatError,
  )
  await rpc.call('notifyReady')
  // Ctrl-C signals every process at once, but the primary still coordinates the shutdown.
  await stopSignal
  await rpc.call('notifyStopSignal')
}
