import {
  type CodeGenerator,
  counterCodes,
  hashCodes,
  poolCodes,
  randomCodes,
  SurehopError,
  type SurehopEvent,
  shuffledCodes,
  snowflakeCodes,
} from '@surehop/core'
import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { GeneratorName, Settings } from '../config/settings.ts'
import type { Backends } from './backends.ts'

export function composeCodes(
  settings: Settings,
  { store, ranges }: Backends,
  onEvent: (event: SurehopEvent) => void,
): CodeGenerator {
  const { codes, alphabet, codeLength: length, codeStart: start } = settings
  const generators: Record<GeneratorName, () => CodeGenerator> = {
    random: () => randomCodes({ alphabet, length }),
    counter: () => counterCodes({ store, ranges, alphabet, length, start, onEvent }),
    shuffled: () => shuffledCodes({ store, ranges, alphabet, length, onEvent }),
    snowflake: () => snowflakeCodes({ store, alphabet }),
    hash: () => hashCodes({ alphabet, length }),
    pool: () => poolCodes({ store, alphabet, length }),
  }
  if (typeof codes !== 'string') return codes
  try {
    return generators[codes]()
  } catch (cause) {
    throw new SurehopError(
      'invalid-option',
      `SUREHOP_CODES=${codes}: ${getRootMessage(cause).replace(/^length/, 'SUREHOP_CODE_LENGTH')}`,
    )
  }
}
