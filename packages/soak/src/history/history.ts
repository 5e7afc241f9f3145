import { open } from 'node:fs/promises'
import { SurehopError } from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type {
  Call,
  Entry,
  Fault,
  MemorySample,
  Outage,
  Run,
  RunError,
  StoredLink,
} from './entries.ts'

interface FinalState {
  links: Map<string, StoredLink>
  keys: Set<string>
}

/** A run's entries, grouped for the checker. */
export interface History {
  run: Run
  /** Sorted by `start`, as are the arrays in `links` and `keys`. */
  calls: Call[]
  links: Map<string, Call[]>
  keys: Map<string, Call[]>
  faults: Fault[]
  outages: Outage[]
  memory: MemorySample[]
  errors: RunError[]
  /** Undefined if the run ended before the final state was read. */
  final: FinalState | undefined
}

function groupBySubject(calls: Call[]): Map<string, Call[]> {
  const callsWithSubject = calls.filter(({ subject }) => subject !== undefined)
  return Map.groupBy(callsWithSubject, ({ subject }) => subject as string)
}

export function buildHistory(entries: readonly Entry[]): History {
  const byType = Map.groupBy(entries, ({ type }) => type)
  function getEntries<Type extends Entry['type']>(type: Type): Extract<Entry, { type: Type }>[] {
    return (byType.get(type) ?? []) as Extract<Entry, { type: Type }>[]
  }

  const [run] = getEntries('run')
  if (!run) throw new Error('The file has no "run" entry, so it is not a soak history.')
  const calls = getEntries('call').sort((a, b) => a.start - b.start)
  const isKeyCall = ({ action }: Call): boolean => action.endsWith('-key')
  const final: FinalState = {
    links: new Map(getEntries('stored-link').map((link) => [link.code, link])),
    keys: new Set(getEntries('stored-key').map(({ id }) => id)),
  }
  return {
    run,
    calls,
    links: groupBySubject(calls.filter((call) => !isKeyCall(call))),
    keys: groupBySubject(calls.filter(isKeyCall)),
    faults: getEntries('fault'),
    outages: getEntries('outage'),
    memory: getEntries('memory'),
    errors: getEntries('trouble'),
    final: byType.has('finish') ? final : undefined,
  }
}

export async function readHistory(path: string): Promise<History> {
  try {
    const file = await open(path)
    const entries: Entry[] = []
    for await (const line of file.readLines()) entries.push(JSON.parse(line))
    return buildHistory(entries)
  } catch (error) {
    throw new SurehopError('invalid-option', `Cannot read ${path}: ${getRootMessage(error)}`)
  }
}
