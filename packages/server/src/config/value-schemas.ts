import { z } from 'zod'

// A setting arrives as text from a variable or flag, and as any value from a config file.

/**
 * Validates with the schema that `selectSchema` returns. Unlike a union, reports only its errors.
 */
function createDispatchSchema<Output, Input>(
  selectSchema: (input: unknown) => z.ZodType<Output>,
): z.ZodType<Output, Input> {
  return z.custom<Input>().transform((input, context) => {
    const result = selectSchema(input).safeParse(input)
    for (const issue of result.error?.issues ?? []) context.addIssue(issue.message)
    return result.success ? result.data : z.NEVER
  })
}

export function createIntegerSchema(min: number, max: number): z.ZodType<number, number | string> {
  const error = `must be a whole number from ${min} to ${max}`
  const number = z.int({ error }).min(min, { error }).max(max, { error })
  const digits = z.string().regex(/^\d+$/, { error }).transform(Number).pipe(number)
  return createDispatchSchema((input) => (typeof input === 'string' ? digits : number))
}

export function createEnumSchema<const Name extends string>(
  names: readonly Name[],
): z.ZodType<Name, Name> {
  return z.enum(names, { error: `must be one of ${names.join(', ')}` })
}

export function createListSchema<Item>(
  item: z.ZodType<Item, string>,
): z.ZodType<Item[], string | string[]> {
  const list = z.array(item)
  const text = z
    .string()
    .transform((input) => input.split(/[\s,]+/).filter(Boolean))
    .pipe(list)
  return createDispatchSchema((input) => (typeof input === 'string' ? text : list))
}

/** Accepts the literal `keyword`, such as `off`, or a value that matches `schema`. */
export function createKeywordSchema<const Keyword extends string, Output, Input>(
  keyword: Keyword,
  schema: z.ZodType<Output, Input>,
): z.ZodType<Output | Keyword, Input | Keyword> {
  return createDispatchSchema<Output | Keyword, Input | Keyword>((input) =>
    input === keyword ? z.literal(keyword) : schema,
  )
}

/** Accepts a built-in adapter's name or URL, or a custom adapter from a JavaScript config. */
export function createAdapterSchema<Name extends string, Adapter>(
  name: z.ZodType<Name>,
  adapter: z.ZodType<Adapter>,
): z.ZodType<Name | Adapter, Name | Adapter> {
  return createDispatchSchema<Name | Adapter, Name | Adapter>((input) =>
    typeof input === 'string' ? name : adapter,
  )
}

export const booleanSchema: z.ZodType<boolean, boolean | 'on' | 'off'> = createDispatchSchema(
  (input) =>
    typeof input === 'boolean' ? z.boolean() : z.stringbool({ error: 'must be on or off' }),
)
