import { SurehopError } from '@surehop/core'
import { parseOptions } from '@surehop/core/runtime/validation.ts'
import type { Pool } from 'pg'
import { z } from 'zod'
import { parseUrlParameters } from './url-parameters.ts'

export interface PostgresOptions {
  /** The only schema that is touched. `surehop` by default. A URL can give it as `?schema=`. */
  schema?: string
  /** False runs no DDL, and only checks that the schema is up to date. In a URL, `?migrate=false`. */
  migrate?: boolean
  /**
   * The number of hash partitions of a new schema. An existing schema with another number is
   * rejected. If omitted, any existing schema is accepted. In a URL, `?partitions=`.
   */
  partitions?: number
}

export interface ResolvedOptions {
  schema: string
  migrate: boolean
  partitions?: number
}

const MAX_PARTITIONS = 256
const PARTITIONS_RULE = `must be a whole number from 1 to ${MAX_PARTITIONS}`

const optionsSchema = z.strictObject({
  schema: z
    .string()
    .regex(/^[\w-]{1,63}$/, 'must be up to 63 ASCII letters, digits, - and _')
    .default('surehop'),
  migrate: z.boolean().or(z.stringbool()).default(true),
  partitions: z
    .preprocess(
      (value) => (typeof value === 'string' ? Number(value) : value),
      z.int(PARTITIONS_RULE).min(1, PARTITIONS_RULE).max(MAX_PARTITIONS, PARTITIONS_RULE),
    )
    .optional(),
})

export function isUrlOrPool(target: unknown): target is string | Pool {
  if (typeof target === 'string') return /^postgres(ql)?:\/\//.test(target)
  // The caller's `pg` may be another copy than ours, so `instanceof Pool` could fail.
  return 'totalCount' in Object(target)
}

/** Values in `input` override the URL's parameters. */
export function resolveOptions(target: string | Pool, input: PostgresOptions): ResolvedOptions {
  if (!isUrlOrPool(target)) {
    throw new SurehopError('invalid-option', 'Postgres needs a postgres:// URL or a pg.Pool.')
  }
  const urlOptions = typeof target === 'string' ? parseUrlParameters(target) : {}
  const {
    schema = urlOptions.schema,
    migrate = urlOptions.migrate,
    partitions = urlOptions.partitions,
  } = input
  return parseOptions(optionsSchema, { ...input, schema, migrate, partitions })
}
