import { counterCodes } from '@surehop/core'
import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'

/** Surehop's own counter. It never collides, and the code after "1000000" is "1000001". */
export const buildNaive: DesignBuilder = async (env) => async () =>
  toDesign(await env.createShortener({ codes: counterCodes({ store: await env.getStore() }) }))
