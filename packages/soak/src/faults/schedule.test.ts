import { expect, test } from 'vitest'
import { createSchedule } from './schedule.ts'

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed)
const listFaultNames = (rounds) =>
  rounds.flatMap(({ faults }) => faults.map(({ action, target }) => `${action} ${target}`))

test('the schedule is deterministic for a seed', () => {
  expect(createSchedule(7, 300)).toEqual(createSchedule(7, 300))
  expect(createSchedule(7, 300)).not.toEqual(createSchedule(8, 300))
})

test('a 30 s schedule contains every kind of fault', () => {
  for (const seed of SEEDS) {
    const kinds = listFaultNames(createSchedule(seed, 30)).map((name) =>
      name.replace(/ [abc]$/, ' instance'),
    )
    expect(new Set(kinds).size).toBe(8)
  }
})

test('instance a is never killed, nor is the worker late in a run', () => {
  for (const seed of SEEDS) {
    const rounds = createSchedule(seed, 1_200)
    expect(listFaultNames(rounds)).not.toContain('kill a')
    expect(listFaultNames(rounds.slice(rounds.length / 2))).not.toContain('kill worker')
  }
})
