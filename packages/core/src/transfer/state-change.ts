export const CHANGE_KINDS = ['link', 'key', 'preferences', 'domain'] as const
export const CHANGE_ACTIONS = [
  'added',
  'replaced',
  'removed',
  'revoked',
  'disabled',
  'deleted',
] as const

/** What an import changed, other than by adding a link. It holds no secret. */
export interface StateChange {
  kind: (typeof CHANGE_KINDS)[number]
  /** A link's code, a key's id and owner, the owner of preferences, or a host. */
  name: string
  action: (typeof CHANGE_ACTIONS)[number]
}
