import type { Design } from '../design.ts'
import type { Gates } from './gates.ts'
import type { Trace } from './trace.ts'

export interface User {
  name: string
  index: number
  /** A destination URL that is unique to this user. */
  pageUrl: string
}

/** All that a race can access. It does not reveal which variant is running. */
export interface RaceContext<Server = Design> {
  users: User[]
  gates: Gates
  trace: Trace
  /** The current time for the designs, which the race can set. */
  clock: { now: number }
  /** Starts one more server of the design. */
  startServer(): Promise<Server>
}

export function createUsers(count: number): User[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `user ${index + 1}`,
    index,
    pageUrl: `https://example.com/page-${index + 1}`,
  }))
}

/** Runs `action` for all users concurrently, each traced under the user's name. */
export function runForEachUser<T>(
  { users, trace }: Pick<RaceContext, 'users' | 'trace'>,
  action: (user: User) => Promise<T>,
): Promise<T[]> {
  return Promise.all(users.map((user) => trace.runAs(user.name, () => action(user))))
}

/** Starts a server for each user, so that concurrent requests share only the database. */
export async function startServerPerUser(context: RaceContext): Promise<(user: User) => Design> {
  const servers = await Promise.all(context.users.map(() => context.startServer()))
  return (user) => servers[user.index] as Design
}

export function abbreviateUrl(url: string | undefined): string {
  return url?.replace('https://example.com', '') ?? 'no URL'
}

/** Selects three names for the diagram: `preferredUsers` first, and then other users. */
export function selectParticipants(
  { users }: Pick<RaceContext, 'users'>,
  ...preferredUsers: (User | undefined)[]
): string[] {
  const names = [...preferredUsers, ...users].flatMap((user) => user?.name ?? [])
  return [...new Set(names)].slice(0, 3)
}
