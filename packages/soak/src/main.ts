import { SurehopError } from '@surehop/core'
import { describeMissingProgram, exitOnSignals } from '@surehop/testing/processes'
import { checkHistory } from './check/check.ts'
import { hasFailed } from './check/result.ts'
import { readHistory } from './history/history.ts'
import { parseOptions } from './options.ts'
import { formatReport } from './report.ts'
import { runSoak } from './soak.ts'

function listMissingPrerequisites(): string[] {
  if (process.platform === 'win32') {
    return ['The soak freezes processes with SIGSTOP, which Windows lacks. Run it in WSL.']
  }
  return (['postgres', 'redis'] as const).flatMap((server) => {
    const installHint = describeMissingProgram(server)
    return installHint
      ? [`The soak starts a ${server} server of its own, to kill it. ${installHint}`]
      : []
  })
}

async function main(): Promise<number> {
  const options = parseOptions(process.argv.slice(2))
  if (!options.check) {
    const missing = listMissingPrerequisites()
    if (missing.length > 0) throw new SurehopError('unsupported', missing.join('\n'))
    console.error(`Soaking for ${options.seconds} s with --seed ${options.seed}.`)
    await runSoak(options)
  }
  const path = options.check ?? options.history
  const history = await readHistory(path)
  const results = checkHistory(history)
  console.log(formatReport(history, results, path))
  return hasFailed(results) ? 1 : 0
}

exitOnSignals()
const exitCode = await main().catch((error: unknown) => {
  console.error(error instanceof SurehopError ? error.message : error)
  return 2
})
process.stdout.write('', () => process.exit(exitCode))
