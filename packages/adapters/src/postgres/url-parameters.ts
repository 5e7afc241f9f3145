import { SurehopError } from '@surehop/core'
import { distance } from 'fastest-levenshtein'

const PARAMETER_NAMES = ['schema', 'migrate', 'partitions'] as const
const MAX_EDIT_DISTANCE = 2
const STEM_LENGTH = 5

type ParameterName = (typeof PARAMETER_NAMES)[number]

function rejectMisspelled(name: string): void {
  const lowerCaseName = name.toLowerCase()
  const isSimilarTo = (knownName: string): boolean =>
    distance(lowerCaseName, knownName) <= MAX_EDIT_DISTANCE
  const suggestion = PARAMETER_NAMES.find(
    (knownName) =>
      lowerCaseName.startsWith(knownName.slice(0, STEM_LENGTH)) || isSimilarTo(knownName),
  )
  const problem = `The Postgres URL has the unknown parameter ${JSON.stringify(name)}.`
  if (suggestion) {
    throw new SurehopError('invalid-option', `${problem} Did you mean "${suggestion}"?`)
  }
  if (isSimilarTo('replicas')) {
    const hint = 'Set replicas in the option "replicas", or in SUREHOP_REPLICAS.'
    throw new SurehopError('invalid-option', `${problem} ${hint}`)
  }
}

/**
 * Returns Surehop's parameters. Others belong to pg or to programs that share the URL, and cannot
 * be listed completely, so only a name that resembles one of `PARAMETER_NAMES` is rejected.
 */
export function parseUrlParameters(url: string): Partial<Record<ParameterName, string>> {
  const found: Partial<Record<ParameterName, string>> = {}
  for (const [name, value] of new URLSearchParams(url.split('?')[1])) {
    const knownName = PARAMETER_NAMES.find((known) => known === name)
    if (knownName) found[knownName] ??= value
    else rejectMisspelled(name)
  }
  return found
}
