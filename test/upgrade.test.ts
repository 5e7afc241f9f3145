// Opens what commit 844aca9 stored, through the public API only. See upgrade/write-fixtures.ts.

import { redisClickStream } from '@surehop/adapters/redis'
import * as surehop from '@surehop/core'
import { openByUrl } from '@surehop/testing/databases'
import { describe, expect, test } from 'vitest'
import { createCli } from '#support/cli'
import { createTestStore, describeEachDatabase, REDIS } from '#support/servers'
import { getFixturePath, loadRedis, readExpected } from './upgrade/dumps.ts'
import { describeEachFixture, withRedisClient } from './upgrade/fixture-stores.ts'
import {
  ADDITIONAL_DOMAIN,
  BASE_URL,
  getUrl,
  openInstance,
  REMOVED_DOMAIN,
} from './upgrade/instance.ts'
import {
  aggregateClicks,
  drainClickStream,
  observeData,
  observeIdempotency,
  observeNotifications,
} from './upgrade/observations.ts'

const createTarget = ({ url }) => ({ surehop, openStore: () => openByUrl(url) })

/** `toMatchObject` accepts fields that were added since, but no missing or extra array item. */
async function expectRecordedData(target, expected) {
  const { links, keys, preferences, redirects, generators } = expected
  const actual = await observeData(target, expected.secrets)
  expect(actual).toMatchObject({ links, keys, redirects, generators })
  expect(actual.preferences).toEqual(preferences)
  // 100 clicks were aggregated, 5 were in an unfinished round, and 9 were in the stream, of which
  // the store already had 7.
  expect(actual.links.stats).toMatchObject({ promo: { clicks: 105 }, 'status-301': { clicks: 9 } })
  return actual
}

describeEachFixture((engine, loadStore) => {
  const expected = readExpected(engine)

  test.skipIf(!REDIS)('every value is kept, and pending clicks count once', async () => {
    const { name: prefix } = createTestStore(REDIS)
    await withRedisClient(REDIS, (client) =>
      loadRedis(client, prefix, `${engine}.click-stream.jsonl`),
    )
    const target = {
      ...createTarget(await loadStore()),
      openClickStream: (sink) => redisClickStream(REDIS, sink, { prefix }),
    }
    await drainClickStream(target)
    await aggregateClicks(target)
    const { generators } = await expectRecordedData(target, expected)

    expect(expected.poolCodes.split(' ')).toEqual(
      expect.arrayContaining(generators.pool.randomCodes),
    )
    const lastSnowflake = expected.links.list.find(({ owner }) => owner === 'snowflake').code
    const { decodeBig } = surehop.base62
    expect(decodeBig(generators.snowflake.randomCodes[0])).toBeGreaterThan(decodeBig(lastSnowflake))
  })

  test('queued jobs, a broadcast and outbox entries are delivered once', async () => {
    const actual = await observeNotifications(createTarget(await loadStore()))
    expect(actual).toMatchObject(expected.notifications)
    expect(actual.messages.map(({ recipient, type }) => `${recipient} ${type}`).sort()).toEqual([
      'ada order.recalled',
      'ada order.shipped',
      'bob link.deleted',
      'bob link.updated',
      'bob order.recalled',
      'bob order.shipped',
    ])
  })

  test('idempotency keys keep their links', async () => {
    expect(await observeIdempotency(createTarget(await loadStore()))).toMatchObject(
      expected.idempotency,
    )
  })

  test('a removed domain serves its own links once it is configured again', async () => {
    const target = createTarget(await loadStore())
    await using instance = await openInstance(target, { domains: [REMOVED_DOMAIN] })
    expect(await instance.links.resolve('promo', { host: REMOVED_DOMAIN })).toEqual({
      status: 'active',
      url: getUrl('eve/promo'),
    })
  })
})

describe('the JSON Lines backup', () => {
  describeEachDatabase((createStore) => {
    test('is restored with every value', async () => {
      const store = createStore()
      const runCommand = createCli({
        SUREHOP_STORE: store.url,
        SUREHOP_BASE_URL: BASE_URL,
        SUREHOP_DOMAINS: ADDITIONAL_DOMAIN,
      })
      expect(await runCommand('import', getFixturePath('backup.jsonl'))).toMatchObject({ code: 0 })
      await expectRecordedData(createTarget(store), readExpected('sqlite'))
    })
  })
})
