import { type HotLink, SurehopError } from '@surehop/core'
import type { ServerUrls } from '../instance/server-instance.ts'
import type { MetricFamily } from '../metrics/families.ts'

/** Marks Surehop's workers. `cluster.isWorker` is also true under a process manager's cluster. */
export const WORKER_ENV_VARIABLE = 'WORKER_OF_SUREHOP'

/** The methods that the primary calls on a worker. */
export interface WorkerMethods {
  start(port: number): Promise<ServerUrls>
  createFirstAdminKey(): Promise<string | undefined>
  /** `includeShared` adds the metrics that are identical in every worker. */
  collectMetrics(includeShared: boolean): Promise<MetricFamily[]>
  getHotLinks(): Promise<HotLink[]>
  ping(): Promise<void>
  stop(): Promise<void>
}

/** The methods that a worker calls on the primary. */
export interface PrimaryMethods {
  /** Reports that the worker is listening for calls. */
  notifyReady(): Promise<void>
  scrape(): Promise<string>
  /** The hot links of all workers together. */
  getHotLinks(): Promise<HotLink[]>
  /** Reports that the worker received SIGTERM or SIGINT. */
  notifyStopSignal(): Promise<void>
}

type RpcMethods<Names> = { [Name in keyof Names]: (...args: never[]) => Promise<unknown> }

type RpcMessage =
  | { call: number; name: string; args: unknown[] }
  | { reply: number; value?: unknown; failure?: string }

/** `process` in a worker, and the worker in the primary. */
interface Peer {
  send?(message: RpcMessage, callback: (error: Error | null) => void): unknown
  on(event: 'message', listener: (message: RpcMessage) => void): unknown
  on(event: 'disconnect', listener: () => void): unknown
}

/** Bidirectional RPC over Node's IPC channel. Only the message of an error is transferred. */
export class RpcChannel<Remote extends RpcMethods<Remote>, Local extends RpcMethods<Local>> {
  readonly #peer: Peer
  readonly #pendingCalls = new Map<number, (value: unknown, failure?: string) => void>()
  #nextCallId = 0

  constructor(peer: Peer, localMethods: Local, formatError: (error: unknown) => string) {
    this.#peer = peer
    peer.on('message', (message) => {
      if ('reply' in message) return this.#settleCall(message.reply, message.value, message.failure)
      // Code in a config file may use the channel too.
      if (!('call' in message)) return
      const reply = message.call
      localMethods[message.name as keyof Local](...(message.args as never[])).then(
        (value) => peer.send?.({ reply, value }, () => {}),
        (error) => peer.send?.({ reply, failure: formatError(error) }, () => {}),
      )
    })
    peer.on('disconnect', () => {
      for (const callId of this.#pendingCalls.keys())
        this.#settleCall(callId, undefined, DISCONNECTED_MESSAGE)
    })
  }

  call<Name extends keyof Remote & string>(
    name: Name,
    ...args: Parameters<Remote[Name]>
  ): ReturnType<Remote[Name]> {
    const callId = this.#nextCallId++
    return new Promise((resolve, reject) => {
      this.#pendingCalls.set(callId, (value, failure) =>
        failure === undefined ? resolve(value) : reject(new SurehopError('closed', failure)),
      )
      this.#peer.send?.(
        { call: callId, name, args },
        (error) => error && this.#settleCall(callId, undefined, DISCONNECTED_MESSAGE),
      )
    }) as ReturnType<Remote[Name]>
  }

  #settleCall(callId: number, value: unknown, failure: string | undefined): void {
    this.#pendingCalls.get(callId)?.(value, failure)
    this.#pendingCalls.delete(callId)
  }
}

const DISCONNECTED_MESSAGE = 'A worker process ended unexpectedly.'
