import { SurehopError } from '../runtime/errors.ts'
import { isPermanent, type LinkRecord } from '../storage/link-record.ts'

/** Validates the rules that involve several fields. For an edit, pass the resulting link. */
export function checkSettingCombination({
  settings,
  expiresAt,
}: Pick<LinkRecord, 'settings' | 'expiresAt'>): void {
  if (settings.maxClicks && isPermanent(settings.redirectStatus)) {
    const message =
      'redirectStatus: cannot be 301 or 308 with maxClicks, because browsers would cache the redirect and bypass the limit'
    throw new SurehopError('invalid-request', message)
  }
  if (settings.startsAt && expiresAt !== null && settings.startsAt >= expiresAt) {
    throw new SurehopError('invalid-request', 'startsAt: must be before expiresAt')
  }
}
