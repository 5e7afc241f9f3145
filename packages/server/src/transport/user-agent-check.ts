import type { IncomingMessage } from 'node:http'
import type { SurehopEvent } from '@surehop/core'

const CLOUDFRONT_USER_AGENT = 'Amazon CloudFront'
const REPORT_INTERVAL_MS = 60_000

/**
 * Emits `user-agent-replaced`, at most once per `REPORT_INTERVAL_MS`, for a visit that carries
 * CloudFront's own `User-Agent`. Any client can send that value, so it never changes a response.
 */
export function createUserAgentCheck(
  emitEvent: (event: SurehopEvent) => void,
): (req: IncomingMessage) => void {
  let reportedAt = -Infinity
  return (req) => {
    if (req.headers['user-agent'] !== CLOUDFRONT_USER_AGENT) return
    if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return
    reportedAt = performance.now()
    emitEvent({
      type: 'user-agent-replaced',
      level: 'warn',
      message: `Visits arrive with "User-Agent: ${CLOUDFRONT_USER_AGENT}", so every visitor counts as a bot and links with maxClicks never redirect. Attach the origin request policy AllViewer to the CloudFront distribution.`,
    })
  }
}
