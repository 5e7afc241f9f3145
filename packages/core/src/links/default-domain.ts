import type { Clock } from '../runtime/clock.ts'
import type { EventListener } from '../runtime/events.ts'
import type { Store } from '../storage/store.ts'
import { findEntry, renameNamespace, setDefaultHost } from './domains/domain-state.ts'
import { type DomainContext, hasLinks } from './manage-domains.ts'

interface DefaultDomainContext extends DomainContext {
  store: Store
  clock: Clock
  emit: EventListener
}

const RETRY_INTERVAL_MS = 10_000

/**
 * Handles a first base URL whose host was already an additional domain, and so has its own
 * namespace.
 */
async function adoptLocalLinks(context: DefaultDomainContext, host: string): Promise<void> {
  const { domains, domainRegistry, repository, store, emit } = context
  const namespace = domains.getNamespace(host)
  if (namespace === null || !store.listing || !(await hasLinks(repository, null))) return
  if (!(await hasLinks(repository, namespace))) {
    await domainRegistry.updateEverywhere((state) => renameNamespace(state, null, host))
    return
  }
  const oldHost = domains.getRegisteredHost(null)
  const message = `${host} has links of its own, so those created without a base URL are not served. Give them a host with: surehop domains rename ${oldHost} HOST`
  emit({ type: 'default-domain-changed', level: 'warn', message, subject: host })
}

async function storeDefaultDomain(context: DefaultDomainContext): Promise<void> {
  const { domains, domainRegistry, emit } = context
  const { productionHost: host, additionalHosts } = domains.configured
  if (host === undefined) {
    if (additionalHosts.length > 0) await domainRegistry.update((state) => state)
    return
  }
  const previous = await domainRegistry.update((state) => setDefaultHost(state, host))
  const oldHost = previous.defaultHost
  if (oldHost === null) return adoptLocalLinks(context, host)
  if (findEntry(previous, oldHost)?.namespace === domains.getNamespace(host)) return
  const message = `The default domain changed from ${oldHost} to ${host}. Existing links stay on ${oldHost}. To move them, run: surehop domains rename ${oldHost} ${host}`
  emit({ type: 'default-domain-changed', level: 'warn', message, subject: host })
}

/**
 * Returns a function that stores the base URL's host as the default for instances without one. Only
 * an instance that serves visitors calls it, so that a command with other settings changes no default.
 * It returns undefined once that is done, or while a failed attempt is too recent.
 */
export function createDefaultDomainRegistration(
  context: DefaultDomainContext,
): () => Promise<void> | undefined {
  const { clock } = context
  let nextAttemptAt = -Infinity
  return () => {
    if (nextAttemptAt === Infinity || clock.monotonic() < nextAttemptAt) return undefined
    nextAttemptAt = Infinity
    // Redirects do not depend on this write, and the change follower reports an outage.
    return storeDefaultDomain(context).catch(() => {
      nextAttemptAt = clock.monotonic() + RETRY_INTERVAL_MS
    })
  }
}
