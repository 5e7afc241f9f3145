import type { Analytics } from '../analytics/analytics.ts'
import type { LinkCreator } from '../links/creation.ts'
import type { DomainRegistry } from '../links/domains/domain-registry.ts'
import type { DraftRules } from '../links/draft.ts'
import type { EditContext } from '../links/edits.ts'
import type { UrlPolicy } from '../links/url-policy/url-policy.ts'
import type { ClickSink } from '../storage/click-sink.ts'
import type { SlotClient } from '../storage/slots.ts'
import type { Store } from '../storage/store.ts'

/** The components of a shortener that imports and exports use. */
export interface TransferContext extends EditContext {
  store: Store
  sink: ClickSink
  slots: SlotClient | undefined
  domainRegistry: DomainRegistry
  rules: DraftRules
  create: LinkCreator
  analytics: Analytics
  urlPolicy: UrlPolicy
}
