import { runConcurrently } from './faults.ts'
import { OLD_URL } from './shortener.ts'

export const CODE_REQUEST = { owner: 'ann', url: OLD_URL, attempt: 0, isTaken: async () => false }
export const generateCodes = (codes, count) =>
  runConcurrently(count, () => codes.next(CODE_REQUEST))
