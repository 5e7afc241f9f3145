/**
 * No code starts with one of these path segments, in any deployment, so that the links of an
 * embedded shortener can move to the server, which has routes there.
 */
export const RESERVED_PATH_SEGMENTS = ['_', 'api', 'healthz', 'readyz', 'metrics']

export function isReservedPath(code: string): boolean {
  return RESERVED_PATH_SEGMENTS.includes(code.split('/', 1)[0] ?? '')
}
