import Database from 'better-sqlite3'
import pg from 'pg'
import { withRedisClient } from './fixture-stores.ts'

/** The stored columns that loading a fixture or migrating sets to the current time. */
const TIME_COLUMNS = ['written_at', 'applied_at']

const formatRow = (table, row) =>
  `${table} ${JSON.stringify(row, (name, value) => (TIME_COLUMNS.includes(name) ? undefined : value))}`

function readSqliteRows({ name }) {
  const db = new Database(name)
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all()
  const rows = [...tables, 'pragma_user_version'].flatMap((table) =>
    db
      .prepare(`SELECT * FROM ${table}`)
      .all()
      .map((row) => formatRow(table, row)),
  )
  db.close()
  return rows
}

export async function queryPostgres(url, sql, values) {
  const client = new pg.Client(url)
  await client.connect()
  return (await client.query(sql, values).finally(() => client.end())).rows
}

async function readPostgresRows({ serverUrl, name }) {
  const tables = await queryPostgres(
    serverUrl,
    `SELECT relname FROM pg_class
     WHERE relnamespace = $1::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition`,
    [name],
  )
  const selects = tables.map(
    ({ relname }) => `SELECT '${relname}' AS name, to_json(t) AS row FROM ${name}.${relname} AS t`,
  )
  const rows = await queryPostgres(serverUrl, selects.join(' UNION ALL '))
  return rows.map(({ name: table, row }) => formatRow(table, row))
}

const REDIS_READERS = {
  string: async (client, key) => [await client.get(key)],
  hash: async (client, key) => Object.entries(await client.hgetall(key)),
  set: (client, key) => client.smembers(key),
  zset: (client, key) => client.zrange(key, 0, -1),
  list: (client, key) => client.lrange(key, 0, -1),
  stream: (client, key) => client.xrange(key, '-', '+'),
}

/** Leaves out the keys with a TTL under a minute, which may expire during a test. */
function readRedisRows({ serverUrl, name: prefix }) {
  return withRedisClient(serverUrl, async (client) => {
    await client.ping()
    const masters = client.isCluster ? client.nodes('master') : [client]
    const keys = (await Promise.all(masters.map((master) => master.keys(`${prefix}*`)))).flat()
    const rows = keys.map(async (key) => {
      const ttlMs = await client.pttl(key)
      if (ttlMs !== -1 && ttlMs < 60_000) return []
      const items = await REDIS_READERS[await client.type(key)](client, key)
      return items.map((item) => formatRow(key.slice(key.indexOf('}') + 2), item))
    })
    return (await Promise.all(rows)).flat()
  })
}

const READERS = { sqlite: readSqliteRows, postgres: readPostgresRows, redis: readRedisRows }

/** Every row, or every item of every Redis key, as sorted lines of "NAME JSON". */
export async function readStoredRows(store) {
  return (await READERS[store.engine](store)).sort()
}
