import { runForEachUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { type NotificationService, waitUntil } from '../notification-service.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'
import { buildPartial } from './partial.ts'

export const doubleNotify: Trap<NotificationService> = {
  name: 'double-notify',
  title: 'A retried event notifies twice',
  cause:
    'A producer that times out sends its event again. Looking for an earlier send only helps once that send has finished and been recorded.',
  rule: 'Insert (event, recipient, channel) atomically first, and let only that row lead to a message.',
  requires: ['sql'],
  variants: [
    { name: 'send-at-once', kind: 'naive', build: buildNaive },
    { name: 'check-then-send', kind: 'partial', build: buildPartial },
    {
      name: 'insert-first',
      kind: 'fixed',
      build: buildFixed,
      excerpt: ['core/src/notifications/dispatcher.ts', '/** The insert stops', '\n  }'],
    },
  ],
  async runRace(context) {
    const { users, trace, gates } = context
    const messageCounts = new Map<string, number>()
    const service = await context.startServer()
    await service.open(
      users.map(({ name }) => name),
      async (user, text) => {
        const count = (messageCounts.get(user) ?? 0) + 1
        messageCounts.set(user, count)
        trace.record(
          count > 1 ? 'violation' : 'user',
          `receives "${text}"${count > 1 ? ' again' : ''}`,
          user,
        )
      },
    )

    gates.addBarrier('before write', 2 * users.length)
    await runForEachUser(context, ({ name, index }) => {
      const publishAs = (participant: string): Promise<unknown> =>
        trace.runAs(index === 0 ? participant : 'others', () => {
          trace.record('user', `publishes order-${index}`)
          return service.publish(`order-${index}`, name, 'Your order has shipped')
        })
      return Promise.all([publishAs('first attempt'), publishAs('retry')])
    })
    await waitUntil(() => service.isIdle())
    if (messageCounts.size < users.length) {
      throw new Error(`Only ${messageCounts.size} of ${users.length} users received a message.`)
    }

    const duplicateCount = [...messageCounts.values()].filter((count) => count > 1).length
    return {
      invariantHeld: duplicateCount === 0,
      summary: `With each event published twice, ${duplicateCount} of ${users.length} users got their message twice.`,
      participants: ['first attempt', 'retry', users[0]?.name ?? ''],
    }
  },
}
