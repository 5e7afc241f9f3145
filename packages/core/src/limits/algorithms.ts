import type { AlgorithmName } from '../storage/limit-store.ts'
import { decideFixedWindow } from './fixed-window.ts'
import { decideLeakyBucket } from './leaky-bucket.ts'
import type { Algorithm } from './rule.ts'
import { decideSlidingCounter } from './sliding-counter.ts'
import { decideSlidingLog } from './sliding-log.ts'
import { decideTokenBucket } from './token-bucket.ts'

export const ALGORITHMS: Record<AlgorithmName, Algorithm> = {
  'fixed-window': decideFixedWindow,
  'sliding-log': decideSlidingLog,
  'sliding-counter': decideSlidingCounter,
  'token-bucket': decideTokenBucket,
  'leaky-bucket': decideLeakyBucket,
}
