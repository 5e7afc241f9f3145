import { SurehopError } from '@surehop/core'
import { ownerSchema } from '@surehop/core/runtime/schemas.ts'
import { z } from 'zod'

function createConstructibleSchema(
  construct: (text: string) => unknown,
  error: string,
): z.ZodType<string, string> {
  return z.string().refine((text) => {
    try {
      return Boolean(construct(text))
    } catch {
      return false
    }
  }, error)
}

/** The command's flags and the API's query parameters. The descriptions are the flags' help. */
export const fileOptionsSchema = z.strictObject({
  owner: ownerSchema
    .optional()
    .describe('whose links they become (default, or the owners in our own export)'),
  map: z
    .string()
    .max(2_000)
    .optional()
    .describe(
      'which column is which field, such as url=Target,code=Slug. Without a header, use numbers: url=2,code=1',
    ),
  dateOrder: z.enum(['dmy', 'mdy']).optional().describe('dmy or mdy, for dates such as 01/02/2025'),
  timeZone: createConstructibleSchema(
    (timeZone) => new Intl.DateTimeFormat('en', { timeZone }),
    'must be a zone such as Europe/Berlin',
  )
    .optional()
    .describe('for times that name no zone, such as Europe/Berlin (UTC)'),
  encoding: createConstructibleSchema(
    (name) => new TextDecoder(name),
    'must be an encoding such as windows-1252 or utf-16le',
  )
    .optional()
    .describe('such as windows-1252 or utf-16le (utf-8)'),
})

type FileOptions = z.output<typeof fileOptionsSchema>

/** Formats an option for error messages, as a CLI flag or as a query parameter. */
type OptionFormatter = (name: keyof FileOptions, value: string) => string

export type ReadOptions = FileOptions & { formatOption: OptionFormatter }

export function createParseError(message: string): SurehopError {
  return new SurehopError('invalid-request', message)
}
