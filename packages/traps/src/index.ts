// Exports for the benchmark harness, so that it measures the same designs that the lessons show.

export type { Design } from './design.ts'
export { openEnvironment, type TrapEnvironment } from './environment/environment.ts'
export { toDesign } from './environment/surehop.ts'
export { aliasRace } from './lessons/alias-race/trap.ts'
export { idCollision } from './lessons/id-collision/trap.ts'
export type { Variant } from './trap.ts'
