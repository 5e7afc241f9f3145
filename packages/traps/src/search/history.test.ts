import { expect, test } from 'vitest'
import { findViolation } from './history.ts'

/** Each argument lists operations that overlap, and that all return before the next list begins. */
function buildHistory(...rounds) {
  const observations = []
  for (const round of rounds) {
    const predecessors = [...observations]
    for (const [kind, result, path] of round) {
      observations.push({
        operation: { user: 'Ann', instance: 'A', kind, path },
        predecessors,
        result,
      })
    }
  }
  return observations
}

const create = ['create', 'ok', '/old']
const edit = ['edit', 'ok', '/new']
const remove = ['delete', 'ok']
const buildResolve = (result) => ['resolve', result]

test.each([
  [
    'either state during an edit',
    buildHistory([create], [edit, buildResolve('/old'), buildResolve('/new')]),
  ],
  [
    'either state during a delete',
    buildHistory([create], [remove, buildResolve('/old'), buildResolve('gone')]),
  ],
  ['not-found during a create', buildHistory([create, buildResolve('not-found')])],
  [
    'an edit that loses to a delete',
    buildHistory([create], [remove, ['edit', 'not-found', '/new']]),
  ],
  ['the same edit twice', buildHistory([create], [edit], [edit], [buildResolve('/new')])],
])('allows %s', (_, observation) => {
  expect(findViolation(observation)).toBeUndefined()
})

test.each([
  [/edit returned, yet got \/old/, buildHistory([create], [edit], [buildResolve('/old')])],
  [
    /yet got \/new/,
    buildHistory([create], [edit], [['edit', 'ok', '/newer']], [buildResolve('/new')]),
  ],
  [
    /delete returned, yet got \/new/,
    buildHistory([create], [remove, edit], [buildResolve('/new')]),
  ],
  [
    /delete returned, yet got not-found/,
    buildHistory([create], [remove], [buildResolve('not-found')]),
  ],
  [/delete returned, yet got ok/, buildHistory([create], [remove], [edit])],
  [/create returned, yet got not-found/, buildHistory([create], [buildResolve('not-found')])],
  [/each won/, buildHistory([create], [remove], [['create', 'ok', '/bob']])],
  [/nobody won/, buildHistory([['create', 'alias-taken', '/bob']])],
  [
    /nobody had set/,
    buildHistory([create, ['create', 'alias-taken', '/bob']], [buildResolve('/bob')]),
  ],
  [/nobody had set/, buildHistory([create], [buildResolve('gone')], [remove])],
  [/never returned/, buildHistory([create], [buildResolve(undefined)])],
  [/failed with overloaded/, buildHistory([create], [['edit', 'overloaded', '/new']])],
])('reports %s', (reason, observation) => {
  expect(findViolation(observation)).toMatch(reason)
})
