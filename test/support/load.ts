import { setTimeout as delay } from 'node:timers/promises'
import { expect, onTestFinished, vi } from 'vitest'
import { runConcurrently } from './faults.ts'
import { countOccurrences } from './http.ts'
import { OLD_URL } from './shortener.ts'

export const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 25 })

/** Visits a cached link and creates links on every server until stopped, and records what happened. */
export async function startLoad(servers) {
  await servers[0].create({ url: OLD_URL, alias: 'hot' })
  const visits = await runConcurrently(
    servers.length,
    async (i) => (await servers[i].visit('/hot')).status,
  )
  const acknowledged = servers.map(() => [])
  const rejections = []
  let running = true
  let serial = 0
  onTestFinished(() => {
    running = false
  })

  async function create(i) {
    const { status, json } = await servers[i].create({ url: `${OLD_URL}/${serial++}` })
    if (status === 201) acknowledged[i].push(json)
    else rejections.push(status)
  }
  const visit = async (i) => visits.push((await servers[i].visit('/hot')).status)
  const loops = runConcurrently(servers.length * 6, async (n) => {
    while (running) {
      await (n < servers.length * 2 ? visit : create)(n % servers.length).catch(() =>
        rejections.push('no response'),
      )
      await delay(5)
    }
  })

  return {
    rejections,
    /** Resolves after `count` further visits. */
    async waitForVisits(count) {
      const target = visits.length + count
      await waitUntil(() => visits.length >= target)
    },
    /** Resolves once every server is creating links again. */
    async waitForCreates() {
      const before = acknowledged.map((links) => links.length)
      await waitUntil(() => acknowledged.every((links, i) => links.length > before[i] + 20))
    },
    /** Stops the servers, and checks the whole history against one that `startAnotherServer` starts. */
    async verify(startAnotherServer) {
      running = false
      await loops
      expect(countOccurrences(visits)).toEqual({ 302: visits.length })
      expect(rejections.filter((status) => status !== 503 && status !== 429)).toEqual([])
      expect(await runConcurrently(servers.length, (i) => servers[i].stop())).toEqual(
        servers.map(() => 0),
      )
      const freshServer = await startAnotherServer()
      expect((await freshServer.api('GET', '/links/hot')).json.clicks).toBe(visits.length)
      const links = acknowledged.flat()
      await runConcurrently(20, async () => {
        for (let link = links.pop(); link; link = links.pop()) {
          expect((await freshServer.visit(`/${link.code}`)).location).toBe(link.url)
        }
      })
    },
  }
}
