import { base62 } from '@surehop/core'
import { abbreviateUrl, runForEachUser } from '../../race/context.ts'
import type { Trap } from '../../trap.ts'
import { createLink, OLD_URL } from '../link-races.ts'
import { buildFixed } from './fixed.ts'
import { buildNaive } from './naive.ts'

export const walkableCounter: Trap = {
  name: 'walkable-counter',
  title: 'An attacker enumerates sequential codes',
  cause:
    'People shorten private documents and trust the link to be unguessable. With a counter, one code reveals the codes before and after it.',
  rule: 'Use random codes, or put the counter through a keyed permutation.',
  requires: ['sql'],
  ungated: true,
  variants: [
    { name: 'counter', kind: 'naive', build: buildNaive },
    {
      name: 'shuffled',
      kind: 'fixed',
      build: buildFixed,
      excerpt: [
        'core/src/codes/permutation.ts',
        'function computeRoundValue',
        'return [left, right]',
      ],
    },
  ],
  async runRace(context) {
    const { trace, users } = context
    const server = await context.startServer()
    await runForEachUser(context, async ({ pageUrl }) => {
      const code = await createLink(server, pageUrl)
      trace.record('user', `shortens a private page, and receives ${code}`)
    })

    const attackerCode = await createLink(server, OLD_URL)
    trace.record('user', `shortens any URL, and receives ${attackerCode}`, 'attacker')
    const leakedUrls: string[] = []
    for (let offset = 1n; offset <= users.length; offset++) {
      const guess = base62.encode(base62.decodeBig(attackerCode) - offset, attackerCode.length)
      const { url } = await server.visit(guess)
      if (url) leakedUrls.push(url)
      if (offset <= 2) {
        trace.record(
          url ? 'violation' : 'user',
          `tries ${guess}, and ${url ? `is redirected to ${abbreviateUrl(url)}` : 'finds no link'}`,
          'attacker',
        )
      }
    }
    return {
      invariantHeld: leakedUrls.length === 0,
      summary: `With ${users.length} guesses, an attacker read the private pages of ${leakedUrls.length} of ${users.length} users.`,
      participants: [
        (users.find(({ pageUrl }) => pageUrl === leakedUrls[0]) ?? users[0])?.name ?? '',
        'attacker',
      ],
    }
  },
}
