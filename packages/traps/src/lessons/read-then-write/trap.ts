import { startServerPerUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { checkLimit, findAdmittedUsers } from '../limit-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const readThenWrite: Trap = {
  name: 'read-then-write',
  title: 'A shared rate limit is read and written in two steps',
  cause:
    'Moving the count to Redis is not enough. Between GET and SET, every other request reads the same count.',
  rule: 'Read, decide and write in one atomic step.',
  requires: ['redis'],
  variants: [
    { name: 'get-then-set', kind: 'naive', build: buildNaive },
    {
      name: 'one-script',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['adapters/src/redis/limits.ts', 'local stored, states', 'return results'],
    },
  ],
  async runRace(context) {
    const getServer = await startServerPerUser(context)
    context.gates.addBarrier('before write', context.users.length)
    const admittedUsers = await findAdmittedUsers(context, (user) =>
      getServer(user).allowRequest('one-key'),
    )
    return checkLimit(context, admittedUsers, 'requests with one key')
  },
}
