import { abbreviateUrl, runForEachUser, startServerPerUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { checkOwnLinks } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { buildPartial } from './partial.ts'

export const idCollision: Trap = {
  name: 'id-collision',
  title: 'Many users get one code',
  cause:
    'Reading the highest id and inserting the next are two steps. Every request that reads before the first insert sees the same highest id.',
  rule: 'Let the database allocate the id atomically, and enforce it with a unique index.',
  requires: ['sql'],
  targetOptions: [],
  variants: [
    { name: 'max-plus-one', kind: 'naive', build: buildNaive },
    { name: 'unique-index', kind: 'partial', build: buildPartial },
    {
      name: 'sequence',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['adapters/src/postgres/ids.ts', '/** A row, not', 'RETURNING next'],
    },
  ],
  async runRace(context) {
    const getServer = await startServerPerUser(context)
    context.gates.addBarrier('before write', context.users.length)
    const errors: unknown[] = []
    const codes = await runForEachUser(context, async (user) => {
      context.trace.record('user', `shortens ${abbreviateUrl(user.pageUrl)}`)
      const code = await getServer(user)
        .create(user.pageUrl)
        .catch((error: unknown) => void errors.push(error))
      context.trace.record(
        code ? 'user' : 'violation',
        code ? `receives the code ${code}` : 'gets an error',
      )
      return code
    })
    // At least one insert must succeed. If none did, the cause is not the collision.
    if (errors.length === codes.length) throw errors[0]
    return checkOwnLinks(context, await context.startServer(), codes)
  },
}
