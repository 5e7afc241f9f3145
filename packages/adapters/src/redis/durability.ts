import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Redis } from 'ioredis'
import type { Connection } from './connection.ts'
import { getAddress } from './route.ts'

const DURABLE_SETTINGS = {
  appendonly: 'yes',
  appendfsync: 'always',
  'maxmemory-policy': 'noeviction',
}

const AT_RISK = { store: 'links', 'job queue': 'notifications' }

type Role = keyof typeof AT_RISK

function createIncompatibleError(reason: string, role: Role): SurehopError {
  const hint = `To accept the risk of losing ${AT_RISK[role]}, add durability=unchecked to its URL.`
  return new SurehopError('store-incompatible', `${reason} ${hint}`)
}

async function getSetting(master: Redis, name: string, role: Role): Promise<unknown> {
  try {
    return Object.values((await master.call('config', 'GET', name)) as object).at(-1)
  } catch (error) {
    if (Object(error).name !== 'ReplyError') {
      throw new Error(`${getAddress(master)} is not responding.`)
    }
    const reason = `Cannot read the durability settings of Redis (${getRootMessage(error)}).`
    throw createIncompatibleError(reason, role)
  }
}

/** By default Redis acknowledges writes that a crash then loses (G2). */
export async function checkDurability(redis: Connection, role: Role): Promise<void> {
  await redis.queryMasters(async (master) => {
    const missingSettings: string[] = []
    for (const [name, expected] of Object.entries(DURABLE_SETTINGS)) {
      if ((await getSetting(master, name, role)) !== expected)
        missingSettings.push(`"${name} ${expected}"`)
    }
    if (missingSettings.length === 0) return
    const server = redis.clustered ? `the Redis at ${getAddress(master)}` : 'Redis'
    throw createIncompatibleError(
      `As a ${role}, ${server} needs ${missingSettings.join(' and ')}.`,
      role,
    )
  })
}
