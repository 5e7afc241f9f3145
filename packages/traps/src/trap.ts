import type { Design } from './design.ts'
import type { TrapEnvironment } from './environment/environment.ts'
import type { RaceContext } from './race/context.ts'

/** `partial` is a common repair that still breaks. */
type VariantKind = 'naive' | 'partial' | 'fixed'

/** Sets up the databases, and returns a function that starts a server on them. */
export type DesignBuilder<Server = Design> = (
  env: TrapEnvironment,
) => Promise<() => Partial<Server> | Promise<Partial<Server>>>

export interface Variant<Server = Design> {
  name: string
  kind: VariantKind
  build: DesignBuilder<Server>
  /** The source file in the trap's directory. Defaults to `${kind}.ts`. */
  file?: string
  /** Further source to quote: a file under packages/, from the text `from` to the text `to`. */
  excerpt?: [file: string, from: string, to: string]
}

export interface Verdict {
  invariantHeld: boolean
  /** What the users observed, in a sentence or two. */
  summary: string
  /** The names of the two or three users whose steps the diagram shows. */
  participants: string[]
}

export interface Trap<Server = Design> {
  name: string
  title: string
  cause: string
  rule: string
  /**
   * `sql` is Postgres or else SQLite, and `cache` is Redis or else memory. `redis` has no fallback.
   */
  requires: ('sql' | 'cache' | 'redis')[]
  /**
   * The options of `create` that a `--target` must support. Absent if the trap cannot run on one.
   */
  targetOptions?: string[]
  /** The race uses no gates, so `--free` runs it only once. */
  ungated?: boolean
  variants: Variant<Server>[]
  /** Simulates the users, and derives the verdict only from what they observed. */
  runRace(context: RaceContext<Server>): Promise<Verdict>
}
