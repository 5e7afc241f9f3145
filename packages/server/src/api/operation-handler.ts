import type { Shortener } from '@surehop/core'
import { HttpError, isRejection } from '@surehop/core/runtime/problems.ts'
import { type ApiRequest, RESPONSE_CLOSED } from './api-request.ts'
import {
  type ApiResponse,
  createBodyResponse,
  createBufferedResponse,
  createFileHeaders,
  createRejectionResponse,
} from './api-response.ts'
import { waitForCheckPhase } from './check-phase.ts'
import type { Caller, Operation, OperationResult } from './operations/operation.ts'
import { getBodyLength, parseBody, readJsonBody } from './request-body.ts'
import { readQuery } from './request-query.ts'
import { RequestPermits, type Workloads } from './workloads.ts'

/**
 * Identifies the caller, or throws the rejection. It runs before the body is read, and may append to
 * `responseHeaders`, which are sent in either case.
 */
export type Authenticator<Request> = (
  request: Request,
  operation: Pick<Operation, 'anonymous'>,
  responseHeaders: string[],
) => Promise<Caller>

export interface RequestOutcome {
  operation: Operation
  params: Record<string, string>
  status: number
  caller?: Caller
  error?: unknown
}

export interface OperationHandlerOptions<Request> {
  links: Shortener
  authenticate: Authenticator<Request>
  /** Called once for each request, when its status is final. */
  onOutcome?(outcome: RequestOutcome): void
}

type OutcomeReporter = (status: number, error?: unknown) => void

/** No client receives it. It is what nginx logs for a request whose client has disconnected. */
const CLIENT_DISCONNECTED = 499

function isDisconnectError(error: unknown): boolean {
  return error === RESPONSE_CLOSED || Object(error).cause === RESPONSE_CLOSED
}

/** Reads the first chunk now, so that an early failure can still be sent as a problem. */
async function startStream(
  content: AsyncIterable<string>,
  reportOutcome: OutcomeReporter,
): Promise<AsyncIterable<string>> {
  const iterator = content[Symbol.asyncIterator]()
  const first = await iterator.next()
  async function* continueStream(): AsyncGenerator<string> {
    let outcome: Parameters<OutcomeReporter> = [CLIENT_DISCONNECTED]
    try {
      for (let next = first; !next.done; next = await iterator.next()) yield next.value
      outcome = [200]
    } catch (error) {
      outcome = [500, error]
      throw error
    } finally {
      reportOutcome(...outcome)
      await iterator.return?.()
    }
  }
  return continueStream()
}

async function toResponse(
  result: OperationResult,
  { workload }: Operation,
  headers: string[],
  reportOutcome: OutcomeReporter,
): Promise<ApiResponse> {
  const { status, file } = result
  if (file && typeof file.content === 'object' && Symbol.asyncIterator in file.content) {
    const body = await startStream(file.content, reportOutcome)
    return { status, headers: [...createFileHeaders(file), ...headers], body }
  }
  reportOutcome(status)
  if (!file) return createBodyResponse(result, headers, workload === 'query' || workload === 'bulk')
  return createBufferedResponse(status, file, [Buffer.from(file.content as string)], headers)
}

/** The handler rejects only with an unexpected error, which is the transport's to report. */
export function createOperationHandler<Request extends ApiRequest>(
  operation: Operation,
  { links, authenticate, onOutcome }: OperationHandlerOptions<Request>,
  workloads: Workloads,
): (request: Request, params: Record<string, string>) => Promise<ApiResponse> {
  return async (request, params) => {
    const headers: string[] = []
    let caller: Caller | undefined
    const reportOutcome: OutcomeReporter = (status, error) =>
      onOutcome?.({ operation, params, caller, status, error })
    try {
      await waitForCheckPhase()
      caller = await authenticate(request, operation, headers)
      if (operation.scope && !caller.admin && !caller.scopes.includes(operation.scope)) {
        throw new HttpError('forbidden', `This needs the scope "${operation.scope}".`)
      }
      const query = readQuery(request.target, operation)

      using permits = new RequestPermits(workloads, operation, caller.owner, request)
      if (operation.workload) await permits.acquireOpen(operation.workload)
      const rawBody = operation.body && (await readJsonBody(request, operation.body.maxBytes))
      const processingPermit = permits.acquireProcessing(getBodyLength(rawBody))
      if (processingPermit) await processingPermit

      const body = rawBody && parseBody(rawBody, operation.body?.maxValues)
      const result = await operation.handle({ links, caller, request, params, query, body })
      return await toResponse(result, operation, headers, reportOutcome)
    } catch (error) {
      if (isDisconnectError(error)) {
        reportOutcome(CLIENT_DISCONNECTED)
        return { status: CLIENT_DISCONNECTED, headers: [] }
      }
      if (!isRejection(error)) throw error
      const response = createRejectionResponse(error, headers)
      reportOutcome(response.status, error)
      return response
    }
  }
}
