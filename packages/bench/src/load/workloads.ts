import { base62 } from '@surehop/core'
import { getDestination } from '../destinations.ts'
import type { ResponseLog, TargetServer } from '../target-server.ts'
import type { HttpResponse, Workload } from './http-load.ts'
import { RequestBuilder } from './requests.ts'
import type { LinkDistribution } from './traffic.ts'

/** The workload records responses in `responseLog`, for comparison with the stored state. */
export type WorkloadFactory = (server: TargetServer, responseLog: ResponseLog) => Workload

function getLocation({ headers }: HttpResponse): string | undefined {
  for (let index = 0; index < headers.length; index += 2) {
    if (headers[index] === 'Location' || headers[index]?.toLowerCase() === 'location') {
      return headers[index + 1]
    }
  }
  return undefined
}

/** If `server` has a `constantResponse`, expects that response to every request of `workload`. */
function withConstantResponseCheck(server: TargetServer, workload: Workload): Workload {
  const { constantResponse } = server
  if (!constantResponse) return workload
  return {
    ...workload,
    isCorrect: (_, response) =>
      response.status === constantResponse.status && getLocation(response) === constantResponse.url,
  }
}

/** The warm-up first visits each of the first `warmUpLinkCount` links once, to fill the cache. */
export function createRedirectWorkload(
  createDistribution: (linkCount: number) => LinkDistribution,
  warmUpLinkCount = Infinity,
): WorkloadFactory {
  return (server, responseLog) => {
    const { codes } = server
    const requests = new RequestBuilder(server)
    const warmUpRequests =
      server.constantResponse || server.isCacheWarm ? 0 : Math.min(warmUpLinkCount, codes.length)
    const pickByDistribution = createDistribution(codes.length)
    const pickLink: LinkDistribution = (index) =>
      index < warmUpRequests ? index : pickByDistribution(index)
    return withConstantResponseCheck(server, {
      warmUpRequests,
      buildRequest: (index) => requests.buildVisit(codes[pickLink(index)] as string, index),
      isCorrect(index, response) {
        responseLog.redirectCount++
        return response.status === 302 && getLocation(response) === getDestination(pickLink(index))
      },
    })
  }
}

/** Eight characters in mixed case, like a generated code but one longer, so that none exists. */
export const createUnknownCodeWorkload: WorkloadFactory = (server) => {
  const requests = new RequestBuilder(server)
  return withConstantResponseCheck(server, {
    buildRequest: (index) =>
      requests.buildVisit(`Zq${base62.encode((index * 7_919) % 62 ** 6, 6)}`, index),
    isCorrect: (_, { status }) => status === 404,
  })
}

const CREATED_LINK_PATTERN = /"code":"([^"]+)".*?"url":"([^"]+)"/g

/** Creates `linksPerRequest` links in each request. The response must list them in order. */
export function createShortenWorkload(linksPerRequest = 1): WorkloadFactory {
  return (server, responseLog) => {
    const requests = new RequestBuilder(server)
    const toLinkJson = (index: number): string => `{"url":"${getDestination(index)}"}`
    const getLinkIndexes = (requestIndex: number): number[] =>
      Array.from({ length: linksPerRequest }, (_, i) => requestIndex * linksPerRequest + i)
    return withConstantResponseCheck(server, {
      buildRequest: (index) =>
        linksPerRequest === 1
          ? requests.buildPost('/links', toLinkJson(index))
          : requests.buildPost(
              '/links/bulk',
              `{"links":[${getLinkIndexes(index).map(toLinkJson).join()}]}`,
            ),
      isCorrect(index, { status, body }) {
        let matchCount = 0
        for (
          let match = CREATED_LINK_PATTERN.exec(body);
          match;
          match = CREATED_LINK_PATTERN.exec(body)
        ) {
          const linkIndex = index * linksPerRequest + matchCount
          if (match[2] !== getDestination(linkIndex)) continue
          // Copies the code, because a V8 string slice would retain the whole response body.
          responseLog.createdLinks.push({ code: [...(match[1] as string)].join(''), linkIndex })
          matchCount++
        }
        return status === (linksPerRequest === 1 ? 201 : 200) && matchCount === linksPerRequest
      },
    })
  }
}

/** One write after every hundred reads. Only the reads are timed. */
export function createMixedWorkload(
  createReads: WorkloadFactory,
  createWrites: WorkloadFactory,
): WorkloadFactory {
  return (server, responseLog) => {
    const readWorkload = createReads(server, responseLog)
    const writeWorkload = createWrites(server, responseLog)
    const { warmUpRequests = 0 } = readWorkload
    const isRead = (index: number): boolean => index < warmUpRequests || index % 101 !== 0
    return {
      warmUpRequests,
      buildRequest: (index) => (isRead(index) ? readWorkload : writeWorkload).buildRequest(index),
      isCorrect: (index, response) =>
        (isRead(index) ? readWorkload : writeWorkload).isCorrect(index, response),
      isTimed: isRead,
    }
  }
}
