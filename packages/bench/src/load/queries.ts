import type { LinkPage, Stats } from '@surehop/core'
import { getDestination } from '../destinations.ts'
import type { TargetServer } from '../target-server.ts'
import type { Workload } from './http-load.ts'
import { RequestBuilder } from './requests.ts'
import { createUniformDistribution } from './traffic.ts'
import type { WorkloadFactory } from './workloads.ts'

/** Creates a workload of API GET requests, each checked by its parsed response body. */
function createQueryWorkload<Body>(
  server: TargetServer,
  getPath: (index: number) => string,
  isCorrect: (body: Body, index: number) => boolean,
): Workload {
  const requests = new RequestBuilder(server)
  return {
    buildRequest: (index) => requests.buildGet(getPath(index)),
    isCorrect: (index, { status, body }) => status === 200 && isCorrect(JSON.parse(body), index),
  }
}

/** Follows the cursor from each page to the next, and starts again after the last. */
export function createPagingWorkload(pageSize: number): WorkloadFactory {
  return (server) => {
    let cursor = ''
    let previousCreatedAt = Infinity
    let listedCount = 0
    const getPath = (): string => `/links?limit=${pageSize}&cursor=${encodeURIComponent(cursor)}`
    return createQueryWorkload<LinkPage>(server, getPath, ({ items, nextCursor }) => {
      const times = items.map((link) => Date.parse(link.createdAt))
      const isOrdered = times.every((time, i) => time <= (times[i - 1] ?? previousCreatedAt))
      const cursorAdvanced = nextCursor !== cursor
      listedCount += items.length
      const isCountConsistent = nextCursor
        ? listedCount < server.codes.length
        : listedCount === server.codes.length
      cursor = nextCursor ?? ''
      previousCreatedAt = nextCursor ? (times.at(-1) as number) : Infinity
      if (!nextCursor) listedCount = 0
      // Hundreds of links share a millisecond, so their order alone would pass a repeated page.
      return isOrdered && cursorAdvanced && isCountConsistent && items.length === pageSize
    })
  }
}

/** Only one link matches, so each search scans all links. */
export const createSearchWorkload: WorkloadFactory = (server) => {
  const pickLink = createUniformDistribution(server.codes.length)
  return createQueryWorkload<LinkPage>(
    server,
    (index) => `/links?q=${encodeURIComponent(`/ARTICLES/${pickLink(index)}/`)}`,
    ({ items }, index) => items.length === 1 && items[0]?.url === getDestination(pickLink(index)),
  )
}

/**
 * Requests the statistics of the first link, and expects `dailyClicks` on each of `dayCount` days.
 */
export function createStatsWorkload(dayCount: number, dailyClicks: number): WorkloadFactory {
  return (server) =>
    createQueryWorkload<Stats>(
      server,
      () => `/links/${server.codes[0]}/stats`,
      ({ days }) => days.length === dayCount && days.every(({ clicks }) => clicks === dailyClicks),
    )
}
