import type { ComponentType } from 'preact'
import { HotLinksPage } from '../admin/hot-links-page.tsx'
import { ImportPage } from '../admin/import-page.tsx'
import { KeysPage } from '../admin/keys-page.tsx'
import type { Scope } from '../api/types.ts'
import { LinkPage } from '../links/link-page.tsx'
import { LinksPage } from '../links/links-page.tsx'
import { NotificationsPage } from '../notifications/notifications-page.tsx'

export interface Page {
  path: string
  view: ComponentType<{ query: URLSearchParams }>
  /** Its name in the navigation. */
  tab?: string
  /** For a page without a tab, the path of the tab that it belongs to. */
  under?: string
  scope?: Scope
}

/** The router and the navigation are both made from these. */
export const PAGES: Page[] = [
  { path: '/', view: LinksPage, tab: 'Links' },
  { path: '/link', view: LinkPage, under: '/', scope: 'read' },
  { path: '/notifications', view: NotificationsPage, tab: 'Notifications', scope: 'manage' },
  { path: '/hot', view: HotLinksPage, tab: 'Hottest', scope: 'admin' },
  { path: '/import', view: ImportPage, tab: 'Import', scope: 'admin' },
  { path: '/keys', view: KeysPage, tab: 'Keys', scope: 'admin' },
]
