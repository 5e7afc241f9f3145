import { rateOption } from '@surehop/core/limits/rule.ts'
import { z } from 'zod'

export interface ChannelOptions {
  /** Distinguishes two channels with the same name, such as a channel and its fallback. */
  provider?: string
  /** How fast all workers together may send broadcasts through it, such as `10/s`. */
  rate?: string
}

export const providerSchema = z
  .string()
  .regex(/^[\w.-]{1,64}$/, 'must be 1 to 64 letters, digits, ".", "-" or "_"')

export const rateSchema = z
  .string()
  .refine((rate) => rateOption.safeParse(rate).success, 'must be a rate such as 10/s or 600/min')
  .optional()
