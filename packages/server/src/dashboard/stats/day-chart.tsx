import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { formatCount, formatNumber } from '../ui/format.ts'
import { type Bar, getAxisMaximum } from './bars.ts'

/**
 * An invisible slider covers the bars, so that keyboard, touch and screen reader users can select a
 * day.
 */
export function DayChart({ bars }: { bars: Bar[] }): VNode {
  const [selectedIndex, setSelectedIndex] = useState<number>()
  const axisMaximum = getAxisMaximum(bars)
  const peak = bars.reduce((best, bar) => (bar.clicks > best.clicks ? bar : best))
  const selectedBar = bars[selectedIndex ?? -1]
  const displayedBar = selectedBar ?? peak
  const valueText = `${displayedBar.label}: ${formatCount(displayedBar.clicks, 'click')}`

  function onPointerMove(event: PointerEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect()
    setSelectedIndex(Math.floor(((event.clientX - left) / width) * bars.length))
  }

  return (
    <div class="chart">
      <p class="reading muted">{selectedBar ? valueText : `Peak on ${valueText}`}</p>
      <div class="axis muted" aria-hidden="true">
        {[axisMaximum, axisMaximum / 2, 0].map((value) => (
          <span key={value}>{formatNumber(value)}</span>
        ))}
      </div>
      <div class={bars.length > 100 ? 'plot dense' : 'plot'}>
        {bars.map((bar) => (
          <span
            key={bar.label}
            class={bar === selectedBar ? 'picked' : undefined}
            style={{ height: bar.clicks ? `max(2px, ${(100 * bar.clicks) / axisMaximum}%)` : '0' }}
          />
        ))}
        <input
          type="range"
          aria-label="Clicks by day"
          aria-valuetext={valueText}
          max={bars.length - 1}
          value={bars.indexOf(displayedBar)}
          onInput={(event) => setSelectedIndex(event.currentTarget.valueAsNumber)}
          onPointerMove={onPointerMove}
          onPointerLeave={(event) => event.pointerType === 'mouse' && setSelectedIndex(undefined)}
          onBlur={() => setSelectedIndex(undefined)}
        />
      </div>
      <div class="dates muted" aria-hidden="true">
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </div>
    </div>
  )
}
