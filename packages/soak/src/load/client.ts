import type { Link, NewApiKey } from '@surehop/core'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'
import type { Fleet } from '../fleet/fleet.ts'
import { type Call, INSTANCES, type Instance } from '../history/entries.ts'
import { isSuccessful } from '../history/outcomes.ts'
import type { Recorder } from '../history/recorder.ts'
import type { Random } from '../random.ts'
import { retryUntilTruthy } from '../retry.ts'
import { type HttpRequest, sendRequest } from './http.ts'

type CallFields = Pick<Call, 'action' | 'subject' | 'url' | 'maxClicks'>

/** Every key has the same rate limit, so the writes are spread over this many. */
const WRITER_KEY_COUNT = 16
/**
 * High enough that a frozen instance resumes with queued requests, and low enough not to exhaust
 * sockets.
 */
const FROZEN_SELECTION_PROBABILITY = 0.1

/**
 * Sends and records each kind of call. A write resolves to a truthy value if it was acknowledged.
 */
export class Client {
  readonly #fleet: Fleet
  readonly #recorder: Recorder
  readonly #random: Random
  #writerKeys = [TEST_ADMIN_KEY]
  #destinationCount = 0

  constructor(fleet: Fleet, recorder: Recorder, random: Random) {
    this.#fleet = fleet
    this.#recorder = recorder
    this.#random = random
  }

  async issueWriterKeys(): Promise<void> {
    const writers: string[] = []
    while (writers.length < WRITER_KEY_COUNT) {
      const { key } = await retryUntilTruthy('a key', () =>
        this.issueKey(`writer-${writers.length}`),
      )
      writers.push(key)
    }
    this.#writerKeys = writers
  }

  /** The instances that have a process, frozen or not. */
  listRunningInstances(): Instance[] {
    return INSTANCES.filter((name) => this.#fleet[name].running)
  }

  create(settings: { maxClicks?: number } = {}, instance?: Instance): Promise<string | undefined> {
    return this.#insertLink({ action: 'create', ...settings }, settings, instance)
  }

  claim(alias: string): Promise<string | undefined> {
    return this.#insertLink({ action: 'claim', subject: alias }, { alias })
  }

  /** Also enables the link, so that what visitors get depends on the last write alone. */
  edit(code: string): Promise<boolean> {
    const url = this.#createDestination()
    return this.#updateLink({ action: 'edit', subject: code, url }, 'PATCH', {
      url,
      disabled: false,
    })
  }

  disable(code: string): Promise<boolean> {
    return this.#updateLink({ action: 'disable', subject: code }, 'PATCH', { disabled: true })
  }

  delete(code: string): Promise<boolean> {
    return this.#updateLink({ action: 'delete', subject: code }, 'DELETE')
  }

  async visit(code: string, instance?: Instance): Promise<boolean> {
    const request: HttpRequest = { method: 'GET', path: `/${code}` }
    return (await this.#sendAndRecord({ action: 'visit', subject: code }, request, instance)).ok
  }

  async issueKey(owner: string): Promise<NewApiKey | undefined> {
    const request = this.#createWriteRequest('POST', '/keys', { owner, scopes: ['admin'] })
    return (await this.#sendAndRecord<NewApiKey>({ action: 'issue-key' }, request)).created
  }

  async revokeKey({ id }: NewApiKey): Promise<void> {
    await this.#sendAndRecord(
      { action: 'revoke-key', subject: id },
      this.#createWriteRequest('DELETE', `/keys/${id}`),
    )
  }

  async useKey({ id, key }: NewApiKey, instance: Instance): Promise<void> {
    await this.#sendAndRecord(
      { action: 'use-key', subject: id },
      createIdentityRequest(key),
      instance,
    )
  }

  /** Calls with the admin key, the only key that deliberately exceeds its rate limit. */
  async probeRateLimit(): Promise<void> {
    await this.#sendAndRecord({ action: 'press-limit' }, createIdentityRequest(TEST_ADMIN_KEY))
  }

  async #insertLink(
    callFields: CallFields,
    fields: object,
    instance?: Instance,
  ): Promise<string | undefined> {
    const url = this.#createDestination()
    const request = this.#createWriteRequest('POST', '/links', { url, ...fields })
    return (await this.#sendAndRecord<Link>({ ...callFields, url }, request, instance)).created
      ?.code
  }

  async #updateLink(
    callFields: CallFields,
    method: HttpRequest['method'],
    body?: object,
  ): Promise<boolean> {
    return (
      await this.#sendAndRecord(
        callFields,
        this.#createWriteRequest(method, `/links/${callFields.subject}`, body),
      )
    ).ok
  }

  #createWriteRequest(method: HttpRequest['method'], path: string, body?: object): HttpRequest {
    return { method, path: `/api/v1${path}`, key: this.#random.pick(this.#writerKeys), body }
  }

  #createDestination(): string {
    return `https://example.com/${++this.#destinationCount}`
  }

  #pickInstance(): Instance {
    const candidates = this.listRunningInstances().filter(
      (name) =>
        !this.#fleet[name].frozen || this.#random.nextFloat() < FROZEN_SELECTION_PROBABILITY,
    )
    return this.#random.pick(candidates.length > 0 ? candidates : INSTANCES)
  }

  async #sendAndRecord<Created extends { code?: string; id?: string }>(
    callFields: CallFields,
    request: HttpRequest,
    instance: Instance = this.#pickInstance(),
  ): Promise<{ ok: boolean; created: Created | undefined }> {
    const start = this.#recorder.now()
    const { status, location, text } = await sendRequest(
      this.#fleet[instance].running?.url,
      request,
    )
    const end = this.#recorder.now()
    const created: Created | undefined = status === 201 ? JSON.parse(text) : undefined
    const call: Call = { type: 'call', ...callFields, instance, start, end, status }
    call.subject ??= created?.code ?? created?.id
    call.url ??= location
    this.#recorder.add(call)
    return { ok: isSuccessful(call), created }
  }
}

function createIdentityRequest(key: string): HttpRequest {
  return { method: 'GET', path: '/api/v1/me', key }
}
