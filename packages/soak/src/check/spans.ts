import type { Fault, FaultTarget, Span } from '../history/entries.ts'
import type { History } from '../history/history.ts'

export function overlapsAny(span: Span, others: readonly Span[]): boolean {
  return others.some(({ start, end }) => span.start <= end && start <= span.end)
}

export function toInstantSpan(time: number): Span {
  return { start: time, end: time }
}

export function extendSpans(spans: readonly Span[], extensionMs: number): Span[] {
  return spans.map(({ start, end }) => ({ start, end: end + extensionMs }))
}

export function listFaults(
  { faults }: History,
  target: FaultTarget,
  action?: Fault['action'],
): Fault[] {
  return faults.filter(
    (fault) => fault.target === target && fault.action === (action ?? fault.action),
  )
}
