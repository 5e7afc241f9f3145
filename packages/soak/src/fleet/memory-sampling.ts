import { execFile } from 'node:child_process'
import type { Recorder } from '../history/recorder.ts'
import type { FleetMember } from './member.ts'

const SAMPLE_INTERVAL_MS = 2_000

function sampleMemory(members: FleetMember[], recorder: Recorder): void {
  const names = new Map<number, string>([[process.pid, 'harness']])
  for (const { name, running } of members) {
    if (running?.child.pid) names.set(running.child.pid, name)
  }
  // `ps` also works on a frozen process, which could not report its own memory.
  execFile('ps', ['-o', 'pid=,rss=', '-p', [...names.keys()].join()], (_, table) => {
    for (const line of table.trim().split('\n')) {
      const [pid = 0, kilobytes] = line.trim().split(/\s+/).map(Number)
      const name = names.get(pid)
      if (!name || !kilobytes) continue
      const megabytes = Math.round(kilobytes / 102.4) / 10
      recorder.add({ type: 'memory', process: name, pid, at: recorder.now(), megabytes })
    }
  })
}

/**
 * Samples the resident memory of each member and of this process, until the returned function is
 * called.
 */
export function startMemorySampling(members: FleetMember[], recorder: Recorder): () => void {
  const timer = setInterval(sampleMemory, SAMPLE_INTERVAL_MS, members, recorder)
  return () => clearInterval(timer)
}
