import { z } from 'zod'

// The results of one run. `--json` prints them, `--compare` reads them, and the reports render
// them.

const latencySchema = z.object({
  p50: z.number(),
  p99: z.number().optional(),
  p999: z.number().optional(),
})

const resultSchema = z.object({
  name: z.string(),
  /** A `baseline` is a design other than Surehop. Only a `naive` one may return wrong results. */
  kind: z.enum(['surehop', 'baseline', 'naive']),
  /** The median of the rounds. */
  perSecond: z.number(),
  /** Half the range of the rounds' rates, as a fraction of their median. Absent after a single round. */
  spread: z.number().optional(),
  /** The median of each round's ratio to the same round of the scenario's first contender. */
  ratio: z.number(),
  /** In milliseconds, over all rounds together. */
  latency: latencySchema.optional(),
  /** As `spread`, of the rounds' own 99th percentiles, or medians where they have none. */
  p99Spread: z.number().optional(),
  cpuMicrosecondsEach: z.number().optional(),
  peakMegabytes: z.number().optional(),
  /** The load generator was saturated, and so may have limited the rate. */
  generatorLimited: z.boolean(),
  /** `operations` and `wrong` include the warm-up. */
  operations: z.number(),
  wrong: z.number(),
  /** Each of these fails the run. */
  problems: z.array(z.string()),
})

const comparisonSchema = z.object({
  name: z.string(),
  title: z.string(),
  /** `latency` for scenarios with a fixed rate or one long step, where rates are not comparable. */
  judgedBy: z.enum(['rate', 'latency']),
  results: z.array(resultSchema),
})

const storeSummarySchema = z.object({
  name: z.string(),
  /** Through the library, with 50 callers and no cache. */
  readsPerSecond: z.number(),
  createsPerSecond: z.number(),
  bytesPerLink: z.number().optional(),
  /** A short description of the durability settings that the database reported. */
  durability: z.string(),
  spansHosts: z.boolean().optional(),
})

export const runSchema = z.object({
  format: z.literal(1),
  startedAt: z.string(),
  command: z.string(),
  /** The processor, the system and the versions of Node and the databases, in one line. */
  machine: z.string(),
  /** A sentence for each skipped database or group of scenarios, with the reason. */
  skipped: z.array(z.string()),
  stores: z.array(storeSummarySchema),
  scenarios: z.array(comparisonSchema),
})

export type Latency = z.output<typeof latencySchema>
export type Result = z.output<typeof resultSchema>
export type Comparison = z.output<typeof comparisonSchema>
export type StoreSummary = z.output<typeof storeSummarySchema>
export type Run = z.output<typeof runSchema>
