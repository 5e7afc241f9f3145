import { z } from 'zod'
import { ownerSchema, timeSchema } from '../runtime/schemas.ts'
import { createLabelSchema } from '../runtime/validation.ts'

const MAX_DATA_LENGTH = 100_000

export const eventTypeSchema = z
  .string()
  .regex(/^[\w.:-]{1,100}$/, 'must be up to 100 letters, digits, ".", ":", "-" and "_"')

function isJsonWithinLimit(data: unknown): boolean {
  try {
    return JSON.stringify(data).length <= MAX_DATA_LENGTH
  } catch {
    return false
  }
}

const contentShape = {
  id: createLabelSchema(255).describe(
    'Publishing an id again, for the same owner, delivers nothing more.',
  ),
  type: eventTypeSchema,
  data: z
    .record(z.string(), z.unknown())
    .refine(isJsonWithinLimit, `must be JSON of up to ${MAX_DATA_LENGTH} characters`)
    .default({}),
  marketing: z.boolean().optional().describe("Counts towards the recipient's daily cap."),
  expiresAt: timeSchema.optional().describe('From then on it is dropped, not sent late.'),
}

export const eventSchema = z.strictObject({
  ...contentShape,
  owner: ownerSchema.describe('The recipient.'),
  urgent: z.boolean().optional().describe('Ignores quiet hours.'),
})

export const broadcastSchema = z.strictObject({
  ...contentShape,
  spreadSeconds: z
    .int()
    .min(0)
    .max(7 * 86_400)
    .default(0)
    .describe('Spreads the audience over this long.'),
})

export type NotificationEvent = z.input<typeof eventSchema>
export type Broadcast = z.input<typeof broadcastSchema>

/** A validated event. */
export type OwnedEvent = z.output<typeof eventSchema>

/** What all the recipients of an event have in common. */
export type Content = Omit<OwnedEvent, 'owner'>
