// Helpers for the races against a click limit or a rate limit.

import { type RaceContext, runForEachUser, selectParticipants, type User } from '../race/context.ts'
import type { Verdict } from '../trap.ts'

/** `--users` must be at least twice this. */
export const LIMIT = 10

/** Sends one request for each user concurrently, and resolves to the users who were admitted. */
export async function findAdmittedUsers(
  context: RaceContext,
  sendRequest: (user: User) => Promise<boolean>,
  previousCount = 0,
): Promise<User[]> {
  const admittedUsers: User[] = []
  await runForEachUser(context, async (user) => {
    context.trace.record('user', 'sends a request')
    if (!(await sendRequest(user))) return context.trace.record('user', 'is rejected')
    admittedUsers.push(user)
    const admittedCount = previousCount + admittedUsers.length
    context.trace.record(
      admittedCount > LIMIT ? 'violation' : 'user',
      `is admitted, as number ${admittedCount} of ${LIMIT}`,
    )
  })
  return admittedUsers
}

export function checkLimit(context: RaceContext, admittedUsers: User[], subject: string): Verdict {
  const firstOverLimit =
    admittedUsers[LIMIT] ?? context.users.find((user) => !admittedUsers.includes(user))
  return {
    invariantHeld: admittedUsers.length === LIMIT,
    summary: `${admittedUsers.length} of ${context.users.length} ${subject} were admitted, with a limit of ${LIMIT}.`,
    participants: selectParticipants(context, admittedUsers[0], firstOverLimit).slice(0, 2),
  }
}
