import { z } from 'zod'
import { createLabelSchema } from './validation.ts'

export const ownerSchema = createLabelSchema(200)

const rfc3339Schema = z.iso.datetime({
  offset: true,
  error: 'must be an RFC 3339 time with an offset, such as 2030-06-01T12:00:00Z',
})

const toUpperCase = (value: unknown): unknown =>
  typeof value === 'string' ? value.toUpperCase() : value

/** Parses an RFC 3339 string or a `Date` into milliseconds since the Unix epoch. */
export const timeSchema = z
  .preprocess(
    (value: string | Date) => (value instanceof Date ? String(value.toJSON()) : toUpperCase(value)),
    rfc3339Schema,
  )
  .transform((text) => Date.parse(text))
  .refine((ms) => ms >= 0 && ms < Date.UTC(10_000, 0), 'must be between the years 1970 and 9999')
