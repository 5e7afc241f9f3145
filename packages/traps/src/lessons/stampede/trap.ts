import { runForEachUser, selectParticipants } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { createLink, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const stampede: Trap = {
  name: 'stampede',
  title: 'One cache miss becomes a read for every visitor',
  cause:
    'A popular link is absent from the cache for the duration of one read. Every request in that time sends the same read, which slows the database and so lengthens that time.',
  rule: 'Share one read among all concurrent misses for the same key.',
  requires: ['sql', 'cache'],
  variants: [
    { name: 'everyone-reads', kind: 'naive', build: buildNaive },
    {
      name: 'shared-read',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/cache/leased-cache.ts', '// A pending read may', 'this.#read(key)'],
    },
  ],
  async runRace(context) {
    const { trace, users, gates } = context
    const server = await context.startServer()
    const code = await createLink(server, OLD_URL)
    const readers: string[] = []
    gates.addBarrier('before read', users.length)
    gates.onStep('after read', () => {
      readers.push(trace.user ?? '')
      if (readers.length > 1) {
        trace.record('violation', `waited for read number ${readers.length} of the same row`)
      }
    })
    const responses = await runForEachUser(context, () => {
      trace.record('user', 'opens a link that is not cached')
      return server.visit(code).finally(() => trace.record('user', 'is redirected'))
    })
    const readSummary =
      readers.length === 1 ? 'shared one read' : `waited for ${readers.length} identical reads`
    return {
      invariantHeld: readers.length === 1 && responses.every(({ url }) => url === OLD_URL),
      summary: `${users.length} visitors of one link ${readSummary} of the database.`,
      participants: selectParticipants(context),
    }
  },
}
