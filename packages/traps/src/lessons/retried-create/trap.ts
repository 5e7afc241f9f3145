import { randomUUID } from 'node:crypto'
import { runForEachUser, selectParticipants, startServerPerUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { buildPartial } from './partial.ts'

export const retriedCreate: Trap = {
  name: 'retried-create',
  title: 'A retried create makes duplicates',
  cause:
    'A client that times out cannot know whether its request worked, so it sends it again. Looking the key up first only helps once the first attempt has finished.',
  rule: 'Reserve the idempotency key atomically before doing the work, and let any retry finish it.',
  requires: ['sql'],
  targetOptions: ['idempotencyKey'],
  variants: [
    { name: 'no-key', kind: 'naive', build: buildNaive },
    { name: 'look-up-the-key', kind: 'partial', build: buildPartial },
    {
      name: 'reserve-the-key',
      kind: 'fixed',
      build: buildFixed,
      excerpt: [
        'core/src/links/reservations.ts',
        'let slotValue = await',
        'if (outcome) return outcome',
      ],
    },
  ],
  async runRace(context) {
    const { trace, users } = context
    const idempotencyKey = `order-${randomUUID().slice(0, 6)}`
    const getServer = await startServerPerUser(context)
    const codes = new Set<string | undefined>()
    const completedUsers: typeof users = []
    context.gates.addBarrier('before write', users.length)
    await runForEachUser(context, async (user) => {
      trace.record('user', `sends the request ${idempotencyKey}`)
      const code = await getServer(user).create(OLD_URL, { idempotencyKey })
      const isDuplicate = codes.size > 0 && !codes.has(code)
      codes.add(code)
      completedUsers.push(user)
      trace.record(
        isDuplicate ? 'violation' : 'user',
        `receives ${isDuplicate ? 'another link,' : 'the link'} ${code}`,
      )
    })
    // A retry may be rejected while the first attempt runs, but must not get a different link.
    codes.delete(undefined)
    return {
      invariantHeld: codes.size === 1,
      summary: `${users.length} attempts of one request created ${codes.size} ${codes.size === 1 ? 'link' : 'links'}.`,
      participants: selectParticipants(context, ...completedUsers).slice(0, 2),
    }
  },
}
