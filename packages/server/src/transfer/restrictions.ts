import type { ImportedLink } from '@surehop/core'
import { quoteInput } from '@surehop/core/runtime/validation.ts'
import { isEmptyCell } from './cells.ts'
import { type Columns, normalizeHeader } from './columns.ts'

/** Why a link did not redirect for everyone at its source. It must not do so here either. */
export interface Restriction {
  disabledBy: NonNullable<ImportedLink['disabledBy']>
  /** A predicate for the report, which prefixes it with a count such as "3 links". */
  note: string
}

/** A column that can restrict its link. */
export interface RestrictionColumn {
  index: number
  /** Empty for a column that is imported as one of our own fields. */
  header: string
  /** The index in `RULES` of the restriction that a cell states, or -1. */
  findRule(cell: string): number
}

interface Rule extends Restriction {
  /** Regular expression alternatives that match a field name or a status value. */
  words: string
  /** Alternatives that match the name of a field whose value `false` restricts the link. */
  antonyms?: string
}

/** In order of precedence. */
const RULES: Rule[] = [
  {
    disabledBy: 'admin',
    note: 'had been banned, and came in disabled',
    words: 'ban|banned|blocked|blacklisted|blocklisted|suspended',
  },
  {
    disabledBy: 'admin',
    note: 'had been marked as unsafe, and came in disabled',
    words: 'unsafe|malicious|malware|phishing|spam|suspicious|flagged|quarantined|abuse|threat',
    antonyms: 'safe',
  },
  {
    disabledBy: 'owner',
    note: 'had a password, and came in disabled so as not to become public',
    words: 'password|passwd|pwd|passcode|passphrase|pincode|secretkey|protected',
  },
  {
    disabledBy: 'owner',
    note: 'had restricted access, and came in disabled so as not to become public',
    words: 'private|restricted|locked|requires?(auth|login|pin)|(auth|login|pin)required',
    antonyms: 'public',
  },
  {
    disabledBy: 'owner',
    note: 'had been disabled, and stayed so',
    words: 'disabled|inactive|deactivated|paused|deleted',
    antonyms: 'enabled|active|status',
  },
]

const PREFIX = '(link|url)?(is|has|was|marked|requires?|needs?|uses?|hashed|encrypted)?'
const SUFFIX =
  '(protected|protection|enabled|required|detected|set|hash|flag|at|on|by|byid|reason)?'
const WORD_PATTERNS = RULES.map(({ words }) => new RegExp(`^${PREFIX}(${words})${SUFFIX}$`))
const ANTONYM_PATTERNS = RULES.map(({ antonyms }) =>
  antonyms ? new RegExp(`^(is)?(${antonyms})$`) : undefined,
)

/** Fields whose value, and not whose name, states the restriction. */
const STATUS_FIELD = /^(status|state|access|type|visibility|flags)$/
/** In `password.hash` or `deletedAt.valid`, the parent names the restriction. */
const VALUE_FIELD = /^(enabled|required|set|hash|value|valid|time|at)$/
/** What these hold describes a person, not the link. */
const PERSON_FIELD = /^(user|owner|creator|createdby|updatedby|author|workspace)$/
const SECRET_FIELD = /^(password|passwd|pwd|passcode|passphrase|pincode)$/
const FALSE = /^(false|no|n|f|off|0|falsch|faux|\[\]|\{\})$/i
/** How Go writes a time that is not set. */
const ZERO_TIME = /^0001-01-01/

function findWordRule(name: string): number {
  return WORD_PATTERNS.findIndex((pattern) => pattern.test(name))
}

function findStatusRule(cell: string): number {
  const rules = cell.split(',').map((status) => findWordRule(normalizeHeader(status)))
  return rules.filter((rule) => rule >= 0).sort()[0] ?? -1
}

/** Undefined if a field of this name says nothing about access. */
function createRuleFinder(header: string): RestrictionColumn['findRule'] | undefined {
  const path = header.split('.').map(normalizeHeader)
  if (path.slice(0, -1).some((name) => PERSON_FIELD.test(name))) return undefined
  const name = path.at(-1) as string
  const rule = findWordRule(
    path.length > 1 && VALUE_FIELD.test(name) ? (path.at(-2) as string) : name,
  )
  if (rule >= 0) {
    return (cell) => (isEmptyCell(cell) || FALSE.test(cell) || ZERO_TIME.test(cell) ? -1 : rule)
  }
  // A nested "enabled" or "active" belongs to some feature of the link.
  const antonymRule =
    path.length === 1 || name.endsWith('safe')
      ? ANTONYM_PATTERNS.findIndex((pattern) => pattern?.test(name))
      : -1
  if (STATUS_FIELD.test(name))
    return (cell) => (FALSE.test(cell) ? antonymRule : findStatusRule(cell))
  return antonymRule < 0 ? undefined : (cell) => (FALSE.test(cell) ? antonymRule : -1)
}

/** In JSON, any string in such a field is a password, also "0" or "none". */
export function isSecretField(header: string): boolean {
  return SECRET_FIELD.test(normalizeHeader(header.slice(header.lastIndexOf('.') + 1)))
}

export function findRestrictionColumns(headers: string[], columns: Columns): RestrictionColumn[] {
  const fieldsByIndex = new Map(Object.entries(columns).map(([field, index]) => [index, field]))
  return headers.flatMap((header, index) => {
    // A column that is read as a field, by its header or by `map`, is judged by that field's name.
    const findRule = createRuleFinder(fieldsByIndex.get(index) ?? header)
    return findRule ? { index, header: fieldsByIndex.has(index) ? '' : header, findRule } : []
  })
}

export function findRestriction(
  cells: string[],
  columns: RestrictionColumn[],
): Restriction | undefined {
  let bestMatch: { rule: number; header: string } | undefined
  for (const { index, header, findRule } of columns) {
    const rule = findRule(cells[index]?.trim() ?? '')
    if (rule >= 0 && rule < (bestMatch?.rule ?? Infinity)) bestMatch = { rule, header }
  }
  if (!bestMatch) return undefined
  const { disabledBy, note } = RULES[bestMatch.rule] as Rule
  return {
    disabledBy,
    note: bestMatch.header ? `${note} (field ${quoteInput(bestMatch.header)})` : note,
  }
}
