import { startPostgres } from '@surehop/testing/databases'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { closeAfterTest, createTestStore, describeWith, POSTGRES } from '#support/servers'
import { OLD_URL } from '#support/shortener'
import { postgresStore } from './index.ts'

const LINKS = 20_000

function createLink(number) {
  return {
    key: `key${number}`,
    id: `id${number}`,
    version: 1,
    owner: `owner${number % 4}`,
    url: OLD_URL,
    createdAt: number,
    expiresAt: number,
    ignoresCase: false,
    deleted: false,
    settings: number % 5 === 0 ? { tags: ['fifth'] } : {},
  }
}

const flattenPlan = (plan) => [plan, ...(plan.Plans ?? []).flatMap(flattenPlan)]

/** A store whose `explain` gives the steps that Postgres really ran for a call, inside functions too. */
async function createExplainedStore() {
  const server = await closeAfterTest(startPostgres(['shared_preload_libraries=auto_explain']))
  const pool = new pg.Pool({ connectionString: server.url, max: 1 }).on('error', () => {})
  onTestFinished(() => pool.end())
  const notices = []
  pool.on('connect', (client) => client.on('notice', ({ message }) => notices.push(message)))
  const store = await postgresStore(pool)
  await pool.query(`
    SET auto_explain.log_analyze = on; SET auto_explain.log_nested_statements = on;
    SET auto_explain.log_format = json; SET auto_explain.log_level = notice`)

  async function explain(call) {
    await pool.query('SET auto_explain.log_min_duration = 0')
    notices.length = 0
    await call()
    await pool.query('RESET auto_explain.log_min_duration')
    const plans = notices.map((text) => JSON.parse(text.slice(text.indexOf('{'))).Plan)
    return plans.flatMap(flattenPlan).filter((step) => step['Actual Loops'] > 0)
  }
  async function fill(from, to) {
    const links = Array.from({ length: to - from }, (_, i) => createLink(from + i))
    await store.insert(links)
    await store.clicks.raise(links.map(({ key }) => ({ key, clicks: 1, botClicks: 0 })))
  }
  /** As autovacuum does it, which leaves out the partitioned tables themselves. */
  async function analyze() {
    const { rows } = await pool.query(`SELECT oid::regclass::text AS name FROM pg_class
      WHERE relkind = 'r' AND relnamespace = 'surehop'::regnamespace`)
    await pool.query(`ANALYZE ${rows.map(({ name }) => name)}`)
  }
  return { store, pool, explain, fill, analyze }
}

/** How often each partition of `table` was probed by its index. Any other way to read one fails. */
function countProbes(steps, table) {
  const reads = steps.filter((step) => step['Relation Name']?.startsWith(`${table}_`))
  expect(reads.filter((step) => step['Node Type'] === 'Seq Scan')).toEqual([])
  return Object.fromEntries(reads.map((step) => [step['Relation Name'], step['Actual Loops']]))
}

describeWith('postgres')('by EXPLAIN', () => {
  test("a lookup probes only its keys' partitions, and no page sorts the table", async () => {
    const { store, pool, explain, fill, analyze } = await createExplainedStore()
    const lookups = { links: store.get, click_totals: store.clicks.totals }
    // The lookups get their plans while a scan would be cheapest.
    await fill(0, 50)
    await analyze()
    for (const lookUp of Object.values(lookups)) await lookUp(['key0'])
    await fill(50, LINKS)

    for (const [table, lookUp] of Object.entries(lookups)) {
      for (const count of [1, 3, 50]) {
        const keys = Array.from({ length: count }, (_, i) => `key${i * 7}`)
        const { rows } = await pool.query(
          `SELECT relname, count(*)::int FROM surehop.${table} AS stored
           JOIN pg_class ON oid = stored.tableoid WHERE key = ANY ($1) GROUP BY 1`,
          [keys],
        )
        const expectedProbes = Object.fromEntries(rows.map((row) => [row.relname, row.count]))
        expect(countProbes(await explain(() => lookUp(keys)), table)).toEqual(expectedProbes)
      }
    }

    await analyze()
    for (const count of [1, 500]) {
      const edits = Array.from({ length: count }, (_, i) => ({
        ...createLink(count + i),
        version: 2,
      }))
      const probes = Object.values(countProbes(await explain(() => store.update(edits)), 'links'))
      expect(probes.reduce((sum, loops) => sum + loops)).toBe(count)
    }

    const { listing } = store
    const after = createLink(LINKS / 2)
    for (const page of [
      () => listing.list({ limit: 20 }),
      () => listing.list({ limit: 20, owner: 'owner1', after }),
      () => listing.list({ limit: 20, owner: 'owner1', tag: 'fifth' }),
      () => listing.expiring({ limit: 20, until: LINKS, after }),
      () => listing.everything(after, 20),
    ]) {
      const steps = await explain(async () => expect(await page()).toHaveLength(20))
      expect(steps.filter((step) => step['Node Type'].includes('Sort'))).toEqual([])
      expect(Math.max(...steps.map((step) => step['Actual Rows']))).toBeLessThan(100)
    }
  })
})

describe.skipIf(!POSTGRES)('options', () => {
  test('the number of partitions is fixed when the schema is created', async () => {
    const { url } = createTestStore(POSTGRES)
    await closeAfterTest(postgresStore(`${url}&partitions=3`))
    await closeAfterTest(postgresStore(url))
    await closeAfterTest(postgresStore(url, { partitions: 3, migrate: false }))
    await expect(postgresStore(url, { partitions: 4 })).rejects.toThrow('has 3, not 4')
  })

  test.each([
    ['partitions=0', 'partitions: must be a whole number from 1 to 256'],
    ['partitions=many', 'partitions: must be a whole number from 1 to 256'],
    ['partition=4', 'Did you mean "partitions"?'],
    ['shcema=links', 'Did you mean "schema"?'],
    ['Migrations=false', 'Did you mean "migrate"?'],
    ['replica=other', 'SUREHOP_REPLICAS'],
  ])('%s in the URL is rejected', async (parameter, message) => {
    await expect(postgresStore(`${createTestStore(POSTGRES).url}&${parameter}`)).rejects.toThrow(
      message,
    )
  })

  test("pg's parameters and other programs' are ignored", async () => {
    const others = 'application_name=a&options=-cjit%3Doff&replication=false&pgbouncer=true'
    await closeAfterTest(postgresStore(`${createTestStore(POSTGRES).url}&${others}`))
  })

  test('a replica that is not a Postgres URL, or names another schema, is rejected', async () => {
    const { url } = createTestStore(POSTGRES)
    await expect(postgresStore(url, { replicas: url })).rejects.toThrow('replicas: must be a list')
    const replicas = [createTestStore(POSTGRES).url]
    await expect(postgresStore(url, { replicas })).rejects.toThrow('names the schema')
  })
})
