import { SurehopError } from '@surehop/core'
import type { Options } from './options.ts'
import type { Scenario } from './scenario.ts'

export function selectScenarios(
  available: Scenario[],
  { patterns, full, config }: Options,
): Scenario[] {
  const unmatched = patterns.find((pattern) => !available.some(({ name }) => pattern.test(name)))
  if (unmatched) {
    const names = available.map(({ name }) => name).join(', ')
    throw new SurehopError(
      'invalid-option',
      `No scenario matches "${unmatched.source}". There are: ${names}.`,
    )
  }
  if (patterns.length > 0) {
    return available.filter(({ name }) => patterns.some((pattern) => pattern.test(name)))
  }
  const defaults = available.filter(({ runsByDefault }) => runsByDefault || full)
  return config
    ? defaults.filter(({ contenders }) => contenders.some(({ isCustom }) => isCustom))
    : defaults
}
