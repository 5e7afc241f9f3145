import { z } from 'zod'
import {
  type DomainState,
  findEntry,
  registerFirstDefault,
  registerHost,
  setServed,
  upsertEntry,
} from '../links/domains/domain-state.ts'
import { canonicalizeDomain, domainOption } from '../links/domains/domains.ts'
import { findDomain } from '../links/manage-domains.ts'
import type { ImportedLink } from './imported-link.ts'
import type { StateChange } from './state-change.ts'
import type { TransferContext } from './transfer-context.ts'

export const domainEntrySchema = z.strictObject({
  type: z.literal('domain'),
  host: domainOption,
  served: z.boolean(),
  isDefault: z.boolean(),
  aliasOf: domainOption.optional(),
})

export type DomainStateEntry = z.output<typeof domainEntrySchema>

/** The default domain comes first, so that an empty store gives it the keys without a suffix. Aliases come last. */
export async function exportDomains({
  domainRegistry,
}: TransferContext): Promise<DomainStateEntry[]> {
  const { defaultHost, entries } = await domainRegistry.readState()
  const hostsByNamespace = new Map(
    entries.filter(({ isAlias }) => !isAlias).map(({ namespace, host }) => [namespace, host]),
  )
  const getRank = ({ isDefault, aliasOf }: DomainStateEntry): number =>
    aliasOf ? 2 : isDefault ? 0 : 1
  return entries
    .map(({ host, namespace, served, isAlias }): DomainStateEntry => {
      const aliasOf = isAlias ? hostsByNamespace.get(namespace) : undefined
      return { type: 'domain', host, served, isDefault: host === defaultHost, aliasOf }
    })
    .sort((a, b) => getRank(a) - getRank(b))
}

/** Adds an unknown domain, or applies its removal. An old backup never restores a removed one. */
export async function restoreDomain(
  { domains, domainRegistry }: TransferContext,
  { host, served, isDefault, aliasOf }: DomainStateEntry,
  dryRun: boolean,
): Promise<StateChange | undefined> {
  const isKnown = findEntry(await domainRegistry.readState(), host) !== undefined
  await domainRegistry.refresh()
  const domain = findDomain(domains, host)
  if (!served && domain && !domain.isDefault && !domain.isConfigured) {
    if (!dryRun) await domainRegistry.updateEverywhere((state) => setServed(state, host, false))
    return { kind: 'domain', name: host, action: 'removed' }
  }
  if (!dryRun) {
    await domainRegistry.update((state) => {
      const target = findEntry(state, aliasOf ?? null)
      if (target && !findEntry(state, host)) {
        return upsertEntry(state, { host, namespace: target.namespace, served, isAlias: true })
      }
      if (isDefault && state.defaultHost === null) return registerFirstDefault(state, host)
      return findEntry(state, host) ? state : setServed(state, host, served)
    })
  }
  return served && !isKnown ? { kind: 'domain', name: host, action: 'added' } : undefined
}

/** Stores the namespace of every domain that `links` name, before any of them is inserted. */
export async function prepareDomains(
  { domains, domainRegistry }: TransferContext,
  links: readonly ImportedLink[],
  dryRun: boolean,
): Promise<void> {
  await (dryRun ? domainRegistry.refresh() : domainRegistry.refreshForCreate())
  if (dryRun) return
  const namedDomains = new Set(links.map((link) => link?.domain))
  const unknownHosts = [...namedDomains]
    .map((domain) => (typeof domain === 'string' ? canonicalizeDomain(domain) : undefined))
    .filter((host) => host !== undefined)
    .filter((host) => !domains.isKnownHost(host))
  if (unknownHosts.length === 0) return
  await domainRegistry.update((state): DomainState => unknownHosts.reduce(registerHost, state))
}
