import { escapeHtml } from '@surehop/testing/report'
import type { Comparison, Result } from '../run.ts'
import { collectLatencies, formatLabel, hasRatios, PERCENTILES } from './columns.ts'
import {
  formatFraction,
  formatInteger,
  formatNumber,
  formatRatio,
  formatSpread,
  selectTimeUnit,
} from './number-formats.ts'

// The bars are hidden from screen readers, because each value is also printed as text.

const KIND_LABELS: Record<Result['kind'], string> = {
  surehop: 'Surehop',
  baseline: 'baseline',
  naive: 'naive design',
}

interface Plot {
  caption: string
  renderBars(result: Result): string
}

function toPercentage(value: number, maximum: number): string {
  const fraction = value / maximum
  return `${fraction > 0 ? (fraction * 100).toFixed(2) : 0}%`
}

function renderBar(value: number, maximum: number): string {
  return `<span class="bar" style="width: ${toPercentage(value, maximum)}"></span>`
}

function renderWhisker({ perSecond, spread }: Result, maximum: number): string {
  if (!spread) return ''
  const low = Math.max(0, perSecond * (1 - spread))
  const high = perSecond * (1 + spread)
  const position = `left: ${toPercentage(low, maximum)}; width: ${toPercentage(high - low, maximum)}`
  return `<span class="whisker" style="${position}"></span>`
}

function renderLine(marks: string, value: string): string {
  return `<div class="line"><span class="track" aria-hidden="true">${marks}</span><span class="value">${value}</span></div>`
}

function createRatePlot(comparison: Comparison): Plot {
  const { results } = comparison
  const upperBounds = results.map((result) => result.perSecond * (1 + (result.spread ?? 0)))
  const maximum = Math.max(...upperBounds.filter(Number.isFinite))
  const showRatio = hasRatios(comparison)
  const ratios = showRatio ? `, and the ratio to “${escapeHtml(results[0]?.name ?? '')}”` : ''
  return {
    caption: `Operations a second${ratios}. Longer is better.`,
    renderBars(result) {
      const value = [`<b>${formatNumber(result.perSecond)}</b>`]
      if (result.spread !== undefined) value.push(`<small>${formatSpread(result.spread)}</small>`)
      if (showRatio) value.push(`<span class="ratio">${formatRatio(result.ratio)}×</span>`)
      return renderLine(
        renderBar(result.perSecond, maximum) + renderWhisker(result, maximum),
        value.join(' '),
      )
    },
  }
}

function createLatencyPlot({ results }: Comparison): Plot {
  const times = collectLatencies(results)
  const maximum = Math.max(...times)
  const unit = selectTimeUnit(times)
  return {
    caption: 'Latency. Shorter is better.',
    renderBars({ latency }) {
      if (!latency) return renderLine('', '<small>not measured</small>')
      const lines = PERCENTILES.map(([key, label]) => {
        const ms = latency[key]
        if (ms === undefined) return ''
        const value = `<small>${label}</small> <b>${unit.format(ms)} ${unit.symbol}</b>`
        return renderLine(renderBar(ms, maximum), value)
      })
      return lines.join('')
    },
  }
}

function renderFlags({ wrong, operations, problems }: Result): string {
  const flags: string[] = []
  if (problems.length > 0) flags.push('FAILED')
  if (wrong > 0) {
    flags.push(
      `${formatInteger(wrong)} wrong of ${formatInteger(operations)} (${formatFraction(wrong / operations)})`,
    )
  }
  return flags.map((flag) => ` <strong class="flag">${flag}</strong>`).join('')
}

function renderLegend(results: Result[]): string {
  const keys = Object.entries(KIND_LABELS)
    .filter(([kind]) => results.some((result) => result.kind === kind))
    .map(([kind, label]) => `<span class="${kind}"><span class="bar"></span>${label}</span>`)
  return `<span class="legend" aria-hidden="true">${keys.join('')}</span>`
}

/** Every scale is linear and starts at zero. */
export function renderChart(comparison: Comparison): string {
  const { judgedBy, results } = comparison
  if (results.length === 0) return ''
  const plot = judgedBy === 'rate' ? createRatePlot(comparison) : createLatencyPlot(comparison)
  const rows = results.map((result) => {
    const kind = `<span class="screen-reader-only">, ${KIND_LABELS[result.kind]}</span>`
    const name = `<div class="name">${escapeHtml(formatLabel(result))}${kind}${renderFlags(result)}</div>`
    return `<li class="${result.kind}">${name}<div class="lines">${plot.renderBars(result)}</div></li>`
  })
  return `<figure class="by-${judgedBy}"><figcaption><span>${plot.caption}</span>${renderLegend(results)}</figcaption>
<ul>${rows.join('\n')}</ul></figure>`
}
