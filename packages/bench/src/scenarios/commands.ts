import { createReadStream, createWriteStream } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream/promises'
import { SUREHOP_BIN } from '@surehop/testing/processes'
import { type Defer, withCleanup } from '../cleanup.ts'
import { getDestination } from '../destinations.ts'
import { timeStep } from '../load/in-process.ts'
import { runProgram } from '../load/processes.ts'
import { getScatteredCode } from '../load/traffic.ts'
import type { Sample } from '../sample.ts'
import { createStepSchedule, formatCount, type Scenario } from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createFixture, type Fixture } from '../setup/fixtures.ts'
import type { Database } from '../setup/servers.ts'
import { createScopedDirectory } from '../setup/temporary.ts'

/** Runs a command once. Its setup and verification are not timed. */
type CommandStep = (database: Database, linkCount: number, defer: Defer) => Promise<Sample>

function createTempCsvPath(defer: Defer): string {
  return join(createScopedDirectory(defer), 'links.csv')
}

/** Times a `surehop` command from process start to exit. */
function timeCommand(
  fixture: Fixture,
  args: string[],
  linkCount: number,
): Promise<Omit<Sample, 'wrong'> & { stdout: string }> {
  return timeStep(linkCount, () =>
    runProgram([SUREHOP_BIN, ...args, '--store', fixture.database.url]),
  )
}

function* generateShlinkCsv(linkCount: number): Generator<string> {
  let text = 'createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits\n'
  for (let linkIndex = 0; linkIndex < linkCount; linkIndex++) {
    const time = new Date(Date.UTC(2020, 0) + linkIndex * 60_000).toISOString()
    const code = getScatteredCode(linkIndex)
    text += `${time},DEFAULT,${code},https://s.example/${code},${getDestination(linkIndex)},Headline ${linkIndex},,${linkIndex % 97}\n`
    if (linkIndex % 1_000 > 0) continue
    yield text
    text = ''
  }
  yield text
}

const runImport: CommandStep = async (database, linkCount, defer) => {
  const file = createTempCsvPath(defer)
  await pipeline(generateShlinkCsv(linkCount), createWriteStream(file))
  const fixture = await createFixture(database, 0, defer)
  const { stdout, ...sample } = await timeCommand(fixture, ['import', file, '--json'], linkCount)
  const store = await fixture.database.open()
  const sampledLinks = Array.from({ length: 1_000 }, (_, i) => Math.floor((i * linkCount) / 1_000))
  const stored = await store.get(sampledLinks.map(getScatteredCode)).finally(store.close)
  const lostCount = sampledLinks.filter(
    (linkIndex, i) => stored[i]?.url !== getDestination(linkIndex),
  ).length
  return { ...sample, wrong: Math.abs(linkCount - JSON.parse(stdout).imported) + lostCount }
}

function createExportStep({ fixtures }: BenchContext): CommandStep {
  return async (database, linkCount, defer) => {
    const file = createTempCsvPath(defer)
    const sample = await timeCommand(
      await fixtures.getFixture(database, linkCount),
      ['export', '-o', file],
      linkCount,
    )
    let rowCount = 0
    for await (const line of createInterface(createReadStream(file))) {
      if (line.includes('/articles/')) rowCount++
    }
    return { ...sample, wrong: Math.abs(linkCount - rowCount) }
  }
}

const runSweep: CommandStep = async (database, linkCount, defer) => {
  const fixture = await createFixture(database, linkCount, defer, Date.now() - 1_000)
  const { stdout, ...sample } = await timeCommand(fixture, ['sweep', '--json'], linkCount)
  const store = await fixture.database.open()
  const stored = await store.get(fixture.codes.slice(-1_000)).finally(store.close)
  const remainingCount = stored.filter((record) => !record?.deleted).length
  return { ...sample, wrong: Math.abs(linkCount - JSON.parse(stdout).swept) + remainingCount }
}

export function createCommandScenarios(context: BenchContext): Scenario[] {
  const { linkCount, largeLinkCount } = context.scale
  function createScenario(
    name: string,
    subject: string,
    count: number,
    step: CommandStep,
  ): Scenario {
    return {
      name,
      title: `surehop ${name}, from start to exit: ${formatCount(count)} ${subject}`,
      schedule: createStepSchedule(count < 1e6 ? 3 : 1),
      contenders: context.servers.databases.map((database) => ({
        name: database.name,
        start: async () => ({
          runRound: () => withCleanup((defer) => step(database, count, defer)),
        }),
      })),
    }
  }
  return [
    createScenario('export', 'links to CSV', largeLinkCount, createExportStep(context)),
    createScenario('import', 'rows of CSV in Shlink’s layout', largeLinkCount, runImport),
    createScenario('sweep', 'expired links', linkCount, runSweep),
  ]
}
