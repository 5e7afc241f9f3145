import { LINK_TEMPLATES } from '../links/events/link-templates.ts'
import { composeNotifier, type NotifierOptions } from '../notifications/compose-notifier.ts'
import type { Notifier } from '../notifications/notifier.ts'

/** It has the templates of link events, because it may deliver those that another process queued. */
export function createNotifier(options: NotifierOptions): Notifier {
  return composeNotifier(options, LINK_TEMPLATES)
}
