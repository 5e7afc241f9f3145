import { styleText } from 'node:util'
import { isUnexpected, type Outcome, type TrapResult } from '../runner.ts'
import type { Trap } from '../trap.ts'
import { readListings } from './sources.ts'

const MAX_LINE_WIDTH = Math.min(process.stdout.columns ?? 100, 100)

function applyStyle(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text
}

function wrapText(text: string, indent: number): string {
  const lines =
    text.match(new RegExp(`\\S.{0,${MAX_LINE_WIDTH - indent - 1}}(?=\\s|$)|\\S+`, 'g')) ?? []
  return lines.map((line) => ' '.repeat(indent) + line).join('\n')
}

export function formatHeading(trap: Trap<unknown>): string {
  return `${applyStyle('bold', trap.name)}: ${trap.title}`
}

export function formatOutcome(outcome: Outcome, backend: string, free: boolean): string {
  const { invariantHeld, variant, summary } = outcome
  const verdict = invariantHeld ? applyStyle('green', 'HELD ') : applyStyle('red', 'BROKE')
  const warning = isUnexpected(outcome, free) ? applyStyle('yellow', '  UNEXPECTED') : ''
  return `  ${verdict}  ${variant.name} (${variant.kind}, on ${backend})${warning}\n${wrapText(summary, 9)}`
}

export function formatSkipped(reason: string): string {
  return `  ${applyStyle('yellow', 'SKIP ')}  ${wrapText(reason, 9).trimStart()}`
}

/** Formats the cause, the code of each design, and the rule. */
export function formatLesson({ trap, outcomes }: TrapResult): string {
  const parts = [applyStyle('bold', 'Why it breaks'), wrapText(trap.cause, 2)]
  for (const { variant } of outcomes) {
    for (const { path, code } of readListings(trap, variant)) {
      parts.push(
        '',
        `${applyStyle('bold', `${variant.kind}: ${variant.name}`)}  ${applyStyle('dim', path)}`,
        code.replace(/^(?=.)/gm, '  '),
      )
    }
  }
  return [...parts, '', applyStyle('bold', 'The rule'), wrapText(trap.rule, 2)].join('\n')
}
