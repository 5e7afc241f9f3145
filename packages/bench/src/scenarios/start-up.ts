import { withCleanup } from '../cleanup.ts'
import { getDestination } from '../destinations.ts'
import { timeStep } from '../load/in-process.ts'
import { readTotalUsage } from '../load/processes.ts'
import { LatencyHistogram, type Sample } from '../sample.ts'
import { type Contender, formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import type { ServerLauncher, TargetServer } from '../target-server.ts'
import { FLOOR_LAUNCHER } from '../targets/baselines.ts'
import { createSurehopLauncher } from '../targets/surehop.ts'

/** Uses HEAD, so that no click is added to the fixture that other scenarios share. */
async function checkRedirect({ url, codes, constantResponse }: TargetServer): Promise<boolean> {
  const { headers } = await fetch(`${url}/${codes[0]}`, { method: 'HEAD', redirect: 'manual' })
  return headers.get('Location') === (constantResponse?.url ?? getDestination(0))
}

function createStartUpContender(launcher: ServerLauncher, linkCount: number): Contender {
  const runRound = (): Promise<Sample> =>
    withCleanup(async (defer) => {
      const sample = await timeStep(1, async () => {
        const server = await launcher.open({ linkCount }, defer)
        return {
          wrong: (await checkRedirect(server)) ? 0 : 1,
          ...(await readTotalUsage(server.processes)),
        }
      })
      return { ...sample, latencies: LatencyHistogram.fromMilliseconds([sample.seconds * 1_000]) }
    })
  return { ...launcher, start: async () => ({ runRound }) }
}

export function createStartUpScenario(context: BenchContext): Scenario {
  const { maxLinkCount, largeLinkCount } = context.scale
  const contenders = context.servers.databases.map((database) => {
    const linkCount = database.name === 'SQLite' ? maxLinkCount : largeLinkCount
    return createStartUpContender(
      {
        ...createSurehopLauncher(context, database),
        name: `${database.name}, ${formatCount(linkCount)} links`,
      },
      linkCount,
    )
  })
  return {
    name: 'start-up',
    title: 'From starting the process to its first redirect',
    // The warm-up fills the stores.
    schedule: { warmUpSeconds: 1, roundSeconds: 0, roundCount: 7 },
    judgedBy: 'latency',
    contenders: [createStartUpContender(FLOOR_LAUNCHER, 1), ...contenders],
  }
}
