import type { NodeProcess } from '@surehop/testing/processes'
import type { Defer } from './cleanup.ts'
import type { ContenderInfo } from './scenario.ts'

/** The responses that the load generator received from a server. */
export interface ResponseLog {
  redirectCount: number
  /** `linkIndex` is the argument of `getDestination` that gave the link's URL. */
  createdLinks: { code: string; linkIndex: number }[]
}

/** Reads what a server has stored, after the load. */
export interface StoredState {
  /** Resolves to the clicks on all of the server's `codes` since it started. */
  readClickCount(): Promise<number>
  readDestinations(codes: readonly string[]): Promise<(string | undefined)[]>
}

/** A running HTTP server with links in it. */
export interface TargetServer {
  url: string
  key?: string
  /** `codes[n]` redirects to `getDestination(n)`. */
  codes: readonly string[]
  /** The processes whose CPU time and memory are measured. */
  processes: NodeProcess[]
  /** It has every link in its cache from the start. */
  isCacheWarm?: boolean
  /** Set if the server returns the same response to every request. */
  constantResponse?: { status: number; url: string | undefined }
  /** First stops the server with `signal`, if its data is stored outside its process. */
  openStoredState?(signal: 'SIGTERM' | 'SIGKILL'): Promise<StoredState>
}

export interface SeedOptions {
  linkCount: number
  /** Links will be added, so the store cannot be one that other scenarios use. */
  addsLinks?: boolean
}

export interface ServerLauncher extends ContenderInfo {
  open(options: SeedOptions, defer: Defer): Promise<TargetServer>
}
