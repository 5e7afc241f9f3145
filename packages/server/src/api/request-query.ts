import { HttpError } from '@surehop/core/runtime/problems.ts'
import { quoteInput } from '@surehop/core/runtime/validation.ts'
import type { Operation } from './operations/operation.ts'

export function readQuery(target: string, operation: Operation): Record<string, string> {
  const query: Record<string, string> = {}
  const start = target.indexOf('?')
  if (start < 0) return query
  for (const [name, value] of new URLSearchParams(target.slice(start))) {
    if (!Object.hasOwn(operation.query?.shape ?? {}, name)) {
      throw new HttpError('invalid-request', `query: unknown parameter ${quoteInput(name)}`)
    }
    if (name in query) throw new HttpError('invalid-request', `${name}: is given more than once`)
    if (value !== '') query[name] = value
  }
  return query
}
