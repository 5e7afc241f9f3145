import type { ApiRequest } from './api-request.ts'
import { waitForCheckPhase } from './check-phase.ts'
import { FairSemaphore } from './fair-semaphore.ts'
import type { Operation, WorkloadName } from './operations/operation.ts'

/**
 * Two stages, so that a slow client holds only buffers, and never the few permits under which
 * objects are built on the heap.
 */
interface Workload {
  /** Held from before the body is read until the response has been sent. */
  open: FairSemaphore
  /** Held from before the body is parsed until the response has been serialized. */
  processing?: FairSemaphore
}

export type Workloads = Record<WorkloadName, Workload>

const MIB = 1024 * 1024
/** A bulk request of 1,000 short links takes far more heap than its body. */
const MIN_BULK_WEIGHT = MIB
/** Outside a workload, a body of up to this size needs no permit. */
const MAX_UNMETERED_BODY_BYTES = 16 * 1024
/** Outside a workload, a larger body counts as the largest that such an operation accepts. */
const LARGE_BODY_WEIGHT = 256 * 1024
/** The weights of `bulk` are body bytes. The others count requests. */
export function createWorkloads(): Workloads {
  const createSemaphore = (
    name: string,
    capacity: number,
    ownerCapacity: number,
    maxQueuedPerOwner: number,
  ): FairSemaphore => new FairSemaphore({ name, capacity, ownerCapacity, maxQueuedPerOwner })
  return {
    link: { open: createSemaphore('link reads', 256, 64, 4_096) },
    query: {
      open: createSemaphore('queries', 64, 8, 512),
      processing: createSemaphore('queries', 6, 4, 64),
    },
    export: { open: createSemaphore('exports', 12, 2, 64) },
    import: { open: createSemaphore('imports', 2, 1, 16) },
    bulk: {
      open: createSemaphore('bulk requests', 32 * MIB, 8 * MIB, 128),
      processing: createSemaphore('large request bodies', 12 * MIB, 8 * MIB, 64),
    },
  }
}

/** Deferred, so that redirects run before the next queued request does. */
function releaseInCheckPhase(permit: Disposable): void {
  void waitForCheckPhase().then(() => permit[Symbol.dispose]())
}

/** The permits of one request. Dispose it when the handler has finished. */
export class RequestPermits implements Disposable {
  readonly #workloads: Workloads
  readonly #operation: Operation
  readonly #owner: string
  readonly #request: ApiRequest
  #openPermit: Disposable | undefined
  #processingPermit: Disposable | undefined

  constructor(workloads: Workloads, operation: Operation, owner: string, request: ApiRequest) {
    this.#workloads = workloads
    this.#operation = operation
    this.#owner = owner
    this.#request = request
  }

  async acquireOpen(name: WorkloadName): Promise<void> {
    const weight = name === 'bulk' ? Math.max(MIN_BULK_WEIGHT, this.#getMaxBodyBytes()) : 1
    this.#openPermit = await this.#workloads[name].open.acquire(
      this.#owner,
      weight,
      this.#request.getSignal(),
    )
  }

  /** Undefined if the request needs no permit. */
  acquireProcessing(bodyBytes: number): Promise<void> | undefined {
    const { workload } = this.#operation
    if (workload === 'bulk')
      return this.#acquireProcessing('bulk', Math.max(MIN_BULK_WEIGHT, bodyBytes))
    if (workload) return this.#acquireProcessing(workload, 1)
    return bodyBytes > MAX_UNMETERED_BODY_BYTES
      ? this.#acquireProcessing('bulk', LARGE_BODY_WEIGHT)
      : undefined
  }

  [Symbol.dispose](): void {
    const openPermit = this.#openPermit
    if (this.#processingPermit) releaseInCheckPhase(this.#processingPermit)
    if (!openPermit) return
    if (this.#request.getSignal().aborted) releaseInCheckPhase(openPermit)
    else this.#request.getSignal().addEventListener('abort', () => releaseInCheckPhase(openPermit))
  }

  async #acquireProcessing(name: WorkloadName, weight: number): Promise<void> {
    const { processing } = this.#workloads[name]
    this.#processingPermit = await processing?.acquire(
      this.#owner,
      weight,
      this.#request.getSignal(),
    )
  }

  /** The size of a chunked or compressed body is unknown until it has been read. */
  #getMaxBodyBytes(): number {
    const { headers } = this.#request
    const maxBytes = this.#operation.body?.maxBytes ?? 0
    if (headers['content-encoding']) return maxBytes
    return Math.min(maxBytes, Number(headers['content-length'] ?? maxBytes))
  }
}
