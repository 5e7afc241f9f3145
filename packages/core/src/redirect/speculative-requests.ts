import type { HttpResponse, RequestHeaders } from '../runtime/http-response.ts'
import { createProblem, createProblemResponse } from '../runtime/problems.ts'

const SPECULATIVE_PURPOSE = /\b(?:prefetch|prerender|preview)\b/i

/**
 * Browsers discard a speculative response whose status is not 2xx or 3xx. The status is not 503,
 * because load balancers count that as a failure and CloudFront caches it despite `no-store`.
 */
export const SPECULATIVE_REQUEST_RESPONSE: HttpResponse = createProblemResponse(
  createProblem(
    'forbidden',
    'A short link cannot be prefetched or prerendered. Navigate to it instead.',
  ),
)

function hasSpeculativePurpose(value: string | string[] | undefined): boolean {
  return value !== undefined && SPECULATIVE_PURPOSE.test(String(value))
}

/** Whether a browser sent the request ahead of a navigation that may never happen. */
export function isSpeculativeRequest(headers: RequestHeaders): boolean {
  return (
    hasSpeculativePurpose(headers['sec-purpose']) ||
    hasSpeculativePurpose(headers.purpose) ||
    hasSpeculativePurpose(headers['x-moz']) ||
    hasSpeculativePurpose(headers['x-purpose'])
  )
}
