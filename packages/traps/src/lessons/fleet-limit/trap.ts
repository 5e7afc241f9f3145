import type { Design } from '../../design.ts'
import type { Trap } from '../../trap.ts'
import { checkLimit, findAdmittedUsers } from '../limit-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

const SERVER_COUNT = 4

export const fleetLimit: Trap = {
  name: 'fleet-limit',
  title: 'The rate limit grows with the fleet',
  cause:
    'A limit that is counted in the process is counted once for each process. Behind a load balancer, four servers allow four times the limit.',
  rule: 'Keep the count in a store that all servers share, and decide what happens when that store is down.',
  requires: ['sql'],
  ungated: true,
  variants: [
    { name: 'count-in-process', kind: 'naive', build: buildNaive },
    {
      name: 'shared-count',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/limits/swapped-limits.ts', 'async function swapAll', '\n    }'],
    },
  ],
  async runRace(context) {
    const servers = await Promise.all(Array.from({ length: SERVER_COUNT }, context.startServer))
    const admittedUsers = await findAdmittedUsers(context, ({ index }) => {
      context.trace.record('call', `reaches server ${(index % SERVER_COUNT) + 1}`)
      return (servers[index % SERVER_COUNT] as Design).allowRequest('one-key')
    })
    return checkLimit(
      context,
      admittedUsers,
      `requests with one key, over ${SERVER_COUNT} servers,`,
    )
  },
}
