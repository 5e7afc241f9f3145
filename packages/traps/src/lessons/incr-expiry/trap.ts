import { setTimeout as delay } from 'node:timers/promises'
import { runForEachUser, selectParticipants } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { RATE } from './rate.ts'

export const incrExpiry: Trap = {
  name: 'incr-expiry',
  title: 'A crash between INCR and EXPIRE locks users out permanently',
  cause:
    'The expiry is set by a second command, and only on the first request. If that command is lost, the count never resets.',
  rule: 'Set the count and its expiry in one atomic step.',
  requires: ['redis'],
  variants: [
    { name: 'incr-then-expire', kind: 'naive', build: buildNaive },
    {
      name: 'one-script',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['adapters/src/redis/limits.ts', 'local reset, ttl', 'return results'],
    },
  ],
  async runRace(context) {
    const { trace, gates, users } = context
    const crashingServer = await context.startServer()
    await gates.injectFailure('after write', () =>
      runForEachUser(context, async ({ name }) => {
        trace.record('user', 'sends a first request')
        await crashingServer.allowRequest(name).catch(() => {})
        if (!gates.free) trace.record('user', 'its server dies after one command')
      }),
    )
    const server = await context.startServer()
    await runForEachUser(context, ({ name }) => {
      trace.record('user', 'sends a second, to another server')
      return server.allowRequest(name)
    })
    await delay(2 * RATE.windowMs)
    const decisions = await runForEachUser(context, async ({ name }) => {
      trace.record('user', 'comes back two windows later')
      const isAllowed = await server.allowRequest(name)
      trace.record(isAllowed ? 'user' : 'violation', isAllowed ? 'is allowed' : 'is still rejected')
      return isAllowed
    })
    // Guards against a design that allows everything: this burst exceeds the limit of two windows.
    const burst = Array.from({ length: 2 * RATE.limit + 1 }, () =>
      server.allowRequest('burst-client'),
    )
    const burstDecisions = await Promise.all(burst)
    if (!burstDecisions.includes(false)) {
      throw new Error(
        `The limiter allowed all ${burst.length} requests, with a limit of ${RATE.limit}.`,
      )
    }
    const lockedOutCount = decisions.filter((isAllowed) => !isAllowed).length
    return {
      invariantHeld: lockedOutCount === 0,
      summary: `Two windows ${gates.free ? 'later' : 'after a server died'}, ${lockedOutCount} of ${users.length} users were still rejected.`,
      participants: selectParticipants(context).slice(0, 2),
    }
  },
}
