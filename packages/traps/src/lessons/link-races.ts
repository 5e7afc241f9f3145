// Helpers for the races that create, edit and visit links.

import type { Design } from '../design.ts'
import {
  abbreviateUrl,
  type RaceContext,
  runForEachUser,
  selectParticipants,
  type User,
} from '../race/context.ts'
import type { Verdict } from '../trap.ts'

export const OLD_URL = 'https://example.com/old'
export const NEW_URL = 'https://example.com/new'

export async function createLink(server: Design, url: string, maxClicks?: number): Promise<string> {
  const code = await server.create(url, maxClicks === undefined ? {} : { maxClicks })
  if (code === undefined) throw new Error(`The server rejected a link to ${url}.`)
  return code
}

export function editAsOwner(
  { trace }: RaceContext,
  server: Design,
  code: string,
  traceSuffix = '',
): Promise<void> {
  return trace.runAs('owner', async () => {
    trace.record('user', `changes the destination to ${abbreviateUrl(NEW_URL)}${traceSuffix}`)
    await server.edit(code, NEW_URL)
    trace.record('user', 'receives success for the edit')
  })
}

/** Visits as each user after an edit has returned. Resolves to the users who got `OLD_URL`. */
export async function findStaleVisitors(
  context: RaceContext,
  visit: (user: User) => Promise<{ url?: string }>,
): Promise<User[]> {
  const isStale = await runForEachUser(context, async (user) => {
    context.trace.record('user', 'opens the link')
    const { url } = await visit(user)
    if (url !== OLD_URL && url !== NEW_URL) {
      throw new Error(`Expected a redirect to ${OLD_URL} or ${NEW_URL}, but got ${url ?? 'none'}.`)
    }
    context.trace.record(
      url === NEW_URL ? 'user' : 'violation',
      `is redirected to ${abbreviateUrl(url)}`,
    )
    return url !== NEW_URL
  })
  return context.users.filter((_, i) => isStale[i])
}

/** Checks that the code which each user received redirects to that user's `pageUrl`. */
export async function checkOwnLinks(
  context: RaceContext,
  server: Design,
  codes: (string | undefined)[],
): Promise<Verdict> {
  const { users, trace } = context
  const resolvedUrls = await runForEachUser(context, async ({ index, pageUrl }) => {
    const code = codes[index]
    const url = code && (await server.visit(code)).url
    if (code) {
      trace.record(
        url === pageUrl ? 'user' : 'violation',
        `opens ${code} and is redirected to ${abbreviateUrl(url)}`,
      )
    }
    return url
  })
  const failedUsers = users.filter(({ index }) => codes[index] === undefined)
  const misdirectedUsers = users.filter(
    ({ index, pageUrl }) => codes[index] !== undefined && resolvedUrls[index] !== pageUrl,
  )
  const affectedUser = misdirectedUsers[0] ?? failedUsers[0]
  const winner =
    affectedUser && users.find(({ pageUrl }) => pageUrl === resolvedUrls[affectedUser.index])
  const participants = selectParticipants(context, winner, affectedUser)

  const distinctCodeCount = new Set(codes.filter(Boolean)).size
  let summary = `All ${users.length} users got a distinct code.`
  if (failedUsers.length > 0) {
    summary = `${failedUsers.length} of ${users.length} users got an error instead of a link.`
  }
  if (misdirectedUsers.length > 0) {
    summary = `${users.length} users got ${distinctCodeCount === 1 ? 'the same code' : `only ${distinctCodeCount} codes`}, and ${misdirectedUsers.length} of them are redirected to another user's URL.`
  }
  return {
    invariantHeld: failedUsers.length + misdirectedUsers.length === 0,
    summary,
    participants,
  }
}
