import { type Fault, type FaultTarget, INSTANCES, type Instance } from '../history/entries.ts'
import { Random } from '../random.ts'

export interface PlannedFault extends Pick<Fault, 'action' | 'target'> {
  /** Measured from the end of its round's idle period. */
  delayMs: number
  durationMs: number
}

/** An idle period, followed by faults on different targets, which may overlap. */
interface FaultRound {
  idleMs: number
  faults: PlannedFault[]
  /** If true, the round runs even when slow restarts have exhausted the run's duration. */
  isRequired: boolean
}

/** Instance a is never killed, so that its memory samples cover the whole run. */
const KILLABLE_INSTANCES: Instance[] = ['b', 'c']
/** For the same reason, the worker is only killed in this first part of a run. */
const WORKER_KILL_FRACTION = 1 / 4
/** Long enough to extend past an outage's grace period, and for edits to follow it. */
const LONG_FREEZE_MS = 6_000
/** If restarts take longer than this, a run skips its last rounds. */
const ESTIMATED_RESTART_MS = 700

function planKill(target: FaultTarget, delayMs: number, durationMs: number): PlannedFault {
  return { action: 'kill', target, delayMs, durationMs }
}

function planFreeze(target: FaultTarget, delayMs: number, durationMs: number): PlannedFault {
  return { action: 'freeze', target, delayMs, durationMs }
}

/** Plans every kind of fault once, so that even a short run covers them all. */
function planRequiredRounds(random: Random): PlannedFault[][] {
  const [brieflyFrozen, longFrozen] = random.shuffle([...INSTANCES])
  return random.shuffle([
    [planKill(random.pick(KILLABLE_INSTANCES), 0, 500), planFreeze('worker', 0, 1_500)],
    [planKill('postgres', 0, 1_000), planKill('worker', 500, 1_000)],
    [planKill('redis', 0, 1_500)],
    [planFreeze('redis', 0, 2_000), planFreeze(random.pick(INSTANCES), 1_000, 2_000)],
    [
      ...planShortFreeze(brieflyFrozen as Instance, random),
      planFreeze(longFrozen as Instance, 1_500, LONG_FREEZE_MS),
    ],
  ])
}

/**
 * Freezes an instance that has detected an outage for under 1 s, during which the outage ends and
 * edits follow.
 */
function planShortFreeze(instance: Instance, random: Random): PlannedFault[] {
  return [
    planFreeze('postgres', 0, 2_000),
    planFreeze(instance, 1_950, random.nextInteger(400, 900)),
  ]
}

/**
 * Resumes an instance long after `outage`, when it has broken connections or a stale store status.
 */
function planFreezeAcrossOutage(
  outage: PlannedFault,
  freezeDelayMs: number,
  random: Random,
): PlannedFault[] {
  return [outage, planFreeze(random.pick(INSTANCES), freezeDelayMs, LONG_FREEZE_MS)]
}

function planRandomFault(
  target: FaultTarget,
  killableTargets: FaultTarget[],
  random: Random,
): PlannedFault {
  const planFault = killableTargets.includes(target)
    ? random.pick([planKill, planFreeze])
    : planFreeze
  return planFault(target, random.nextInteger(0, 2_000), random.nextInteger(200, 6_000))
}

function planRandomFaults(killableTargets: FaultTarget[], random: Random): PlannedFault[] {
  if (random.nextFloat() < 0.1) return planShortFreeze(random.pick(INSTANCES), random)
  if (random.nextFloat() < 0.15) {
    const outage = random.pick([planKill, planFreeze])('postgres', 500, 1_500)
    return planFreezeAcrossOutage(outage, random.pick([0, 1_800]), random)
  }
  const targets = random.shuffle<FaultTarget>([...INSTANCES, 'worker', 'redis', 'postgres'])
  const count = random.pick([1, 1, 1, 2, 2, 3])
  return targets.slice(0, count).map((target) => planRandomFault(target, killableTargets, random))
}

function estimateDurationMs({ idleMs, faults }: FaultRound): number {
  const ends = faults.map(
    ({ action, delayMs, durationMs }) =>
      delayMs + durationMs + (action === 'kill' ? ESTIMATED_RESTART_MS : 0),
  )
  return idleMs + Math.max(...ends)
}

/** Returns as many rounds as fit in `seconds`. The result depends only on `seed` and `seconds`. */
export function createSchedule(seed: number, seconds: number): FaultRound[] {
  const random = new Random(seed, 'faults')
  const requiredRounds = planRequiredRounds(random)
  const rounds: FaultRound[] = []
  const totalMs = seconds * 1_000
  let plannedMs = 0
  for (;;) {
    const killableTargets: FaultTarget[] = [...KILLABLE_INSTANCES, 'redis', 'postgres']
    if (plannedMs < totalMs * WORKER_KILL_FRACTION) killableTargets.push('worker')
    const isRequired = requiredRounds.length > 0
    const idleMs = isRequired ? 2_400 : random.nextInteger(2_000, 7_000)
    const round = {
      idleMs,
      isRequired,
      faults: requiredRounds.shift() ?? planRandomFaults(killableTargets, random),
    }
    plannedMs += estimateDurationMs(round)
    if (plannedMs > totalMs) return rounds
    rounds.push(round)
  }
}
