import { z } from 'zod'
import { type ErrorCode, SurehopError } from './errors.ts'

const MAX_REPORTED_ISSUES = 5
const MAX_QUOTED_LENGTH = 60

/** Escapes and truncates caller input for use in an error message. */
export function quoteInput(text: string): string {
  const truncated = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text
  return JSON.stringify(truncated)
}

function formatIssue(issue: z.core.$ZodIssue, subject: string): string {
  const field = issue.path.length > 0 ? issue.path.join('.') : subject
  if (issue.code === 'unrecognized_keys') {
    const names = issue.keys.slice(0, MAX_REPORTED_ISSUES).map(quoteInput)
    return `${field}: unknown field ${names.join(', ')}`
  }
  if (issue.code === 'invalid_type' && issue.input === undefined) return `${field}: is required`
  return `${field}: ${issue.message.replace('Invalid input: ', '')}`
}

/** Returns the parsed value, or throws an error that names each invalid field. */
export function parseInput<T>(
  schema: z.ZodType<T>,
  input: unknown,
  subject: string,
  code: ErrorCode = 'invalid-request',
): T {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  // Only invalid input is parsed twice. `reportInput` distinguishes missing from mistyped fields.
  const { issues } = schema.safeParse(input, { reportInput: true }).error ?? result.error
  const messages = issues.slice(0, MAX_REPORTED_ISSUES).map((issue) => formatIssue(issue, subject))
  throw new SurehopError(code, messages.join('; '))
}

/**
 * Like `parseInput`, for hot paths. The schema is compiled on first use, to keep start-up short.
 */
export function createCompiledParser<T>(
  schema: z.ZodType<T>,
  subject: string,
): (input: unknown) => T {
  let compiled: z.ZodType<T> | undefined
  return (input) => {
    compiled ??= z.compile(schema)
    return parseInput(compiled, input, subject)
  }
}

export function parseOptions<T>(schema: z.ZodType<T>, input: unknown): T {
  return parseInput(schema, input, 'options', 'invalid-option')
}

/** One line of text that every database can hold. */
export function createLabelSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must not contain control characters')
}

/**
 * Validates at most `maxLength + 1` items, because an issue for each of millions of items would
 * exhaust the heap.
 */
export function createBoundedArraySchema<Item extends z.ZodType>(
  item: Item,
  maxLength: number,
): z.ZodType<z.output<Item>[], z.input<Item>[]> {
  const truncate = (value: z.input<Item>[]): unknown =>
    Array.isArray(value) && value.length > maxLength ? value.slice(0, maxLength + 1) : value
  return z.preprocess(truncate, z.array(item).max(maxLength))
}

/** An object that has all of `methods`. The object itself is kept, not a copy. */
export function createPortSchema<T>(name: string, ...methods: string[]): z.ZodType<T, T> {
  return z.custom<T>(
    (value) => methods.every((method) => typeof Object(value)[method] === 'function'),
    {
      error: ({ input }) =>
        input instanceof Promise
          ? `is a promise: await the ${name} first`
          : `must be a ${name}, with the methods ${methods.join(', ')}`,
    },
  )
}

export function createCallbackSchema<T>(): z.ZodType<T, T> {
  return z.custom<T>((value) => typeof value === 'function', 'must be a function')
}
