import { shuffledCodes } from '@surehop/core'
import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/** The same counter, through a permutation with a secret key. It still never collides. */
export const buildFixed: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener({ codes: shuffledCodes({ store: await env.getStore() }) }))
