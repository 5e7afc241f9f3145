import type { User } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { checkLimit, findAdmittedUsers } from '../limit-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const windowBurst: Trap = {
  name: 'window-burst',
  title: 'A fixed window allows twice the limit',
  cause:
    'The count resets at each minute boundary. A full quota just before it and another just after it are both allowed.',
  rule: 'If the burst matters, use a sliding window or a token bucket.',
  requires: ['cache'],
  ungated: true,
  variants: [
    { name: 'fixed-window', kind: 'naive', build: buildNaive },
    {
      name: 'sliding-log',
      kind: 'fixed',
      build: buildFixed,
      excerpt: [
        'core/src/limits/sliding-log.ts',
        'let oldest',
        'const allowed = total + cost <= limit',
      ],
    },
  ],
  async runRace(context) {
    const { users, clock, trace } = context
    const server = await context.startServer()
    const windowBoundary = Math.ceil(clock.now / 60_000) * 60_000
    const halfCount = users.length >> 1
    const admittedUsers: User[] = []
    async function sendBurst(time: number, burstUsers: User[]): Promise<void> {
      clock.now = time
      const sendRequest = (): Promise<boolean> => {
        trace.record('call', `the time is ${new Date(time).toISOString().slice(14, 21)}`)
        return server.allowRequest('one-key')
      }
      const burstContext = { ...context, users: burstUsers }
      const newlyAdmitted = await findAdmittedUsers(burstContext, sendRequest, admittedUsers.length)
      admittedUsers.push(...newlyAdmitted)
    }
    await sendBurst(windowBoundary - 100, users.slice(0, halfCount))
    await sendBurst(windowBoundary + 100, users.slice(halfCount))
    return {
      ...checkLimit(context, admittedUsers, 'requests within 0.2 s'),
      participants: [users[0], users[halfCount]].map((user) => user?.name ?? ''),
    }
  },
}
