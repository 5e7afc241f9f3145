import { type LoadOptions, runHttpLoad } from '../load/http-load.ts'
import { readUsageWhenIdle } from '../load/processes.ts'
import type { WorkloadFactory } from '../load/workloads.ts'
import type { Contender, RunningContender } from '../scenario.ts'
import { checkCreatedLinks } from '../stored-data.ts'
import type { ResponseLog, SeedOptions, ServerLauncher, TargetServer } from '../target-server.ts'

export interface HttpLoad extends SeedOptions, Partial<LoadOptions> {
  createWorkload: WorkloadFactory
  /** With a single connection, the server's JIT warm-up would take minutes. */
  warmUpConnections?: number
  /** Defaults to 1. */
  operationsPerRequest?: number
}

async function verifyStoredState(
  server: TargetServer,
  { redirectCount, createdLinks }: ResponseLog,
): Promise<string[]> {
  if (!server.openStoredState || redirectCount + createdLinks.length === 0) return []
  // Links must survive a crash, but click counts are exact only after a graceful shutdown.
  const storedState = await server.openStoredState(redirectCount > 0 ? 'SIGTERM' : 'SIGKILL')
  const problems = []
  const clickCount = redirectCount > 0 ? await storedState.readClickCount() : 0
  if (clickCount !== redirectCount) {
    problems.push(`${clickCount} clicks stored for ${redirectCount} redirects`)
  }
  const storedUrls = await storedState.readDestinations(createdLinks.map(({ code }) => code))
  const linkIndexes = createdLinks.map(({ linkIndex }) => linkIndex)
  return [...problems, ...checkCreatedLinks(linkIndexes, storedUrls)]
}

/** Gives a slow server as much JIT warm-up as a fast one before the first round. */
const MIN_WARM_UP_REQUESTS = 4_000

export function attachLoad(
  server: TargetServer,
  load: HttpLoad,
  responseLog: ResponseLog = createResponseLog(),
): Required<RunningContender> {
  const {
    connections = 50,
    warmUpConnections = connections,
    perSecond,
    operationsPerRequest = 1,
  } = load
  const workload = load.createWorkload(server, responseLog)
  // Loads with few connections have large requests, for which the minimum would take too long.
  if (warmUpConnections > 4) {
    workload.warmUpRequests = Math.max(workload.warmUpRequests ?? 0, MIN_WARM_UP_REQUESTS)
  }
  let sentCount = 0
  let cpuBefore: number | undefined
  return {
    async runRound(seconds) {
      cpuBefore ??= (await readUsageWhenIdle(server.processes)).cpuMicroseconds
      // The warm-up must visit every link, so it ignores `perSecond`.
      const loadOptions =
        sentCount > 0 ? { connections, perSecond } : { connections: warmUpConnections }
      const sample = await runHttpLoad(server.url, workload, loadOptions, sentCount, seconds)
      const usage = await readUsageWhenIdle(server.processes)
      const cpuMicroseconds = usage.cpuMicroseconds - cpuBefore
      cpuBefore = usage.cpuMicroseconds
      sentCount += sample.operations
      return {
        ...sample,
        ...usage,
        cpuMicroseconds,
        operations: sample.operations * operationsPerRequest,
      }
    },
    verifyState: () => verifyStoredState(server, responseLog),
  }
}

export function createResponseLog(): ResponseLog {
  return { redirectCount: 0, createdLinks: [] }
}

export function createHttpContenders(launchers: ServerLauncher[], load: HttpLoad): Contender[] {
  return launchers.map((launcher) => ({
    ...launcher,
    start: async (defer) => attachLoad(await launcher.open(load, defer), load),
  }))
}
