import { setTimeout as delay } from 'node:timers/promises'
import { injectFault } from './faults/inject.ts'
import { createSchedule } from './faults/schedule.ts'
import { recordFinalState } from './final-state.ts'
import { CALLS_PER_SECOND, type Fleet, listMembers, startFleet, stopFleet } from './fleet/fleet.ts'
import { startMemorySampling } from './fleet/memory-sampling.ts'
import { INSTANCES, type Instance } from './history/entries.ts'
import { Recorder } from './history/recorder.ts'
import { Client } from './load/client.ts'
import { startLoad } from './load/load.ts'
import { createScenarios } from './load/scenarios.ts'
import type { Options } from './options.ts'
import { Random } from './random.ts'
import { retryUntilTruthy } from './retry.ts'

/**
 * Fault-free time after the last round, so that later calls can detect violations that it caused.
 */
const FINAL_IDLE_MS = 2_500

interface SoakContext {
  fleet: Fleet
  client: Client
  recorder: Recorder
}

function waitUntilServing(client: Client, instance: Instance): Promise<true> {
  return retryUntilTruthy(`instance ${instance} to serve again`, async () => {
    const code = await client.create({}, instance)
    return code !== undefined && client.visit(code, instance)
  })
}

async function runSchedule(
  { fleet, client, recorder }: SoakContext,
  options: Options,
): Promise<void> {
  const endTime = recorder.now() + options.seconds * 1_000
  for (const { idleMs, faults, isRequired } of createSchedule(options.seed, options.seconds)) {
    if (!isRequired && recorder.now() + idleMs > endTime) break
    await delay(idleMs)
    const names = faults.map(({ action, target }) => `${action} ${target}`)
    console.error(`${(recorder.now() / 1_000).toFixed(0).padStart(5)} s  ${names.join(', ')}`)
    await Promise.all(faults.map((fault) => injectFault(fault, fleet, recorder)))
    await Promise.all(INSTANCES.map((instance) => waitUntilServing(client, instance)))
  }
  await delay(Math.max(FINAL_IDLE_MS, endTime - recorder.now()))
}

/** Runs the load and the faults, and writes the history file. It does not check the history. */
export async function runSoak(options: Options): Promise<void> {
  const { seed, seconds } = options
  const recorder = new Recorder(options.history)
  const recordError = (error: unknown): void => recorder.recordError(Object(error).message)
  recorder.add({ type: 'run', seed, seconds, callsPerSecond: CALLS_PER_SECOND })

  const fleet = await startFleet(recorder, options.config)
  const random = new Random(seed, 'load')
  const client = new Client(fleet, recorder, random)
  await client.issueWriterKeys()

  const stopMemorySampling = startMemorySampling(listMembers(fleet), recorder)
  const stopLoad = startLoad(createScenarios(client, random), recordError)
  await runSchedule({ fleet, client, recorder }, options).catch(recordError)
  stopMemorySampling()
  await stopLoad()

  await recordFinalState(fleet, recorder).catch(recordError)
  await stopFleet(fleet)
  await recorder.close()
}
