// Loaded into each measured process with --import, to report its CPU time and peak memory.

import { readFileSync } from 'node:fs'
import { isMainThread } from 'node:worker_threads'

export interface Usage {
  cpuMicroseconds: number
  peakMegabytes: number
}

/** On Linux, `maxRSS` is inherited from the parent process, so this reads `VmHWM` instead. */
function readPeakKilobytes(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
}

function readUsage(): Usage {
  const { user, system } = process.cpuUsage()
  return { cpuMicroseconds: user + system, peakMegabytes: readPeakKilobytes() / 1024 }
}

if (isMainThread && process.send) {
  process.on('message', () => process.send?.(readUsage()))
  process.channel?.unref()
} else if (isMainThread) {
  process.on('exit', () => console.error(`\n${JSON.stringify(readUsage())}`))
}
