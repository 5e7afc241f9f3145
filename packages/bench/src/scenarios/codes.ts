import {
  base62,
  type CodeGenerator,
  counterCodes,
  hashCodes,
  poolCodes,
  randomCodes,
  type Store,
  shuffledCodes,
  snowflakeCodes,
} from '@surehop/core'
import { customAlphabet } from 'nanoid'
import type { Defer } from '../cleanup.ts'
import { createInProcessRound } from '../load/in-process.ts'
import {
  type Contender,
  type ContenderInfo,
  createConcurrencyVariants,
  type Scenario,
} from '../scenario.ts'
import type { BenchContext } from '../setup/context.ts'
import { createLibraryStore } from '../setup/library-stores.ts'

interface GeneratorCandidate extends ContenderInfo {
  open(defer: Defer): Promise<CodeGenerator> | CodeGenerator
}

const UNIQUENESS_SAMPLE_SIZE = 5_000

function listGeneratorCandidates(context: BenchContext): GeneratorCandidate[] {
  function createSqliteCandidate(
    name: string,
    createGenerator: (options: { store: Store }) => CodeGenerator,
  ): GeneratorCandidate {
    const sqlite = createLibraryStore(context, context.servers.sqlite)
    return {
      name: `${name}, on SQLite`,
      async open(defer) {
        const { store } = await sqlite.open({ linkCount: 0, addsLinks: true }, defer)
        return createGenerator({ store })
      },
    }
  }
  const nanoid = customAlphabet(base62.digits, 7)
  const candidates: GeneratorCandidate[] = [
    { name: 'nanoid', kind: 'baseline', open: () => ({ next: () => nanoid() }) },
    { name: 'random', open: () => randomCodes() },
    { name: 'hash', open: () => hashCodes() },
    createSqliteCandidate('counter', counterCodes),
    createSqliteCandidate('shuffled', shuffledCodes),
    createSqliteCandidate('snowflake', snowflakeCodes),
    createSqliteCandidate('pool', poolCodes),
  ]
  const { customAdapters } = context
  if (!customAdapters?.has('codes')) return candidates
  const open = async (defer: Defer): Promise<CodeGenerator> =>
    (await customAdapters.load(defer)).codes as CodeGenerator
  return [...candidates, { name: 'Your generator', isCustom: true, open }]
}

function createGeneratorContender(candidate: GeneratorCandidate, callerCount: number): Contender {
  return {
    ...candidate,
    async start(defer) {
      const generator = await candidate.open(defer)
      if (!candidate.isCustom) defer(() => generator.close?.())
      const isTaken = async (): Promise<boolean> => false
      const generateCode = (url: string): string | Promise<string> =>
        generator.next({ owner: 'bench', url, attempt: 0, isTaken })
      return {
        runRound: createInProcessRound<string>(callerCount, {
          call: () => generateCode('https://www.example.com/'),
          isCorrect: (code) => typeof code === 'string' && code.length > 0,
        }),
        // Checks a separate sample, because storing every code would cost more than generating it.
        async verifyState() {
          const urls = Array.from(
            { length: UNIQUENESS_SAMPLE_SIZE },
            (_, n) => `https://example.com/${n}`,
          )
          const codes = await Promise.all(urls.map(generateCode))
          const duplicateCount = codes.length - new Set(codes).size
          // One random collision is tolerated. The store would reject the second code.
          return duplicateCount > 1
            ? [`${duplicateCount} of ${urls.length} codes were duplicates`]
            : []
        },
      }
    },
  }
}

export function createCodeScenarios(context: BenchContext): Scenario[] {
  return createConcurrencyVariants((callerCount, callersLabel) => ({
    name: `codes-${callerCount}`,
    title: `Generating a code, without storing a link: ${callersLabel}`,
    schedule: context.scale.inProcessSchedule,
    runsByDefault: callerCount === 1,
    contenders: listGeneratorCandidates(context).map((candidate) =>
      createGeneratorContender(candidate, callerCount),
    ),
  }))
}
