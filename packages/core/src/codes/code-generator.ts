export interface CodeRequest {
  owner: string
  url: string
  /** Starts at 0, and is incremented after each code that was already taken. */
  attempt: number
  /** Whether a code is reserved or already resolves. Calls made together share one read. */
  isTaken(code: string): Promise<boolean>
}

/**
 * Generates candidate codes. A candidate need not be available: the store detects a collision, and
 * the shortener calls `next` again, five times at most.
 */
export interface CodeGenerator {
  next(request: CodeRequest): string | Promise<string>
  /** True if the codes are lower case and should match case-insensitively. */
  readonly ignoresCase?: boolean
  /**
   * True if the code space is so sparse that no code will equal an alias case-insensitively. This
   * saves a read before each insert.
   */
  readonly sparse?: boolean
  /** True if the same request should return the same link. It makes `reuse` the default. */
  readonly repeats?: boolean
  close?(): Promise<void>
}
