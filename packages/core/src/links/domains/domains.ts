import { z } from 'zod'
import { SurehopError } from '../../runtime/errors.ts'
import { quoteInput } from '../../runtime/validation.ts'
import { type Namespace, splitLinkKey } from '../../storage/link-key.ts'
import {
  type ConfiguredHosts,
  type DomainEntry,
  type DomainState,
  EMPTY_DOMAIN_STATE,
  isLoopbackHost,
  registerConfiguredHosts,
  stripPort,
} from './domain-state.ts'

/** A code on the default domain, or a code with its domain. */
export type LinkRef = string | { code: string; domain?: string | null }

/**
 * Returns the path of the short URL. Only an imported code can contain characters that need
 * escaping.
 */
export function toShortPath(code: string): string {
  return `/${/^[\w-]*$/.test(code) ? code : encodeURIComponent(code).replaceAll('%2F', '/')}`
}

/**
 * Returns the host and port in the canonical form that keys use, or undefined if `text` is not a
 * host.
 */
export function canonicalizeDomain(text: string): string | undefined {
  const url =
    text.length > 300 ? null : URL.parse(/^https?:\/\//i.test(text) ? text : `http://${text}`)
  if (!url || url.href !== `${url.origin}/`) return undefined
  const port = url.port === '' || url.port === '443' ? '' : `:${url.port}`
  return url.hostname.replace(/\.$/, '') + port
}

export const domainOption: z.ZodType<string, string> = z.string().transform((text, context) => {
  const domain = canonicalizeDomain(text)
  if (domain) return domain
  context.addIssue('must be host names, such as go.example.com')
  return z.NEVER
})

export function parseHost(input: unknown, field: string): string {
  const host = typeof input === 'string' ? canonicalizeDomain(input) : undefined
  if (host) return host
  throw new SurehopError(
    'invalid-request',
    `${field}: ${quoteInput(String(input))} is not a host name`,
  )
}

export interface Domain {
  host: string
  /** Links that name no domain are on this one. */
  isDefault: boolean
  /** This instance's `baseUrl` or `domains` names it, so it cannot be removed while that is so. */
  isConfigured: boolean
  /** Only for a host that was renamed: the domain whose links it serves. */
  aliasOf?: string
}

/** Links whose namespace has no entry are listed under a host with this reserved top-level domain. */
const ORPHAN_SUFFIX = /\.invalid(?=(:\d+)?$)/
const ORPHANED_NULL_NAMESPACE = 'unassigned.invalid'

/**
 * Maps hosts to key namespaces and back, for one instance. In what callers pass and receive, the
 * domain `null` is the default one.
 */
export class Domains {
  readonly baseUrl: string | undefined
  readonly configured: ConfiguredHosts
  /** The hosts that this instance serves, besides the default one. */
  additionalHosts: readonly string[] = []
  #defaultNamespace: Namespace = null
  #defaultHost: string | undefined
  #byHost = new Map<string, DomainEntry>()
  #byNamespace = new Map<Namespace, DomainEntry>()
  #hasOtherHosts = false
  readonly #base: URL | undefined

  constructor(baseUrl: string | undefined, additionalHosts: string[], listenUrl?: string) {
    this.baseUrl = baseUrl
    this.#base = baseUrl === undefined ? undefined : new URL(baseUrl)
    const baseHost = this.#base && canonicalizeDomain(this.#base.origin)
    const isProvisional = !baseHost || isLoopbackHost(baseHost) || baseUrl === listenUrl
    this.configured = {
      baseHost,
      productionHost: isProvisional ? undefined : baseHost,
      additionalHosts: additionalHosts.filter((host) => host !== baseHost),
    }
    this.setState(EMPTY_DOMAIN_STATE)
  }

  /** Configured hosts that `stored` lacks get the namespaces that registering them would give. */
  setState(stored: DomainState): void {
    const state = registerConfiguredHosts(stored, this.configured)
    const { baseHost, additionalHosts } = this.configured
    const configuredHosts = new Set([baseHost, ...additionalHosts])
    const entries = state.entries.map((entry) =>
      configuredHosts.has(entry.host) ? { ...entry, served: true } : entry,
    )
    this.#byHost = new Map(entries.map((entry) => [entry.host, entry]))
    this.#byNamespace = new Map(
      entries.filter(({ isAlias }) => !isAlias).map((entry) => [entry.namespace, entry]),
    )
    const defaultEntry =
      this.#byHost.get(baseHost ?? '') ?? this.#byHost.get(state.defaultHost ?? '')
    this.#defaultNamespace = defaultEntry ? defaultEntry.namespace : null
    this.#defaultHost = defaultEntry?.host ?? baseHost
    const others = entries.filter((entry) => entry !== defaultEntry)
    this.#hasOtherHosts = others.length > 0
    this.additionalHosts = others.filter(({ served }) => served).map(({ host }) => host)
  }

  list(): Domain[] {
    const { baseHost, additionalHosts } = this.configured
    const hosts = [this.#defaultHost ?? [], this.additionalHosts.toSorted()].flat()
    return hosts.map((host) => ({
      host,
      isDefault: host === this.#defaultHost,
      isConfigured: host === baseHost || additionalHosts.includes(host),
      ...this.#describeAlias(host),
    }))
  }

  /** Returns the short URL prefix of each served domain. */
  listBaseUrls(): string[] {
    return [this.baseUrl ?? [], this.list().map(({ host }) => this.#buildBaseUrl(host))].flat()
  }

  /**
   * The namespace for a request's Host header, or undefined if that domain was removed. A host
   * that was never a domain, such as a proxy's name for this server, gets the default domain.
   */
  resolveHost(host: string | undefined): Namespace | undefined {
    if (!this.#hasOtherHosts || !host || host === this.configured.baseHost) {
      return this.#defaultNamespace
    }
    const entry = this.#byHost.get(host) ?? this.#findByNormalizedHost(host)
    if (!entry) return this.#defaultNamespace
    return entry.served ? entry.namespace : undefined
  }

  /** Any domain can be named, so that the links of one that was removed can still be managed. */
  getNamespace(domain: string | null | undefined): Namespace {
    if (!domain) return this.#defaultNamespace
    const host = parseHost(domain, 'domain')
    const entry = this.#byHost.get(host)
    if (entry) return entry.namespace
    if (host === this.configured.baseHost) return this.#defaultNamespace
    const namespace = host === ORPHANED_NULL_NAMESPACE ? null : host.replace(ORPHAN_SUFFIX, '')
    const isOwned = namespace === this.#defaultNamespace || this.#byNamespace.has(namespace)
    // No key has a second "?", so the name of an unknown domain cannot reach another one's links.
    return isOwned ? `?${host}` : namespace
  }

  getNamespaceForNewLink(domain: string | null | undefined): Namespace {
    const namespace = this.getNamespace(domain)
    if (namespace === this.#defaultNamespace || this.#byNamespace.get(namespace)?.served) {
      return namespace
    }
    const host = quoteInput(parseHost(domain, 'domain'))
    throw new SurehopError(
      'invalid-request',
      `domain: ${host} is not one of this service's short domains`,
    )
  }

  /** False if links could only be stored under this host once it is registered. */
  isKnownHost(host: string): boolean {
    if (this.#byHost.has(host) || host === this.configured.baseHost) return true
    return ORPHAN_SUFFIX.test(host) && !this.getNamespace(host)?.startsWith('?')
  }

  locate(ref: LinkRef): { code: string; namespace: Namespace } {
    return typeof ref === 'object' && ref !== null
      ? { code: ref.code, namespace: this.getNamespace(ref.domain) }
      : { code: ref, namespace: this.#defaultNamespace }
  }

  /** Null for the default domain. */
  getDomain(namespace: Namespace): string | null {
    return namespace === this.#defaultNamespace ? null : this.getRegisteredHost(namespace)
  }

  /** Null only for the default domain of a store that has never had a production base URL. */
  getRegisteredHost(namespace: Namespace): string | null {
    const entry = this.#byNamespace.get(namespace)
    if (entry) return entry.host
    if (namespace === null) return this.#defaultNamespace === null ? null : ORPHANED_NULL_NAMESPACE
    return this.#byHost.has(namespace) ? namespace.replace(/(:\d+)?$/, '.invalid$1') : namespace
  }

  /** A link's code and domain, as callers see them. */
  describeKey(key: string): { code: string; domain: string | null } {
    const { code, namespace } = splitLinkKey(key)
    return { code, domain: this.getDomain(namespace) }
  }

  /**
   * Returns the host in the domain's short URLs. Undefined for the default domain without a base
   * URL.
   */
  getPublicHost(domain: string | null): string | undefined {
    return domain ?? this.#base?.host
  }

  buildShortUrl(code: string, domain: string | null): string | null {
    const base = domain === null ? this.baseUrl : this.#buildBaseUrl(domain)
    return base === undefined ? null : base + toShortPath(code)
  }

  #describeAlias(host: string): Pick<Domain, 'aliasOf'> {
    const entry = this.#byHost.get(host)
    return entry?.isAlias ? { aliasOf: this.#byNamespace.get(entry.namespace)?.host } : {}
  }

  #findByNormalizedHost(header: string): DomainEntry | undefined {
    const host = canonicalizeDomain(header) ?? ''
    if (host === this.configured.baseHost) return this.#byHost.get(host)
    return this.#byHost.get(host) ?? this.#byHost.get(stripPort(host))
  }

  #buildBaseUrl(host: string): string {
    const { protocol = 'https:', pathname = '' } = this.#base ?? {}
    return `${protocol}//${host}${pathname.replace(/\/$/, '')}`
  }
}
