import { SurehopError } from '../runtime/errors.ts'
import { quoteInput } from '../runtime/validation.ts'
import { type Namespace, splitLinkKey } from '../storage/link-key.ts'
import type { DomainRegistry } from './domains/domain-registry.ts'
import { findEntry, renameNamespace, setServed } from './domains/domain-state.ts'
import { type Domain, type Domains, parseHost } from './domains/domains.ts'
import type { LinkRepository } from './link-repository.ts'
import { paginate } from './paginate.ts'

export interface DomainContext {
  domains: Domains
  domainRegistry: DomainRegistry
  repository: LinkRepository
}

export interface AddDomainResult {
  domain: Domain
  /** False if the domain was served already. */
  created: boolean
}

const HOST_NAME = /^([a-z\d_]([a-z\d_-]{0,61}[a-z\d_])?(\.|(?=:|$)))+(:\d+)?$|^\[.+\](:\d+)?$/
const MAX_HOST_LENGTH = 259

function parseNewHost(input: unknown, field: string): string {
  const host = parseHost(input, field)
  if (host.length <= MAX_HOST_LENGTH && HOST_NAME.test(host) && !/\.invalid(:\d+)?$/.test(host)) {
    return host
  }
  const message = `${field}: ${quoteInput(host)} is not a host name, such as go.example.com`
  throw new SurehopError('invalid-request', message)
}

export function findDomain(domains: Domains, host: string): Domain | undefined {
  return domains.list().find((domain) => domain.host === host)
}

function createNotFoundError(host: string): SurehopError {
  return new SurehopError('not-found', `There is no domain ${quoteInput(host)}.`)
}

export async function addDomain(context: DomainContext, input: string): Promise<AddDomainResult> {
  const { domains, domainRegistry } = context
  const host = parseNewHost(input, 'host')
  const existing = findDomain(domains, host)
  if (existing?.isDefault) return { domain: existing, created: false }
  const previous = await domainRegistry.updateEverywhere((state) => setServed(state, host, true))
  const domain = existing ?? { host, isDefault: false, isConfigured: false }
  return { domain, created: !existing && !findEntry(previous, host)?.served }
}

export async function removeDomain(context: DomainContext, input: string): Promise<void> {
  const host = parseHost(input, 'host')
  const domain = findDomain(context.domains, host)
  if (domain?.isDefault || domain?.isConfigured) {
    const reason = domain.isDefault
      ? 'is the default domain. Change the base URL first.'
      : 'is in the "domains" option (SUREHOP_DOMAINS). Remove it there first.'
    throw new SurehopError('invalid-request', `host: ${quoteInput(host)} ${reason}`)
  }
  // A repeated call also waits for the lease, in case the first one's response was lost.
  await context.domainRegistry.updateEverywhere((state) =>
    findEntry(state, host) ? setServed(state, host, false) : state,
  )
  if (!domain) throw createNotFoundError(host)
}

/** Deleted links count, because their codes stay claimed (G1). */
export async function hasLinks(repository: LinkRepository, namespace: Namespace): Promise<boolean> {
  for await (const page of paginate((after, limit) => repository.listAll(after, limit))) {
    if (page.records.some(({ key }) => splitLinkKey(key).namespace === namespace)) return true
  }
  return false
}

export async function renameDomain(
  { domains, domainRegistry, repository }: DomainContext,
  fromInput: string,
  toInput: string,
): Promise<void> {
  const from = parseHost(fromInput, 'from')
  const to = parseNewHost(toInput, 'to')
  if (from === to) throw new SurehopError('invalid-request', 'to: must differ from "from"')
  const state = await domainRegistry.readState()
  const namespace = domains.getNamespace(from)
  const isKnown = findEntry(state, from) !== undefined || (await hasLinks(repository, namespace))
  if (!isKnown) throw createNotFoundError(from)
  const replaced = findEntry(state, to)
  if (
    replaced &&
    replaced.namespace !== namespace &&
    (await hasLinks(repository, replaced.namespace))
  ) {
    const message = `to: ${quoteInput(to)} has links of its own, and two domains cannot be merged`
    throw new SurehopError('invalid-request', message)
  }
  await domainRegistry.updateEverywhere((current) => renameNamespace(current, namespace, to))
}
