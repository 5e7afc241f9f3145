// Seeds and counts each design's table. The jobs themselves are in naive.ts and fixed.ts.

import type { LinkRecord } from '@surehop/core'
import type { Query } from '@surehop/testing/sql'
import type { TrapEnvironment } from '../../environment/environment.ts'
import type { DesignBuilder } from '../../trap.ts'
import {
  type CleanupDesign,
  EXPIRED_COUNT,
  getPostgresUrl,
  isLive,
  type JobOptions,
  LIVE_COUNT,
  runJob,
} from './job.ts'

const FAR_FUTURE = 9e12

/** Also creates a `visits` table, whose foreign key a DELETE must check for each row. */
export async function seedPlainTable(query: Query, linkCount: number): Promise<void> {
  await query('CREATE TABLE links (id INTEGER PRIMARY KEY, url TEXT, expires_at BIGINT)')
  await query('CREATE TABLE visits (link INTEGER PRIMARY KEY REFERENCES links ON DELETE CASCADE)')
  await query(`
    WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${linkCount})
    INSERT INTO links
    SELECT n, 'https://example.com/' || n, CASE WHEN n % ${(EXPIRED_COUNT + LIVE_COUNT) / LIVE_COUNT} = 0 THEN ${FAR_FUTURE} ELSE n END FROM numbers`)
}

async function seedSurehop(env: TrapEnvironment): Promise<void> {
  const store = await env.getStore()
  function createRecord(index: number): LinkRecord {
    const key = String(index).padStart(6, '0')
    const expiresAt = isLive(index) ? FAR_FUTURE : index
    return {
      key,
      id: key,
      version: 1,
      owner: 'o',
      url: 'https://example.com/',
      createdAt: index,
      expiresAt,
      ignoresCase: false,
      deleted: false,
      settings: {},
    }
  }
  for (let startIndex = 0; startIndex < EXPIRED_COUNT + LIVE_COUNT; startIndex += 30_000) {
    const batches = [0, 15_000].map((offset) =>
      Array.from({ length: 15_000 }, (_, i) => createRecord(startIndex + offset + i)),
    )
    await Promise.all(batches.map((batch) => store.insert(batch)))
  }
}

function createCleanupBuilder(
  job: JobOptions['job'],
  seedLinks: (env: TrapEnvironment) => Promise<void>,
): DesignBuilder<CleanupDesign> {
  return async (env) => () => ({
    seedLinks: () => seedLinks(env),
    async countLinks() {
      const [row] = await env.sql.query(`
        SELECT count(*) FILTER (WHERE expires_at < ${FAR_FUTURE}) AS expired,
               count(*) FILTER (WHERE expires_at = ${FAR_FUTURE}) AS live FROM links`)
      return { expired: Number(row?.expired), live: Number(row?.live) }
    },
    runJob: (limit) => runJob({ ...limit, job, url: env.database.url, name: env.database.name }),
    postgresUrl: getPostgresUrl(env.database.url),
  })
}

export const buildNaive: DesignBuilder<CleanupDesign> = createCleanupBuilder('naive', (env) =>
  seedPlainTable(env.sql.query, EXPIRED_COUNT + LIVE_COUNT),
)
export const buildFixed: DesignBuilder<CleanupDesign> = createCleanupBuilder('fixed', seedSurehop)
