export interface CreateOptions {
  alias?: string
  maxClicks?: number
  idempotencyKey?: string
}

/** The response to a visit. `url` is absent if the visit is not redirected. */
export interface VisitResponse {
  url?: string
  /** Defaults to 302. */
  status?: number
  cacheControl?: string
}

/** The client interface of one shortener server. A design implements only what its trap calls. */
export interface Design {
  /** Resolves to the code, or to undefined if the request was rejected. */
  create(url: string, options?: CreateOptions): Promise<string | undefined>
  edit(code: string, url: string): Promise<unknown>
  visit(code: string): Promise<VisitResponse>
  getClickCount(code: string): Promise<number>
  /** Writes the buffered clicks to the database. */
  flush(): Promise<unknown>
  /** Resolves to whether the rate limit allows one more request for `clientKey`. */
  allowRequest(clientKey: string): Promise<boolean>
}
