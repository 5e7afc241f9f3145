import cluster from 'node:cluster'
import { once } from 'node:events'
import { SurehopError } from '@surehop/core'
import { formatError } from '../formatting/format-error.ts'
import type { ServerUrls } from '../instance/server-instance.ts'
import type { InstanceReports } from '../transport/app.ts'
import {
  type PrimaryMethods,
  RpcChannel,
  WORKER_ENV_VARIABLE,
  type WorkerMethods,
} from './rpc-channel.ts'

/** The primary's handle to a worker process. */
export interface Worker {
  rpc: RpcChannel<WorkerMethods, PrimaryMethods>
  /** If this rejects, the worker has been killed. */
  started: Promise<ServerUrls>
  /** Resolves to the exit reason, such as `stopped`, `hung` or `exit 1`. */
  exited: Promise<string>
  /**
   * Settles once the worker has exited, and rejects if the shutdown was not graceful. A worker that
   * is still starting is killed.
   */
  stop(): Promise<void>
}

/** Exceeds a worker's drain and final flush timeouts, so only a hung worker is killed. */
const STOP_TIMEOUT_MS = 40_000
const PING_INTERVAL_MS = 2_000
/** A count instead of a duration, so that suspending the machine does not kill workers. */
const MAX_MISSED_PINGS = 15

export function forkWorker(port: number, reports: InstanceReports): Worker {
  // Workers accept from one shared socket, so a dead or frozen worker takes no new connection.
  // Round-robin scheduling leaves one in the primary permanently if its worker dies during the
  // handoff, and `reusePort` keeps assigning connections to a frozen worker's own backlog.
  cluster.schedulingPolicy = cluster.SCHED_NONE
  const clusterWorker = cluster.fork({ [WORKER_ENV_VARIABLE]: '1' })
  let killReason: string | undefined
  const exited = once(clusterWorker, 'exit').then(([code, signal]) =>
    signal === 'SIGKILL' ? (killReason ?? signal) : (signal ?? `exit ${code}`),
  )
  function killWorker(reason: string): void {
    killReason ??= reason
    clusterWorker.process.kill('SIGKILL')
  }

  const ready = Promise.withResolvers<void>()
  // The calling worker exits during the stop, so the result is discarded.
  const notifyStopSignal = (): Promise<void> => started.then(stop).catch(() => {})
  const primaryMethods: PrimaryMethods = {
    ...reports,
    notifyReady: async () => ready.resolve(),
    notifyStopSignal,
  }
  const rpc = new RpcChannel<WorkerMethods, PrimaryMethods>(
    clusterWorker,
    primaryMethods,
    formatError,
  )

  let isServing = false
  const started = Promise.race([ready.promise, exited]).then(() => rpc.call('start', port))
  started.then(
    () => {
      isServing = true
    },
    () => killWorker('failed to start'),
  )

  let missedPingCount = 0
  const pingTimer = setInterval(() => {
    if (++missedPingCount > MAX_MISSED_PINGS) return killWorker('hung')
    rpc.call('ping').then(
      () => {
        missedPingCount = 0
      },
      () => {},
    )
  }, PING_INTERVAL_MS)
  void exited.then(() => clearInterval(pingTimer))

  async function stopWorker(): Promise<void> {
    const stopTimer = setTimeout(killWorker, STOP_TIMEOUT_MS, 'hung')
    try {
      if (isServing) await rpc.call('stop')
    } catch (error) {
      if (killReason !== 'hung') throw error
      const message = 'A worker hung and was killed. The clicks that it had not stored are lost.'
      throw new SurehopError('closed', message)
    } finally {
      clearTimeout(stopTimer)
      killWorker('stopped')
      await exited
    }
  }
  let stopPromise: Promise<void> | undefined
  function stop(): Promise<void> {
    stopPromise ??= stopWorker()
    return stopPromise
  }

  return { rpc, started, exited, stop }
}
