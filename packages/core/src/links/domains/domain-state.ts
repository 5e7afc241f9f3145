import { SurehopError } from '../../runtime/errors.ts'
import type { Namespace } from '../../storage/link-key.ts'

export interface DomainEntry {
  host: string
  /** The suffix of this domain's link keys. Null, for no suffix, belongs to the first base URL. */
  namespace: Namespace
  /** If false, only the instances whose options name the host serve it. */
  served: boolean
  /** The host was renamed. Its short URLs keep working, and its links show the new host. */
  isAlias?: boolean
}

/** Every host that a store's links were ever served on. Entries of removed domains stay. */
export interface DomainState {
  /** The host of the latest production base URL, for instances that have none. */
  defaultHost: string | null
  entries: readonly DomainEntry[]
}

/** The hosts that one instance's options name. */
export interface ConfiguredHosts {
  baseHost: string | undefined
  /**
   * The base URL's host, unless it is a loopback or listen address. Links on those move to the
   * first production host.
   */
  productionHost: string | undefined
  additionalHosts: readonly string[]
}

export const EMPTY_DOMAIN_STATE: DomainState = { defaultHost: null, entries: [] }
export const MAX_DOMAINS = 50_000

export function stripPort(host: string): string {
  return host.replace(/:\d+$/, '')
}

export function isLoopbackHost(host: string): boolean {
  const loopback =
    /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/
  return loopback.test(stripPort(host))
}

export function findEntry(state: DomainState, host: string | null): DomainEntry | undefined {
  return state.entries.find((entry) => entry.host === host)
}

export function upsertEntry(state: DomainState, entry: DomainEntry): DomainState {
  const others = state.entries.filter(({ host }) => host !== entry.host)
  if (others.length >= MAX_DOMAINS) {
    const message = `host: the store has ${MAX_DOMAINS} domains, the maximum`
    throw new SurehopError('invalid-request', message)
  }
  return { ...state, entries: [...others, entry] }
}

/** Returns `host`, with a numeric prefix if another domain already has that namespace. */
function allocateNamespace(state: DomainState, host: string): string {
  const used = new Set(state.entries.map(({ namespace }) => namespace))
  let namespace = host
  for (let suffix = 2; used.has(namespace); suffix++) namespace = `n${suffix}.${host}`
  return namespace
}

/** Adds an entry for `host` if it has none. */
export function registerHost(state: DomainState, host: string): DomainState {
  if (findEntry(state, host)) return state
  return upsertEntry(state, { host, namespace: allocateNamespace(state, host), served: false })
}

export function setServed(state: DomainState, host: string, served: boolean): DomainState {
  const registered = registerHost(state, host)
  const entry = findEntry(registered, host) as DomainEntry
  return entry.served === served ? registered : upsertEntry(registered, { ...entry, served })
}

/** Assigns the links of `namespace` to `newHost`. Their old hosts become aliases. */
export function renameNamespace(
  state: DomainState,
  namespace: Namespace,
  newHost: string,
): DomainState {
  const defaultNamespace = findEntry(state, state.defaultHost)?.namespace ?? null
  const replacedNamespace = findEntry(state, newHost)?.namespace
  const entries = state.entries.map((entry) =>
    entry.namespace === namespace || entry.namespace === replacedNamespace
      ? { ...entry, namespace, served: entry.served || !entry.isAlias, isAlias: true }
      : entry,
  )
  const defaultHost = defaultNamespace === namespace ? newHost : state.defaultHost
  return upsertEntry({ defaultHost, entries }, { host: newHost, namespace, served: true })
}

/** A store's first production host is assigned the links that were created without a base URL. */
export function registerFirstDefault(state: DomainState, host: string): DomainState {
  if (state.defaultHost !== null) return state
  const isNullNamespaceFree = !state.entries.some(({ namespace }) => namespace === null)
  const next =
    isNullNamespaceFree && !findEntry(state, host)
      ? upsertEntry(state, { host, namespace: null, served: true })
      : setServed(state, host, true)
  return { ...next, defaultHost: host }
}

/** Registers the production host. If only its port differs from the default's, it replaces that entry. */
function registerBaseHost(state: DomainState, configured: ConfiguredHosts): DomainState {
  const { productionHost: baseHost, additionalHosts } = configured
  if (baseHost === undefined) return state
  const previous = findEntry(state, state.defaultHost)
  if (!previous) return registerFirstDefault(state, baseHost)
  if (findEntry(state, baseHost)) return state
  const onlyPortChanged =
    stripPort(previous.host) === stripPort(baseHost) && !additionalHosts.includes(previous.host)
  if (!onlyPortChanged) return setServed(state, baseHost, true)
  const entries = state.entries.map((entry) =>
    entry === previous ? { ...entry, host: baseHost } : entry,
  )
  return { defaultHost: baseHost, entries }
}

/** Returns `state` itself if it already has every configured host. */
export function registerConfiguredHosts(
  state: DomainState,
  configured: ConfiguredHosts,
): DomainState {
  return configured.additionalHosts.reduce(registerHost, registerBaseHost(state, configured))
}

/** Makes `baseHost` the default, and marks it as served, so that its links outlive the base URL. */
export function setDefaultHost(state: DomainState, baseHost: string): DomainState {
  const next = setServed(state, baseHost, true)
  return next.defaultHost === baseHost ? next : { ...next, defaultHost: baseHost }
}
