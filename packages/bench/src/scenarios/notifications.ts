import { withCleanup } from '../cleanup.ts'
import { getProgramPath, runProgram } from '../load/processes.ts'
import { LatencyHistogram, type Sample } from '../sample.ts'
import { createStepSchedule, formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import type { Database } from '../setup/servers.ts'
import { createScopedDatabase } from '../setup/temporary.ts'
import type { NotificationJob, NotificationResult } from './notifications-run.ts'

function runNotificationJob(
  { server }: Database,
  kind: NotificationJob['kind'],
  recipientCount: number,
): Promise<Sample> {
  return withCleanup(async (defer) => {
    const { url } = createScopedDatabase(defer, server)
    const job: NotificationJob = { url, kind, recipientCount }
    const { stdout, peakMegabytes } = await runProgram([
      getProgramPath('notifications-run'),
      JSON.stringify(job),
    ])
    const { seconds, wrong, latenciesMs }: NotificationResult = JSON.parse(stdout)
    return {
      operations: recipientCount,
      seconds,
      wrong,
      peakMegabytes,
      latencies: LatencyHistogram.fromMilliseconds(latenciesMs),
    }
  })
}

export function createNotificationScenarios({ scale, servers }: BenchContext): Scenario[] {
  function createScenario(
    kind: NotificationJob['kind'],
    recipientCount: number,
    roundCount: number,
    title: string,
  ): Scenario {
    return {
      name: `notify-${kind}`,
      title,
      schedule: createStepSchedule(roundCount),
      contenders: servers.databases.map((database) => ({
        name: database.name,
        start: async () => ({ runRound: () => runNotificationJob(database, kind, recipientCount) }),
      })),
    }
  }
  const eventCount = scale.linkCount / 20
  const recipientCount = scale.linkCount / 2
  return [
    createScenario(
      'events',
      eventCount,
      3,
      `${formatCount(eventCount)} events from 50 callers to an instant provider, each timed until it is delivered`,
    ),
    createScenario(
      'broadcast',
      recipientCount,
      1,
      `A broadcast to ${formatCount(recipientCount)} recipients. The times are those of urgent messages meanwhile.`,
    ),
  ]
}
