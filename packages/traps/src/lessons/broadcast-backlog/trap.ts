import { setTimeout as delay } from 'node:timers/promises'
import { runForEachUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { type NotificationService, waitUntil } from '../notification-service.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

const RECIPIENTS = Array.from({ length: 2_000 }, (_, index) => `reader ${index}`)
const SEND_DURATION_MS = 10
const NEWSLETTER_TEXT = 'Our newsletter'

export const broadcastBacklog: Trap<NotificationService> = {
  name: 'broadcast-backlog',
  title: 'A sign-in code waits behind the newsletter',
  cause:
    'A broadcast is enqueued at once and drains at the rate of the provider. With a single queue, every later message waits for the whole broadcast.',
  rule: 'Give bulk messages a separate queue, and a rate limit that leaves capacity for other messages.',
  requires: ['sql'],
  ungated: true,
  variants: [
    { name: 'one-queue', kind: 'naive', build: buildNaive },
    {
      name: 'separate-lanes',
      kind: 'fixed',
      build: buildFixed,
      excerpt: [
        'core/src/notifications/compose-notifier.ts',
        'for (const name of channels.keys())',
        'CONCURRENCY.chunks',
      ],
    },
  ],
  async runRace(context) {
    const { users, trace } = context
    const service = await context.startServer()
    let newsletterCount = 0
    const newslettersAhead: number[] = []
    await service.open([...RECIPIENTS, ...users.map(({ name }) => name)], async (user, text) => {
      await delay(SEND_DURATION_MS)
      if (text === NEWSLETTER_TEXT) {
        newsletterCount++
        return
      }
      newslettersAhead.push(newsletterCount)
      trace.record(
        newsletterCount > RECIPIENTS.length / 2 ? 'violation' : 'user',
        `receives the code, after ${newsletterCount} newsletters were sent`,
        user,
      )
    })

    trace.record('user', `sends a newsletter to ${RECIPIENTS.length} readers`, 'marketing')
    await service.broadcast('news', RECIPIENTS, NEWSLETTER_TEXT)
    await waitUntil(() => newsletterCount > 0)
    await runForEachUser(context, ({ name, index }) => {
      trace.record('user', 'asks for a sign-in code')
      return service.publish(`code-${index}`, name, 'Your code')
    })
    await waitUntil(() => newslettersAhead.length === users.length)

    const maxNewslettersAhead = Math.max(...newslettersAhead)
    return {
      invariantHeld: maxNewslettersAhead <= RECIPIENTS.length / 2,
      summary: `The last of ${users.length} sign-in codes arrived after ${maxNewslettersAhead} of ${RECIPIENTS.length} newsletters.`,
      participants: ['marketing', users[0]?.name ?? ''],
    }
  },
}
