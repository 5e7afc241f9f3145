import { isIP } from 'node:net'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { DomainSet } from '@surehop/core/links/url-policy/domain-set.ts'
import { quoteInput } from '@surehop/core/runtime/validation.ts'

const LINES_PER_BATCH = 2_000
const MAX_REPORTED_LINES = 3
/** The names that a hosts file gives to the machine itself. */
const LOCAL_HOST_NAME = /^(localhost(\.localdomain)?|local|broadcasthost|ip6-\w+|0\.0\.0\.0)$/i
/** Two or more labels of which the last starts with a letter, then an optional port and path. */
const DOMAIN_SYNTAX = /^(?:[\p{L}\p{M}\p{N}_-]+\.)+\p{L}[\p{L}\p{M}\p{N}-]+\.?(?::\d+)?(?:\/.*)?$/u
const WILDCARD_OR_URL_SYNTAX = /^(?:\*?\.|\|\||https?:\/\/)[\p{L}\p{N}_[]/iu

export interface ParsedBlocklist {
  domains: DomainSet
  /** Lines from which no domain was read. */
  skippedLineCount: number
  firstSkippedLines: string[]
}

function stripComment(line: string): string {
  return line.replace(/(^|\s)[#!].*|#.*/s, '').trim()
}

/** The names on one line of a plain list or a hosts file. */
function splitNames(content: string): string[] {
  const words = content.split(/[\s,;"]+/).filter(Boolean)
  const isHostsLine = words.length > 1 && isIP(words[0]?.split('%')[0] ?? '') !== 0
  return isHostsLine ? words.slice(1).filter((word) => !LOCAL_HOST_NAME.test(word)) : words
}

function hasEntrySyntax(name: string): boolean {
  return DOMAIN_SYNTAX.test(name) || WILDCARD_OR_URL_SYNTAX.test(name) || isIP(name) !== 0
}

/** A name without a dot is skipped as a heading. A top-level domain is written "*.zip". */
function addName(domains: DomainSet, name: string): boolean {
  const domain = name.replace(/^(\*?\.|\|\|)|\^$/g, '')
  return name.includes('.') && /^[^*@\0\ufffd]+$/.test(domain) && domains.add(domain)
}

/**
 * Throws if `text` is empty or looks like the body of a failed download. Such a body often contains
 * host names, so a list is accepted only if most of its lines contain nothing but entries.
 * Text that has only comments is a valid empty list.
 */
export async function parseBlocklist(text: string): Promise<ParsedBlocklist> {
  if (text.trim() === '') {
    throw new Error('it is empty. To block nothing, write a comment line such as "# none".')
  }
  const domains = new DomainSet(text.length / 20)
  const firstSkippedLines: string[] = []
  let skippedLineCount = 0
  let validLineCount = 0
  let invalidLineCount = 0
  let firstInvalidLine: string | undefined
  let lineNumber = 0
  let hasOnlyComments = true

  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++lineNumber % LINES_PER_BATCH === 0) await yieldToEventLoop()
    const content = stripComment(line)
    const names = splitNames(content)
    hasOnlyComments &&= content === ''
    if (names.length === 0) continue
    const describeLine = (): string => `line ${lineNumber}, ${quoteInput(line.trim())}`
    if (validLineCount === 0 && /^[<{]/.test(content)) {
      throw new Error(`it is HTML, XML or JSON, not a list of domains (${describeLine()})`)
    }

    const addedNames = names.filter((name) => addName(domains, name))
    if (addedNames.length === names.length && names.every(hasEntrySyntax)) {
      validLineCount++
      continue
    }
    invalidLineCount++
    firstInvalidLine ??= describeLine()
    if (addedNames.length === 0 && skippedLineCount++ < MAX_REPORTED_LINES) {
      firstSkippedLines.push(describeLine())
    }
  }

  if (invalidLineCount > 0 && invalidLineCount >= validLineCount) {
    const lineCount = validLineCount + invalidLineCount
    throw new Error(
      `${invalidLineCount} of its ${lineCount} lines are not domains, so it is an error message or perhaps not UTF-8 text (${firstInvalidLine})`,
    )
  }
  if (domains.size === 0 && !hasOnlyComments) {
    throw new Error('it names no domain. To block nothing, leave only comment lines in it.')
  }
  return { domains, skippedLineCount, firstSkippedLines }
}
