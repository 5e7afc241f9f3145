import type { InstanceName, Operation } from './operations.ts'

export interface SearchCase {
  name: string
  /**
   * Run sequentially before the race. No timer fires then, so edits and deletes are not allowed.
   */
  setupOperations: Operation[]
  /** Each may begin at any moment after the same user's previous one has returned. */
  raceOperations: Operation[]
  /** How many time steps may occur at any point, besides those that an edit waits for. */
  maxPauses: number
  useSharedCache?: boolean
}

function buildCreate(user: string, instance: InstanceName, path: string): Operation {
  return { user, instance, kind: 'create', path }
}

function buildEdit(user: string, instance: InstanceName): Operation {
  return { user, instance, kind: 'edit', path: '/new' }
}

function buildDelete(user: string, instance: InstanceName): Operation {
  return { user, instance, kind: 'delete' }
}

function buildResolve(user: string, instance: InstanceName): Operation {
  return { user, instance, kind: 'resolve' }
}

const COLD = [buildCreate('Ann', 'A', '/old')]
const WARM = [...COLD, buildResolve('Wes', 'B')]

export const CASES: readonly SearchCase[] = [
  {
    name: 'an edit against two cold readers',
    setupOperations: COLD,
    raceOperations: [buildEdit('Ann', 'A'), buildResolve('Bob', 'B'), buildResolve('Cat', 'B')],
    maxPauses: 0,
  },
  {
    name: 'an edit against two warm readers',
    setupOperations: WARM,
    raceOperations: [buildEdit('Ann', 'A'), buildResolve('Bob', 'B'), buildResolve('Cat', 'B')],
    maxPauses: 1,
  },
  {
    name: 'a delete against two cold readers',
    setupOperations: COLD,
    raceOperations: [buildDelete('Ann', 'A'), buildResolve('Bob', 'B'), buildResolve('Cat', 'B')],
    maxPauses: 0,
  },
  {
    name: 'a delete against two warm readers',
    setupOperations: WARM,
    raceOperations: [buildDelete('Ann', 'A'), buildResolve('Bob', 'B'), buildResolve('Cat', 'B')],
    maxPauses: 1,
  },
  {
    name: 'an edit against a reader on the same instance',
    setupOperations: COLD,
    raceOperations: [buildEdit('Ann', 'A'), buildResolve('Bob', 'A')],
    maxPauses: 1,
  },
  {
    name: 'an edit against a delete',
    setupOperations: WARM,
    raceOperations: [buildEdit('Ann', 'A'), buildDelete('Bob', 'B')],
    maxPauses: 1,
  },
  {
    name: 'the same edit twice, then a warm reader',
    setupOperations: WARM,
    raceOperations: [buildEdit('Ann', 'A'), buildEdit('Bob', 'B'), buildResolve('Bob', 'B')],
    maxPauses: 0,
  },
  {
    name: 'a create against two readers',
    setupOperations: [],
    raceOperations: [
      buildCreate('Ann', 'A', '/new'),
      buildResolve('Bob', 'B'),
      buildResolve('Cat', 'B'),
    ],
    maxPauses: 0,
  },
  {
    name: 'two claims of one alias against a reader',
    setupOperations: [],
    raceOperations: [
      buildCreate('Ann', 'A', '/ann'),
      buildCreate('Bob', 'B', '/bob'),
      buildResolve('Cat', 'B'),
    ],
    maxPauses: 0,
  },
  {
    name: 'a delete against a new claim',
    setupOperations: WARM,
    raceOperations: [buildDelete('Ann', 'A'), buildCreate('Bob', 'B', '/bob')],
    maxPauses: 1,
  },
  {
    name: 'an edit against a cold reader, with the shared cache',
    setupOperations: COLD,
    raceOperations: [buildEdit('Ann', 'A'), buildResolve('Bob', 'B')],
    maxPauses: 0,
    useSharedCache: true,
  },
  {
    // Ann's resolve makes B poll while Bob's read is in flight. Letting it begin at any moment
    // would triple what is already the largest case.
    name: 'an edit and then a resolve against a cold reader, with the shared cache',
    setupOperations: COLD,
    raceOperations: [buildEdit('Ann', 'A'), buildResolve('Ann', 'B'), buildResolve('Bob', 'B')],
    maxPauses: 0,
    useSharedCache: true,
  },
  {
    name: 'a delete against a reader, with the link in the shared cache',
    setupOperations: [...COLD, buildResolve('Wes', 'A')],
    raceOperations: [buildDelete('Ann', 'A'), buildResolve('Bob', 'B')],
    maxPauses: 0,
    useSharedCache: true,
  },
]
