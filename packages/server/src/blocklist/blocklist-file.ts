import { readFile, stat } from 'node:fs/promises'
import { SurehopError, type SurehopEvent } from '@surehop/core'
import type { DomainSet } from '@surehop/core/links/url-policy/domain-set.ts'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Log } from '../logging/log.ts'
import { parseBlocklist } from './blocklist-parser.ts'

export interface BlocklistFile {
  domains: DomainSet
  /**
   * Resolves to the new list if the file has changed and is valid. An unreadable or invalid file
   * emits `blocklist-rejected`, and the next valid one emits `blocklist-recovered`.
   */
  reload(emitEvent: (event: SurehopEvent) => void): Promise<DomainSet | undefined>
}

/** Includes the change time, so that a file is read again after its permissions are corrected. */
function getFileVersion(path: string): Promise<string> {
  return stat(path).then(
    ({ mtimeMs, ctimeMs, size, ino }) => `${mtimeMs} ${ctimeMs} ${size} ${ino}`,
    () => 'missing',
  )
}

async function readBlocklist(path: string, log: Log): Promise<DomainSet> {
  try {
    const text = new TextDecoder().decode(await readFile(path))
    const { domains, skippedLineCount, firstSkippedLines } = await parseBlocklist(text)
    if (skippedLineCount > 0) {
      log.warn(
        { path, skipped: skippedLineCount, first: firstSkippedLines },
        'Some lines of the blocklist name no domain.',
      )
    }
    log.info({ path, domains: domains.size }, 'Read the blocklist.')
    return domains
  } catch (error) {
    throw new SurehopError(
      'invalid-option',
      `SUREHOP_BLOCKLIST: cannot read ${path}: ${getRootMessage(error)}`,
    )
  }
}

/** Throws if the file is unreadable or invalid, because there is no previous list to keep. */
export async function openBlocklist(path: string, log: Log): Promise<BlocklistFile> {
  let loadedVersion = await getFileVersion(path)
  let polledVersion = loadedVersion
  let isStale = false
  return {
    domains: await readBlocklist(path, log),
    async reload(emitEvent) {
      // A partly written file would unblock its missing part, so the version must be the same in
      // two consecutive polls and after the read.
      const previousVersion = polledVersion
      polledVersion = await getFileVersion(path)
      if (polledVersion === loadedVersion || polledVersion !== previousVersion) return undefined
      const [result] = await Promise.allSettled([readBlocklist(path, log)])
      if ((await getFileVersion(path)) !== polledVersion) return undefined
      loadedVersion = polledVersion

      if (result.status === 'rejected') {
        isStale = true
        const message = 'The blocklist file was rejected. The last valid list stays in effect.'
        emitEvent({ type: 'blocklist-rejected', level: 'error', message, cause: result.reason })
        return undefined
      }
      if (isStale) {
        isStale = false
        const message = 'The blocklist file is valid again.'
        emitEvent({ type: 'blocklist-recovered', level: 'info', message })
      }
      return result.value
    },
  }
}
