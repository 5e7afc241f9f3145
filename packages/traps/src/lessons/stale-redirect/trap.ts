import { abbreviateUrl } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { createLink, editAsOwner, findStaleVisitors, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { buildPartial } from './partial.ts'

export const staleRedirect: Trap = {
  name: 'stale-redirect',
  title: 'An edited link keeps its old destination',
  cause:
    'The edit and the cache are changed in separate steps. Deleting the key is not enough: a visitor who read the row just before the edit puts the old destination back just after the delete.',
  rule: 'Do not rely on a delete arriving last. Record when each cached row was read, and check that against a log of edits.',
  requires: ['sql', 'cache'],
  targetOptions: [],
  variants: [
    { name: 'no-invalidation', kind: 'naive', build: buildNaive },
    {
      name: 'delete-the-key',
      kind: 'partial',
      build: buildPartial,
      excerpt: ['traps/src/lessons/cache-aside.ts', '/** Cache-aside', '\n}'],
    },
    {
      name: 'change-log',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/cache/shared-tier.ts', 'async get(', '/** Best-effort removal'],
    },
  ],
  async runRace(context) {
    const { trace, gates, users } = context
    const server = await context.startServer()
    const editServer = await context.startServer()

    const cachedCode = await createLink(server, OLD_URL)
    trace.record('user', 'opens the link', 'early visitor')
    await trace.runAs('early visitor', () => server.visit(cachedCode))
    await editAsOwner(context, editServer, cachedCode)
    const staleAfterPlainEdit = await findStaleVisitors(context, () => server.visit(cachedCode))
    if (staleAfterPlainEdit.length > 0) {
      const summary = `${staleAfterPlainEdit.length} of ${users.length} visitors were redirected to the old URL after the edit had returned.`
      return {
        invariantHeld: false,
        summary,
        participants: ['early visitor', 'owner', staleAfterPlainEdit[0]?.name ?? ''],
      }
    }

    trace.steps.length = 0
    const code = await createLink(server, OLD_URL)
    const slowRead = gates.pauseNext('after read')
    const earlyVisit = trace.runAs('early visitor', async () => {
      trace.record('user', 'opens the link, which is not cached yet')
      const { url } = await server.visit(code)
      trace.record(
        'user',
        `is redirected to ${abbreviateUrl(url)}, which is allowed during the edit`,
      )
    })
    await Promise.race([slowRead.reached, earlyVisit])
    await editAsOwner(context, editServer, code)
    slowRead.release()
    await earlyVisit
    const staleUsers = await findStaleVisitors(context, () => server.visit(code))
    return {
      invariantHeld: staleUsers.length === 0,
      summary: `A plain edit held. With one ${gates.free ? '' : 'slow '}reader beside the edit, ${staleUsers.length} of ${users.length} later visitors were redirected to the old URL.`,
      participants: ['early visitor', 'owner', (staleUsers[0] ?? users[0])?.name ?? ''],
    }
  },
}
