import { selectParticipants } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { checkOwnLinks } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const clockStep: Trap = {
  name: 'clock-step',
  title: 'The clock steps back, and ids repeat',
  cause:
    'An id made of the time is unique only while time moves forward. When the clock is corrected backwards, the same timestamps occur again.',
  rule: 'Store the last timestamp that was used, and never go below it.',
  requires: ['sql'],
  ungated: true,
  variants: [
    { name: 'trust-the-clock', kind: 'naive', build: buildNaive },
    {
      name: 'never-go-back',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/codes/snowflake.ts', '// Of the last id', '/** The monotonic'],
    },
  ],
  async runRace(context) {
    const { users, clock, trace } = context
    const server = await context.startServer()
    const halfCount = users.length >> 1
    const codes: (string | undefined)[] = []
    for (const { name, index, pageUrl } of users) {
      clock.now++
      if (index === halfCount) {
        clock.now -= halfCount
        trace.record('call', `the clock has just been set back by ${halfCount} ms`, name)
      }
      codes.push(await trace.runAs(name, () => server.create(pageUrl)))
      trace.record('user', `receives the code ${codes.at(-1)}`, name)
    }
    const participants = selectParticipants(context, users[0], users[halfCount]).slice(0, 2)
    return { ...(await checkOwnLinks(context, server, codes)), participants }
  },
}
