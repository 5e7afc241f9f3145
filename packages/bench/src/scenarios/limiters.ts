import { redisLimits } from '@surehop/adapters/redis'
import {
  createRateLimiter,
  type Decision,
  type LimitStore,
  type RateLimiter,
  type Store,
} from '@surehop/core'
import { ALGORITHM_NAMES } from '@surehop/core/storage/limit-store.ts'
import { Redis } from 'ioredis'
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from 'rate-limiter-flexible'
import type { Defer } from '../cleanup.ts'
import { createInProcessRound } from '../load/in-process.ts'
import { type Contender, createConcurrencyVariants, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { type LibraryStore, listLibraryStores } from '../setup/library-stores.ts'
import { createScopedDatabase } from '../setup/temporary.ts'

/** A store for the state of rate limits. */
interface LimiterBackend {
  /** `id` is part of the scenario's name, and `label` part of its title. */
  id: string
  label: string
  isCustom?: boolean
  open(defer: Defer): Promise<LimitStore | Store | undefined>
  createFlexibleLimiter?(defer: Defer): RateLimiterAbstract
}

const KEYS = Array.from({ length: 10_000 }, (_, key) => `user${key}`)
const getKey = (index: number): string => KEYS[index % KEYS.length] as string
/** High enough that nothing is rejected, which rate-limiter-flexible would report by throwing. */
const RATE = { limit: 10_000, windowMs: 1_000 }
const FLEXIBLE_RATE = { points: RATE.limit, duration: RATE.windowMs / 1_000 }

const MEMORY_BACKEND: LimiterBackend = {
  id: 'memory',
  label: 'memory',
  open: async () => undefined,
  createFlexibleLimiter: () => new RateLimiterMemory(FLEXIBLE_RATE),
}

function createRedisBackend(url: string): LimiterBackend {
  return {
    id: 'redis',
    label: 'Redis',
    async open(defer) {
      const limits = await redisLimits(url, { prefix: createScopedDatabase(defer, url).name })
      defer(limits.close)
      return limits
    },
    createFlexibleLimiter(defer) {
      const keyPrefix = createScopedDatabase(defer, url).name
      const storeClient = new Redis(url)
      defer(() => storeClient.disconnect())
      return new RateLimiterRedis({ ...FLEXIBLE_RATE, storeClient, keyPrefix })
    },
  }
}

function createStoreBackend({ name, isCustom, open }: LibraryStore): LimiterBackend {
  return {
    id: isCustom ? 'own' : name.toLowerCase(),
    label: isCustom ? 'your store' : name,
    isCustom,
    open: async (defer) => (await open({ linkCount: 0, addsLinks: true }, defer)).store,
  }
}

/** Guards against a limiter that allows everything: three full limits exceed any one window. */
async function checkLimitEnforced(consumeWholeLimit: () => Promise<boolean>): Promise<string[]> {
  const allowed = await Promise.all([consumeWholeLimit(), consumeWholeLimit(), consumeWholeLimit()])
  return allowed.includes(false) ? [] : ['It allowed three times its limit at once']
}

function createFlexibleContender(
  open: (defer: Defer) => RateLimiterAbstract,
  callerCount: number,
): Contender {
  return {
    name: 'rate-limiter-flexible, fixed window',
    kind: 'baseline',
    async start(defer) {
      const limiter = open(defer)
      const consumeWholeLimit = (): Promise<boolean> =>
        limiter.consume('burst-client', RATE.limit).then(
          () => true,
          () => false,
        )
      return {
        runRound: createInProcessRound(callerCount, {
          call: (index) => limiter.consume(getKey(index)),
          isCorrect: ({ remainingPoints }) => remainingPoints > 0,
        }),
        verifyState: () => checkLimitEnforced(consumeWholeLimit),
      }
    },
  }
}

function createSurehopContenders(backend: LimiterBackend, callerCount: number): Contender[] {
  return ALGORITHM_NAMES.map((algorithm) => ({
    name: algorithm,
    isCustom: backend.isCustom,
    async start(defer) {
      const store = await backend.open(defer)
      // Failing closed, so that an outage shows as wrong results and not as speed.
      const limiter = createRateLimiter({ store, algorithm, rate: RATE, outage: 'closed' })
      const consumeWholeLimit = async (): Promise<boolean> =>
        (await limiter.consume('burst-client', RATE.limit)).allowed
      return {
        runRound: createInProcessRound<Decision>(callerCount, {
          call: (index) => limiter.consume(getKey(index)),
          isCorrect: ({ allowed }) => allowed,
        }),
        verifyState: () => checkLimitEnforced(consumeWholeLimit),
      }
    },
  }))
}

/** The custom limiter's rate is unknown, so any boolean decision is accepted. */
function createCustomContenders(
  { customAdapters }: BenchContext,
  callerCount: number,
): Contender[] {
  if (!customAdapters?.has('limiter')) return []
  const start: Contender['start'] = async (defer) => {
    const limiter = (await customAdapters.load(defer)).limiter as RateLimiter
    return {
      runRound: createInProcessRound<Decision>(callerCount, {
        call: (index) => limiter.consume(getKey(index)),
        isCorrect: (decision) => typeof decision?.allowed === 'boolean',
      }),
    }
  }
  return [{ name: 'Your limiter, decisions unchecked', isCustom: true, start }]
}

export function createLimiterScenarios(context: BenchContext): Scenario[] {
  const { cacheRedisUrl } = context.servers
  const stores = listLibraryStores(context).filter(
    ({ name, isCustom }) =>
      name === 'SQLite' ||
      name === 'Postgres' ||
      (isCustom && context.customAdapters?.storeSupportsLimits),
  )
  const backends = [
    MEMORY_BACKEND,
    ...(cacheRedisUrl ? [createRedisBackend(cacheRedisUrl)] : []),
    ...stores.map(createStoreBackend),
  ]
  return backends.flatMap((backend) =>
    createConcurrencyVariants((callerCount, callersLabel) => ({
      name: `limit-${backend.id}-${callerCount}`,
      title: `Rate limits in ${backend.label}: ${callersLabel}, 10,000 keys`,
      schedule: context.scale.inProcessSchedule,
      runsByDefault:
        callerCount > 1 && (backend.isCustom || backend.createFlexibleLimiter !== undefined),
      contenders: [
        ...(backend.createFlexibleLimiter
          ? [createFlexibleContender(backend.createFlexibleLimiter, callerCount)]
          : []),
        ...createSurehopContenders(backend, callerCount),
        ...(backend === MEMORY_BACKEND ? createCustomContenders(context, callerCount) : []),
      ],
    })),
  )
}
