import type { Design, VisitResponse } from '../../design.ts'
import type { Trap } from '../../trap.ts'
import { createLink, editAsOwner, findStaleVisitors, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { buildPartial } from './partial.ts'

export const secondInstance: Trap = {
  name: 'second-instance',
  title: "A second server's cache misses the edit",
  cause:
    'A cache inside the process is correct only while there is one process. An edit clears the cache of the server that handled it, and of no other.',
  rule: 'Let each cache hold a short lease on a shared log of edits, and make an edit wait until those leases expire.',
  requires: ['sql'],
  targetOptions: [],
  ungated: true,
  variants: [
    { name: 'local-map', kind: 'naive', build: buildNaive },
    { name: 'short-ttl', kind: 'partial', build: buildPartial },
    {
      name: 'lease',
      kind: 'fixed',
      build: buildFixed,
      excerpt: [
        'core/src/cache/change-follower.ts',
        '/**\n * How long an instance',
        'export interface FollowerOptions',
      ],
    },
  ],
  async runRace(context) {
    const firstServer = await context.startServer()
    const secondServer = await context.startServer()
    const code = await createLink(firstServer, OLD_URL)
    function visitServer(server: Design): Promise<VisitResponse> {
      context.trace.record('call', `GET /${code} reaches server ${server === firstServer ? 1 : 2}`)
      return server.visit(code)
    }
    for (const server of [firstServer, secondServer]) {
      await context.trace.runAs('early visitor', () => visitServer(server))
    }
    await editAsOwner(context, firstServer, code, ', on server 1')
    const staleUsers = await findStaleVisitors(context, ({ index }) =>
      visitServer(index % 2 ? secondServer : firstServer),
    )
    return {
      invariantHeld: staleUsers.length === 0,
      summary: `Spread over two servers, ${staleUsers.length} of ${context.users.length} visitors were redirected to the old URL after the edit had returned.`,
      participants: ['early visitor', 'owner', (staleUsers[0] ?? context.users[1])?.name ?? ''],
    }
  },
}
