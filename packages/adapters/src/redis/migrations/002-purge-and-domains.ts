import { ANNOUNCED_EVENTS, DOMAINS_SLOT, getAnnouncementSlot } from '../../common/format-1.ts'
import type { Connection } from '../connection.ts'
import { ALL_PARTITIONS } from '../keyspace.ts'
import { defineDurableScript } from '../script.ts'

const PAGE_SIZE = 1_000
/** The terms of the link index that together list every link once. */
const LIVE_TERM = 'a'
const DELETED_TERM = 'd'
const INDEX_TIME_LENGTH = 10

/** A slot is "EXPIRY=VALUE", and this one has no expiry. */
const SET_SLOT = defineDurableScript(`redis.call('SET', KEYS[1], '=' .. ARGV[1])`)

interface IndexedLink {
  key: string
  id: string
}

/** A member of the index is "term, time and id, key", separated by NUL. */
async function* scanIndex(
  redis: Connection,
  partition: number,
  term: string,
): AsyncGenerator<IndexedLink[]> {
  const index = redis.keys.getPartitionKey(partition, 'index')
  let min = `[${term}\0`
  for (;;) {
    const range = [min, `(${term}\x01`, 'LIMIT', 0, PAGE_SIZE]
    const members = await redis.call<string[]>('zrangebylex', [index, ...range])
    if (members.length === 0) return
    yield members.map((member) => {
      const [, timeAndId = '', key = ''] = member.split('\0')
      return { key, id: timeAndId.slice(INDEX_TIME_LENGTH) }
    })
    min = `(${members.at(-1)}`
  }
}

/** `links` are all in `partition`. Their announcement slots are in any partition. */
async function purgeLinks(
  redis: Connection,
  partition: number,
  links: IndexedLink[],
  months: string[],
): Promise<void> {
  const getKey = (name: string): string => redis.keys.getPartitionKey(partition, name)
  const linkKeys = links.map(({ key }) => key)
  // The field with a tab counts bots.
  await redis.call('hdel', [getKey('clicks'), ...linkKeys.flatMap((key) => [key, `${key}\t`])])
  for (const month of months) {
    await redis.unlink(linkKeys, (key) => getKey(`days:${month}:${key}`))
    await redis.call('srem', [getKey(`clicked:${month}`), ...linkKeys])
  }
  await redis.unlink(linkKeys, (key) => getKey(`uses:${key}`))
  const slots = links.flatMap(({ id }) =>
    ANNOUNCED_EVENTS.map((event) => getAnnouncementSlot(event, id)),
  )
  await redis.unlink(slots, (name) => redis.keys.getEntityKey('slot', name))
}

export async function upgradeToFormat2(redis: Connection): Promise<void> {
  const months = await redis.call<string[]>('smembers', [
    redis.keys.getPartitionKey(0, 'click-months'),
  ])
  const domains = new Set<string>()
  for (const partition of ALL_PARTITIONS) {
    // In this order, a link that a running instance deletes meanwhile is in at least one scan.
    for (const term of [LIVE_TERM, DELETED_TERM]) {
      for await (const links of scanIndex(redis, partition, term)) {
        for (const { key } of links) {
          // A key that starts with "?" has no code, and is not a link's.
          const separatorIndex = key.indexOf('?')
          if (separatorIndex > 0) domains.add(key.slice(separatorIndex + 1))
        }
        if (term === DELETED_TERM) await purgeLinks(redis, partition, links, months)
      }
    }
  }
  if (domains.size === 0) return
  const value = JSON.stringify([...domains].sort())
  await redis.run(SET_SLOT, [redis.keys.getEntityKey('slot', DOMAINS_SLOT)], [value])
}
