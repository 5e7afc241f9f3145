import { createZipfDistribution } from '../load/traffic.ts'
import { createRedirectWorkload } from '../load/workloads.ts'
import type { Scenario } from '../scenario.ts'
import type { Scale } from '../setup/scale.ts'
import type { ServerLauncher } from '../target-server.ts'
import { FLOOR_LAUNCHER } from '../targets/baselines.ts'
import { createHttpContenders } from '../targets/http-contenders.ts'

const FIXED_RATE = 1_000

export function createRemoteScenarios(launcher: ServerLauncher, scale: Scale): Scenario[] {
  const launchers = [FLOOR_LAUNCHER, launcher]
  const load = { linkCount: 1, createWorkload: createRedirectWorkload(createZipfDistribution) }
  const common = { schedule: scale.redirectSchedule, runsByDefault: true }
  return [
    {
      ...common,
      name: 'redirect',
      title: 'Redirects from your server on 50 connections, beside the floor on this machine',
      contenders: createHttpContenders(launchers, load),
    },
    {
      ...common,
      name: `fixed-rate-${FIXED_RATE}`,
      title: 'Latency of redirects that arrive at 1,000 a second, timed from their scheduled start',
      judgedBy: 'latency',
      contenders: createHttpContenders(launchers, { ...load, perSecond: FIXED_RATE }),
    },
  ]
}
