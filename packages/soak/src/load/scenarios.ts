import { setTimeout as delay } from 'node:timers/promises'
import { CALLS_PER_SECOND } from '../fleet/fleet.ts'
import type { Instance } from '../history/entries.ts'
import type { Random } from '../random.ts'
import type { Client } from './client.ts'

/** One user's sequence of calls, and how many times per second it starts. */
export interface Scenario {
  perSecond: number
  run(): Promise<unknown>
}

const CONCURRENT_CLAIM_COUNT = 6
/** Few enough to stay in every cache, and enough that each link exists for longer than a freeze. */
const HOT_LINK_COUNT = 24
const DELETED_LINK_COUNT = 100
/** More than the local cache holds. */
const COLD_LINK_COUNT = 10_000

function runConcurrently<Result>(
  count: number,
  operation: () => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, operation))
}

export function createScenarios(client: Client, random: Random): Scenario[] {
  const hotCodes: string[] = []
  const deletedCodes: string[] = []
  const coldCodes: string[] = []
  let raceCount = 0

  function runOnAllInstances(
    operation: (instance: Instance) => Promise<unknown>,
  ): Promise<unknown> {
    return Promise.all(client.listRunningInstances().map(operation))
  }

  function visitOnAllInstances(code: string): Promise<unknown> {
    return runOnAllInstances((instance) => client.visit(code, instance))
  }

  function bindRandomCode(
    codes: string[],
    operation: (code: string) => Promise<unknown>,
  ): Scenario['run'] {
    return async () => codes.length > 0 && operation(random.pick(codes))
  }

  async function raceForAlias(): Promise<void> {
    const alias = `race-${++raceCount}`
    const claimResults = await runConcurrently(CONCURRENT_CLAIM_COUNT, () => client.claim(alias))
    if (claimResults.some(Boolean)) hotCodes.push(alias)
    await Promise.all([visitOnAllInstances(alias), deleteOldest()])
  }

  async function deleteOldest(): Promise<void> {
    if (hotCodes.length <= HOT_LINK_COUNT) return
    const code = hotCodes.shift() as string
    await client.delete(code)
    if (deletedCodes.push(code) > DELETED_LINK_COUNT) deletedCodes.shift()
    await visitOnAllInstances(code)
  }

  async function updateAndVisit(code: string): Promise<void> {
    const changed = random.nextFloat() < 0.2 ? client.disable(code) : client.edit(code)
    if (await changed) await visitOnAllInstances(code)
  }

  async function createAndVisit(): Promise<void> {
    const code = await client.create()
    if (!code) return
    coldCodes[
      coldCodes.length < COLD_LINK_COUNT
        ? coldCodes.length
        : random.nextInteger(0, COLD_LINK_COUNT - 1)
    ] = code
    await client.visit(code)
  }

  /**
   * The link is never visited again, so its click count must be exact unless a kill overlaps the
   * bursts.
   */
  async function visitInBursts(maxClicks?: number): Promise<void> {
    const code = await client.create({ maxClicks })
    if (!code) return
    for (let burst = 0; burst < 3; burst++) {
      await runConcurrently(5, () => client.visit(code))
      await delay(random.nextInteger(0, 700))
    }
  }

  async function useAndRevokeKey(): Promise<void> {
    const key = await client.issueKey('temporary-user')
    if (!key) return
    await runOnAllInstances((instance) => client.useKey(key, instance))
    await delay(random.nextInteger(0, 2_000))
    await client.revokeKey(key)
    await runOnAllInstances((instance) => client.useKey(key, instance))
  }

  const visit = (code: string): Promise<boolean> => client.visit(code)
  return [
    { perSecond: 2, run: raceForAlias },
    { perSecond: 10, run: bindRandomCode(hotCodes, updateAndVisit) },
    { perSecond: 60, run: bindRandomCode(hotCodes, visit) },
    { perSecond: 5, run: bindRandomCode(deletedCodes, visit) },
    { perSecond: 2, run: bindRandomCode(deletedCodes, (code) => client.claim(code)) },
    { perSecond: 20, run: createAndVisit },
    { perSecond: 30, run: bindRandomCode(coldCodes, visit) },
    { perSecond: 1, run: () => visitInBursts() },
    { perSecond: 1.5, run: () => visitInBursts(random.nextInteger(1, 8)) },
    { perSecond: 1.5, run: useAndRevokeKey },
    { perSecond: 2 * CALLS_PER_SECOND, run: () => client.probeRateLimit() },
  ]
}
