// Wrappers around the real databases that record each call in the trace and await the race's gates.

import type { Cache, Store } from '@surehop/core'
import type { Query, SqlClient } from '@surehop/testing/sql'
import type { Gate } from '../gate.ts'
import { abbreviateUrl } from '../race/context.ts'
import type { Trace } from '../race/trace.ts'
import type { KeyValueClient } from './key-value-client.ts'

export function instrumentSql(sql: SqlClient, trace: Trace): SqlClient {
  const instrumentCall =
    (query: Query): Query =>
    async (text, ...values) => {
      const statement = text
        .replace(/\s+/g, ' ')
        .replace(/\$(\d)/g, (_, n) => abbreviateUrl(JSON.stringify(values[n - 1])))
      const rows = await query(text, ...values).catch((error: Error) => {
        trace.record('call', `${statement} → ${error.message}`)
        throw error
      })
      const firstRow = abbreviateUrl(Object.values(rows[0] ?? { none: 'no row' }).join(', '))
      trace.record(
        'call',
        /^SELECT|RETURNING/.test(statement) ? `${statement} → ${firstRow}` : statement,
      )
      return rows
    }
  return {
    ...sql,
    query: instrumentCall(sql.query),
    withTransaction: (callback) => sql.withTransaction((query) => callback(instrumentCall(query))),
  }
}

export function instrumentKeyValueClient(client: KeyValueClient, trace: Trace): KeyValueClient {
  function instrumentCall<Args extends unknown[], Reply>(
    name: string,
    call: (...args: Args) => Promise<Reply>,
  ): typeof call {
    return async (...args) => {
      const reply = await call.apply(client, args)
      const replyText =
        name === 'GET' || name === 'INCR' ? ` → ${abbreviateUrl(String(reply ?? 'nothing'))}` : ''
      trace.record('call', `${name} ${abbreviateUrl(args.join(' '))}${replyText}`)
      return reply
    }
  }
  const { get, set, del, incr, pexpire } = client
  return {
    get: instrumentCall('GET', get),
    set: instrumentCall('SET', set),
    del: instrumentCall('DEL', del),
    incr: instrumentCall('INCR', incr),
    pexpire: instrumentCall('PEXPIRE', pexpire),
  }
}

/** Traces calls to Surehop's shared cache, whose values are `[log position, link]`. */
export function instrumentCache(cache: Cache, trace: Trace): Cache {
  function describeEntry(value: string | undefined): string {
    if (value === undefined) return 'nothing'
    const [position, link] = JSON.parse(value)
    return `${abbreviateUrl(link.url)} as of log position ${String(position).split('.')[0]}`
  }
  return {
    async get(keys) {
      const values = await cache.get(keys)
      trace.record('call', `GET ${keys[0]} → ${describeEntry(values[0])}`)
      return values
    },
    set(entries, ttlMs) {
      trace.record('call', `SET ${entries[0]?.key} ${describeEntry(entries[0]?.value)}`)
      return cache.set(entries, ttlMs)
    },
    delete(keys) {
      trace.record('call', `DEL ${keys[0]}`)
      return cache.delete(keys)
    },
  }
}

/** Traces calls to Surehop's store, and awaits the same gates as the naive designs. */
export function instrumentStore(store: Store, trace: Trace, gate: Gate): Store {
  const { clicks, uses, limits, slots, ranges } = store as Required<Store>

  function instrumentCall<Args extends unknown[], Reply>(
    step: string,
    call: (...args: Args) => Promise<Reply>,
    describe: (reply: Reply, ...args: Args) => string,
  ): typeof call {
    return async (...args) => {
      await gate(`before ${step}`)
      const reply = await call(...args)
      trace.record('call', describe(reply, ...args))
      await gate(`after ${step}`)
      return reply
    }
  }

  return {
    ...store,
    // Several servers share this store, so only the environment closes it.
    close: async () => {},
    get: instrumentCall(
      'read',
      store.get,
      ([link], [key]) => `read ${key} → ${link ? abbreviateUrl(link.url) : 'no row'}`,
    ),
    insert: instrumentCall(
      'write',
      store.insert,
      ([inserted], [link]) => `insert ${link?.key} if absent → ${inserted ? 'stored' : 'taken'}`,
    ),
    update: instrumentCall(
      'write',
      store.update,
      (_, [link]) => `update ${link?.key} and append it to the change log`,
    ),
    uses: {
      ...uses,
      take: instrumentCall(
        'write',
        uses.take,
        ([usedCount], [claim]) =>
          `consume one of ${claim?.limit} clicks → ${usedCount} were already used`,
      ),
    },
    limits: {
      consume: instrumentCall(
        'write',
        limits.consume,
        ([first]) => `check and increment atomically → ${first?.allowed ? 'allowed' : 'rejected'}`,
      ),
    },
    clicks: {
      ...clicks,
      write: instrumentCall(
        'count',
        clicks.write,
        (_, batch) => `add click batch ${batch.sequence}, unless it is stored`,
      ),
    },
    slots: {
      swap: instrumentCall('reserve', slots.swap, ([slot]) =>
        slot?.swapped
          ? 'reserve → acquired'
          : `look for a reservation → ${slot?.value ? 'found' : 'none'}`,
      ),
    },
    ranges: {
      reserve: instrumentCall(
        'reserve',
        ranges.reserve,
        (first, _, count) => `advance the counter by ${count} → previous value ${first}`,
      ),
    },
  }
}
