import { z } from 'zod'

/** `{name}` is that field of the event's data, `{a.b}` a nested one, and `{n:number}` a localised number. */
export interface Template {
  subject: string
  text: string
}

/** By event type, and then by language. */
export type Templates = Record<string, Record<string, Template>>

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0
  } catch {
    return false
  }
}

export const templatesSchema = z.record(
  z.string(),
  z
    .record(z.string(), z.strictObject({ subject: z.string(), text: z.string() }))
    .superRefine((byLanguage, context) => {
      const message = 'must be under a language tag such as en or pt-BR'
      for (const tag of Object.keys(byLanguage)) {
        if (!isLanguageTag(tag)) context.addIssue({ code: 'custom', path: [tag], message })
      }
    }),
)

/** Merges per language, so that overriding one language keeps the others. */
export function mergeTemplates(base: Templates, overrides: Templates): Templates {
  const merged = Object.entries(overrides).map(([type, byLanguage]) => [
    type,
    { ...getOwnProperty(base, type), ...byLanguage },
  ])
  return { ...base, ...Object.fromEntries(merged) }
}

function getOwnProperty<T>(record: Record<string, T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined
}

function formatValue(value: unknown, language: string): string {
  if (typeof value === 'number' && Math.abs(value) >= 1_000 && language) {
    return value.toLocaleString(language)
  }
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '')
}

/** An event without a template is sent as its own `subject` and `text`, or as its type and data. */
function buildDefaultTemplate(type: string, data: Record<string, unknown>): Template {
  const fields = Object.entries(data).map(([name, value]) => `${name}: ${formatValue(value, '')}`)
  return {
    subject: typeof data.subject === 'string' ? data.subject : type,
    text: typeof data.text === 'string' ? data.text : [type, ...fields].join('\n'),
  }
}

/**
 * Selects `preferredLanguage`, then its primary subtag, then English, then any language.
 * Placeholders in `data` values are not expanded.
 */
export function renderMessage(
  templates: Templates,
  type: string,
  data: Record<string, unknown>,
  preferredLanguage = 'en',
): Template & { language: string } {
  const byLanguage = getOwnProperty(templates, type)
  const tags = Object.keys(byLanguage ?? {})
  const findTag = (tag = ''): string | undefined =>
    tags.find((other) => other.toLowerCase() === tag.toLowerCase())
  const language =
    findTag(preferredLanguage) ??
    findTag(preferredLanguage.split('-')[0]) ??
    findTag('en') ??
    tags[0]
  const template = getOwnProperty(byLanguage, language ?? '')
  if (!template || !language)
    return { ...buildDefaultTemplate(type, data), language: preferredLanguage }
  const interpolate = (text: string): string =>
    text.replace(/\{([\w.]+)(:number)?\}/g, (_, path: string, asNumber) => {
      const value = path
        .split('.')
        .reduce<unknown>((parent, name) => getOwnProperty(Object(parent), name), data)
      return formatValue(value, asNumber ? language : '')
    })
  return { subject: interpolate(template.subject), text: interpolate(template.text), language }
}
