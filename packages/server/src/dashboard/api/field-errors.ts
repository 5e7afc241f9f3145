interface FieldErrors {
  byField: Record<string, string>
  /** The part of the error that names no field of the form. */
  formError?: string
}

/** A reason may contain "; ", so it is a separator only before a field name. */
const REASON_SEPARATOR = /; (?=[\w.[\]]+: )/
const REASON_PATTERN = /^(\w+)[\w.[\]]*: (.+)$/s

/** Splits an error message of the form `field: reason; field: reason` by the names in `fields`. */
export function parseFieldErrors(error: Error | undefined, fields: readonly string[]): FieldErrors {
  const byField: Record<string, string> = {}
  const unmatched: string[] = []
  for (const segment of error?.message.split(REASON_SEPARATOR) ?? []) {
    const [, field = '', reason = ''] = REASON_PATTERN.exec(segment) ?? []
    if (fields.includes(field)) byField[field] ??= reason.charAt(0).toUpperCase() + reason.slice(1)
    else unmatched.push(segment)
  }
  return { byField, formError: unmatched.join('; ') || undefined }
}
