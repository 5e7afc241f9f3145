import { randomUUID } from 'node:crypto'
import {
  abbreviateUrl,
  runForEachUser,
  selectParticipants,
  startServerPerUser,
} from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const aliasRace: Trap = {
  name: 'alias-race',
  title: 'Concurrent claims of one alias all succeed',
  cause:
    'Between the availability check and the write, other requests can run the same check and also find the alias free. Each upsert then overwrites the previous one.',
  rule: 'Do not check and then write. Insert if absent in one statement, and use only its result.',
  requires: ['sql'],
  targetOptions: ['alias'],
  variants: [
    { name: 'check-then-upsert', kind: 'naive', build: buildNaive },
    {
      name: 'one-insert',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['adapters/src/postgres/links.ts', '// Two batches', 'DO NOTHING'],
    },
  ],
  async runRace(context) {
    const { users, trace } = context
    const alias = `sale-${randomUUID().slice(0, 6)}`
    const getServer = await startServerPerUser(context)
    context.gates.addBarrier('before write', users.length)
    const codes = await runForEachUser(context, async (user) => {
      trace.record('user', `claims ${alias} for ${abbreviateUrl(user.pageUrl)}`)
      const code = await getServer(user).create(user.pageUrl, { alias })
      trace.record('user', code ? 'receives success' : 'receives "alias taken"')
      return code
    })

    const server = await context.startServer()
    const { url } = await server.visit(alias)
    const winners = users.filter(({ index }) => codes[index])
    const actualOwner = users.find(({ pageUrl }) => pageUrl === url)
    const misdirectedUsers = winners.filter(({ pageUrl }) => pageUrl !== url)
    for (const { name, pageUrl } of winners) {
      trace.record(
        pageUrl === url ? 'user' : 'violation',
        `opens ${alias} and is redirected to ${abbreviateUrl(url)}`,
        name,
      )
    }
    const outcome =
      misdirectedUsers.length > 0
        ? `For ${misdirectedUsers.length} of them it redirects to another user's URL.`
        : 'The other claims were rejected.'
    return {
      invariantHeld: winners.length === 1 && misdirectedUsers.length === 0,
      summary: `${winners.length} of ${users.length} users got the alias. ${outcome}`,
      participants: selectParticipants(context, misdirectedUsers[0], actualOwner).slice(0, 2),
    }
  },
}
