import type { JobQueue } from '@surehop/core'
import { generateUniqueId } from '@surehop/core/runtime/random.ts'

/** Jobs by id. A leased job has a `token`, and its `runAt` is the lease expiry. */
type Queue = Map<string, { runAt: number; token?: string }>

export function createMemoryJobs(): JobQueue {
  const queues = new Map<string, Queue>()
  function getQueue(name: string): Queue {
    if (!queues.has(name)) queues.set(name, new Map())
    return queues.get(name) as Queue
  }
  return {
    async add(name, jobs) {
      const queue = getQueue(name)
      for (const { id, runAt } of jobs) if (!queue.has(id)) queue.set(id, { runAt })
    },
    async take(name, count, leaseMs, now) {
      const queue = getQueue(name)
      const due = [...queue]
        .filter(([, job]) => job.runAt <= now)
        .sort((a, b) => a[1].runAt - b[1].runAt)
      return due.slice(0, count).map(([id]) => {
        const token = generateUniqueId()
        queue.set(id, { runAt: now + leaseMs, token })
        return { id, token }
      })
    },
    async finish(name, jobs) {
      const queue = getQueue(name)
      for (const { id, token, retryAt } of jobs) {
        if (queue.get(id)?.token !== token) continue
        if (retryAt === undefined) queue.delete(id)
        else queue.set(id, { runAt: retryAt })
      }
    },
    size: async (name) => getQueue(name).size,
  }
}
