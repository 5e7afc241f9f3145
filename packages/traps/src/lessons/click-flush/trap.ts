import { runForEachUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { createLink, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { buildPartial } from './partial.ts'

const FAULTS = [
  ['before count', 'the write is lost in transit'],
  ['after count', 'the write commits, and its reply is lost'],
] as const

export const clickFlush: Trap = {
  name: 'click-flush',
  title: 'A failed flush loses clicks, and a retried one doubles them',
  cause:
    'When a write fails, the sender cannot tell whether it committed. Dropping the batch is wrong in one case, and sending it again is wrong in the other.',
  rule: 'Give each batch an id, and store that id in the same commit as the counts. Then always retry.',
  requires: ['sql'],
  variants: [
    { name: 'drop-on-failure', kind: 'naive', build: buildNaive },
    { name: 'retry', kind: 'partial', build: buildPartial },
    {
      name: 'batch-id',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['adapters/src/postgres/clicks.ts', 'WITH advanced', 'excluded.bot_clicks'],
    },
  ],
  async runRace(context) {
    const { trace, gates, users } = context
    const server = await context.startServer()
    const code = await createLink(server, OLD_URL)
    for (const [step, fault] of FAULTS) {
      await runForEachUser(context, () => server.visit(code))
      trace.record('user', `${users.length} people open the link`, 'visitors')
      await trace.runAs('server', async () => {
        trace.record('user', gates.free ? 'flushes' : `flushes, but ${fault}`)
        await gates.injectFailure(step, () => server.flush())
        trace.record('user', 'flushes again')
        await server.flush()
      })
    }
    const clickCount = await server.getClickCount(code)
    const visitCount = FAULTS.length * users.length
    trace.record(
      clickCount === visitCount ? 'user' : 'violation',
      `sees ${clickCount} clicks for ${visitCount} visits`,
      'owner',
    )
    const faultSummary = gates.free ? 'With no faults' : 'After one lost write and one lost reply'
    return {
      invariantHeld: clickCount === visitCount,
      summary: `${faultSummary}, the owner saw ${clickCount} clicks for ${visitCount} visits.`,
      participants: ['visitors', 'server', 'owner'],
    }
  },
}
