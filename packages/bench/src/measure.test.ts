import { expect, test } from 'vitest'
import { measureScenario } from './measure.ts'
import { LatencyHistogram } from './sample.ts'

/** `rates[0]` is the rate of the warm-up round. */
function createContender(
  name,
  rates,
  { log = [], wrong = 0, kind, verifyState, slowestMs = [] } = {},
) {
  return {
    name,
    kind,
    async start(defer) {
      defer(() => log.push(`stop ${name}`))
      let round = 0
      return {
        verifyState,
        async runRound() {
          log.push(name)
          const latencies = LatencyHistogram.fromMilliseconds([
            ...Array(48).fill(1),
            ...Array(2).fill(slowestMs[round] ?? 1),
          ])
          const operations = rates[round++]
          if (operations === undefined) throw new Error('It crashed.')
          return { operations, seconds: 1, wrong, latencies }
        },
      }
    },
  }
}

async function measureContenders(contenders, signal = new AbortController().signal) {
  const schedule = { warmUpSeconds: 1, roundSeconds: 1, roundCount: 3 }
  const scenario = { name: 'test', title: 'Test', schedule, contenders }
  return (await measureScenario(scenario, { onStep() {}, signal })).results
}

test('contenders alternate, and each round is compared with the same round of the baseline', async () => {
  const log = []
  const [, candidate] = await measureContenders([
    createContender('a', [1, 100, 200, 400], { log }),
    createContender('b', [1, 90, 100, 360], { log, slowestMs: [900, 1, 50, 1] }),
  ])
  expect(log).toEqual([...'abababab', 'stop b', 'stop a'])
  expect(candidate).toMatchObject({ perSecond: 100, ratio: 0.9, spread: 1.35, operations: 551 })
  expect(candidate.latency.p99).toBeCloseTo(50, 0)
  expect(candidate.latency.p999).toBeUndefined()
})

test('only a naive design may return wrong results, and a failed check or a crash fails only its contender', async () => {
  const rates = [1, 1, 1, 1]
  const results = await measureContenders([
    createContender('baseline', rates, { wrong: 1, kind: 'baseline' }),
    createContender('naive', rates, { wrong: 1, kind: 'naive' }),
    createContender('lossy', rates, { verifyState: async () => ['A click is missing'] }),
    createContender('crashing', [1, 1]),
    createContender('correct', rates),
  ])
  expect(results.map(({ problems }) => problems)).toEqual([
    ['4 wrong results'],
    [],
    ['A click is missing'],
    ['It crashed.'],
    [],
  ])
})

test('an interrupt ends the scenario, and still cleans up', async () => {
  const log = []
  const interrupted = measureContenders(
    [createContender('a', [1, 1, 1, 1], { log })],
    AbortSignal.abort(),
  )
  await expect(interrupted).rejects.toThrow()
  expect(log).toEqual(['stop a'])
})
