const TERMS: [term: string, meaning: string][] = [
  [
    'Contenders',
    'Solid bars are Surehop. Hollow ones are baselines: designs from elsewhere, which may do less work. Striped ones are naive designs. Each chart has its own linear scale, from zero.',
  ],
  ['Per second', 'The median of the rounds.'],
  [
    'Spread',
    'Half the range of the rounds’ rates, drawn as a whisker on each side of the median. Where two whiskers overlap, the rates alone do not tell those contenders apart. A single round has none.',
  ],
  [
    'Ratio',
    'The median of each round’s ratio to the same round of the first contender. A slow period affects both, so it varies less than the rates, and need not equal one divided by the other.',
  ],
  [
    'Latency',
    'Half the operations took no longer than p50, 99 in 100 no longer than p99, and 999 in 1,000 no longer than p99.9. Where the rate is fixed or there is one long step, the chart shows these.',
  ],
  ['Cost', 'CPU µs is the processor time for each operation. Peak MB is the peak resident memory.'],
  [
    'Wrong',
    'Wrong results, the warm-up’s included. Only a naive design may give any. One that gave none in this run may still race in another.',
  ],
]

const entries = TERMS.map(([term, meaning]) => `<dt>${term}</dt><dd>${meaning}</dd>`)

export const GUIDE = `<section id="guide" class="guide"><h2>How to read this</h2><dl>${entries.join('\n')}</dl></section>`
