import { startServerPerUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { checkLimit, findAdmittedUsers, LIMIT } from '../limit-races.ts'
import { createLink, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const clickLimit: Trap = {
  name: 'click-limit',
  title: 'A link limited to ten visits accepts every visit',
  cause:
    'The count is read, compared and incremented in separate steps. Every request that reads it before the increments finds it below the limit.',
  rule: 'Check the limit and increment the count in the same statement.',
  requires: ['sql'],
  targetOptions: ['maxClicks'],
  variants: [
    { name: 'check-then-count', kind: 'naive', build: buildNaive },
    {
      name: 'atomic-take',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['adapters/src/postgres/uses.ts', '// An upsert', 'RETURNING key'],
    },
  ],
  async runRace(context) {
    const code = await createLink(await context.startServer(), OLD_URL, LIMIT)
    const getServer = await startServerPerUser(context)
    context.gates.addBarrier('before write', context.users.length)
    const admittedUsers = await findAdmittedUsers(
      context,
      async (user) => (await getServer(user).visit(code)).url === OLD_URL,
    )
    return checkLimit(context, admittedUsers, 'visitors')
  },
}
