import { counterCodes } from '@surehop/core'
import {
  aliasRace,
  type Design,
  idCollision,
  openEnvironment,
  type TrapEnvironment,
  toDesign,
  type Variant,
} from '@surehop/traps'
import { getDestination } from '../destinations.ts'
import { createInProcessRound } from '../load/in-process.ts'
import type { Contender, RunningContender, Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import type { Database } from '../setup/servers.ts'

type RaceFactory = (server: Pick<Design, 'create' | 'visit'>) => RunningContender

const CALLER_COUNT = 50
const VERIFIED_CODE_COUNT = 200

/** Checks that the last `VERIFIED_CODE_COUNT` codes redirect to their first recipient's URL. */
async function checkDestinations(
  visit: Design['visit'],
  linkIndexByCode: Map<string, number>,
): Promise<string[]> {
  const sampledLinks = [...linkIndexByCode].slice(-VERIFIED_CODE_COUNT)
  const responses = await Promise.all(sampledLinks.map(([code]) => visit(code)))
  const lostCount = sampledLinks.filter(
    ([, linkIndex], i) => responses[i]?.url !== getDestination(linkIndex),
  ).length
  return lostCount > 0
    ? [`${lostCount} of ${sampledLinks.length} codes redirect to another caller's URL`]
    : []
}

/** A result is wrong if it is an error, or a code that another caller already received. */
const createCodeRace: RaceFactory = ({ create, visit }) => {
  const linkIndexByCode = new Map<string, number>()
  return {
    runRound: createInProcessRound<string | undefined>(CALLER_COUNT, {
      call: (index) => create(getDestination(index)).catch(() => undefined),
      isCorrect(code, index) {
        if (code === undefined || linkIndexByCode.has(code)) return false
        linkIndexByCode.set(code, index)
        return true
      },
    }),
    verifyState: () => checkDestinations(visit, linkIndexByCode),
  }
}

/** Each 50 consecutive calls claim one alias. Every success after the first is a wrong result. */
const createAliasRace: RaceFactory = ({ create, visit }) => {
  const linkIndexByCode = new Map<string, number>()
  const requestedAliases = new Set<string>()
  return {
    runRound: createInProcessRound<string | undefined>(CALLER_COUNT, {
      call(index) {
        const alias = `sale-${Math.floor(index / CALLER_COUNT)}`
        requestedAliases.add(alias)
        return create(getDestination(index), { alias })
      },
      isCorrect(alias, index) {
        if (alias === undefined) return true
        if (linkIndexByCode.has(alias)) return false
        linkIndexByCode.set(alias, index)
        return true
      },
    }),
    async verifyState() {
      const unassignedCount = requestedAliases.size - linkIndexByCode.size
      return unassignedCount > 0
        ? [`${unassignedCount} aliases had no successful claim`]
        : checkDestinations(visit, linkIndexByCode)
    },
  }
}

/** The lesson's table has no index, so MAX(id) would otherwise be measured as a table scan. */
async function createIdIndex({ sql }: TrapEnvironment): Promise<void> {
  await sql.query('CREATE INDEX links_by_id ON links (id)')
}

/** The lesson reserves one id at a time. Surehop's `counter` reserves them in blocks by default. */
const BLOCK_SEQUENCE_VARIANT: Variant = {
  name: 'sequence, in blocks',
  kind: 'fixed',
  build: async (env) => async () =>
    toDesign(await env.createShortener({ codes: counterCodes({ store: await env.getStore() }) })),
}

function createRaceContender(
  variant: Variant,
  createRace: RaceFactory,
  { name, server }: Database,
): Contender {
  const isNaive = variant.kind !== 'fixed'
  return {
    name: variant.name,
    kind: isNaive ? 'naive' : 'surehop',
    async start(defer) {
      const env = await openEnvironment({ name, sql: server, redis: undefined })
      defer(env.close)
      const startServer = await variant.build(env)
      if (isNaive && createRace === createCodeRace) await createIdIndex(env)
      const { runRound, verifyState } = createRace((await startServer()) as Design)
      return isNaive ? { runRound } : { runRound, verifyState }
    },
  }
}

export function createRaceScenarios({ servers, scale }: BenchContext): Scenario[] {
  const database = servers.postgres ?? servers.sqlite
  const common = { schedule: scale.httpSchedule, runsByDefault: true }
  return [
    {
      ...common,
      name: 'race-id',
      title: `The next code by MAX+1 or from a sequence: 50 callers on ${database.name}, with no gates`,
      contenders: [...idCollision.variants, BLOCK_SEQUENCE_VARIANT].map((variant) =>
        createRaceContender(variant, createCodeRace, database),
      ),
    },
    {
      ...common,
      name: 'race-alias',
      title: `Claiming an alias, 50 callers for each, on ${database.name}, with no gates`,
      contenders: aliasRace.variants.map((variant) =>
        createRaceContender(variant, createAliasRace, database),
      ),
    },
  ]
}
