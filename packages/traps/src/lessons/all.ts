import type { Trap } from '../trap.ts'
import { aliasRace } from './alias-race/trap.ts'
import { broadcastBacklog } from './broadcast-backlog/trap.ts'
import { cached301 } from './cached-301/trap.ts'
import { cleanup } from './cleanup/trap.ts'
import { clickFlush } from './click-flush/trap.ts'
import { clickLimit } from './click-limit/trap.ts'
import { clockStep } from './clock-step/trap.ts'
import { doubleNotify } from './double-notify/trap.ts'
import { fleetLimit } from './fleet-limit/trap.ts'
import { hotCounter } from './hot-counter/trap.ts'
import { idCollision } from './id-collision/trap.ts'
import { incrExpiry } from './incr-expiry/trap.ts'
import { readThenWrite } from './read-then-write/trap.ts'
import { retriedCreate } from './retried-create/trap.ts'
import { secondInstance } from './second-instance/trap.ts'
import { staleRedirect } from './stale-redirect/trap.ts'
import { stampede } from './stampede/trap.ts'
import { walkableCounter } from './walkable-counter/trap.ts'
import { windowBurst } from './window-burst/trap.ts'

/** The five best-known traps come first. */
export const TRAPS: Trap<unknown>[] = [
  idCollision,
  staleRedirect,
  hotCounter,
  aliasRace,
  cleanup,
  cached301,
  secondInstance,
  stampede,
  clickFlush,
  clickLimit,
  fleetLimit,
  readThenWrite,
  incrExpiry,
  windowBurst,
  retriedCreate,
  walkableCounter,
  clockStep,
  doubleNotify,
  broadcastBacklog,
]
