/** One event, for one recipient, on one channel. */
export interface Message {
  /** The same on every attempt, so that a receiver can drop repeats. Letters, digits, "-" and "_". */
  id: string
  eventId: string
  type: string
  recipient: string
  data: Record<string, unknown>
  /** From the template, in the recipient's language. Plain text that may contain user input. */
  subject: string
  text: string
  language: string
  urgent: boolean
  /** Milliseconds since the Unix epoch. */
  createdAt: number
  expiresAt: number | null
}

/** Sends messages through one provider. */
export interface Channel<Address = unknown> {
  /** The key of its address in preferences, such as `email`. */
  readonly name: string
  /**
   * Distinguishes channels with the same `name`. They are tried in order, so the second is a
   * fallback.
   */
  readonly provider: string
  /** The rate limit for broadcasts, shared by all workers. `100/s` by default. */
  readonly rate?: string
  /**
   * Validates a user's `input`, and returns the address to store, as plain JSON. Throws an error
   * whose message says what is invalid. `stored` is the address that it replaces.
   */
  address(input: unknown, stored: Address | undefined): Address
  /**
   * Resolves once the provider has accepted the message. Throw a `DeliveryError` to control
   * retries; any other error is retried. The recipient can read either error's message, so it must
   * not contain secrets.
   */
  send(message: Message, address: Address, signal: AbortSignal): Promise<void>
  /**
   * For addresses that fail independently, such as webhooks. Addresses with the same result share a
   * circuit breaker.
   */
  target?(address: Address): string
  close?(): Promise<void>
}

export class DeliveryError extends Error {
  override readonly name: string = 'DeliveryError'
  /** A retry cannot succeed. The error does not count against the provider's circuit breaker. */
  readonly permanent: boolean
  /** The provider's requested delay before a retry. */
  readonly retryAfterMs: number | undefined

  constructor(message: string, details: { permanent?: boolean; retryAfterMs?: number } = {}) {
    super(message)
    this.permanent = details.permanent ?? false
    this.retryAfterMs = details.retryAfterMs
  }
}
