import type { DesignBuilder } from '../../trap.ts'
import { createLinksTable } from '../links-table.ts'

/** Buffers clicks in memory. After a failed write they are dropped, unless `retryOnFailure`. */
export function createBufferedBuilder(retryOnFailure: boolean): DesignBuilder {
  return async (env) => {
    const table = await createLinksTable(env)
    const pendingClicks = new Map<string, number>()
    function addClicks(code: string, clicks: number): void {
      pendingClicks.set(code, (pendingClicks.get(code) ?? 0) + clicks)
    }
    return () => ({
      ...table,
      async visit(code) {
        addClicks(code, 1)
        return { url: await table.readUrl(code) }
      },
      async flush() {
        for (const [code, clicks] of [...pendingClicks]) {
          pendingClicks.delete(code)
          try {
            await env.gate('before count')
            await env.sql.query(
              'UPDATE links SET clicks = clicks + $2 WHERE code = $1',
              code,
              clicks,
            )
            await env.gate('after count')
          } catch {
            // The client cannot distinguish a lost write from a lost reply.
            if (retryOnFailure) addClicks(code, clicks)
          }
        }
      },
    })
  }
}

export const buildNaive: DesignBuilder = createBufferedBuilder(false)
