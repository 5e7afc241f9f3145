export const STYLE = `
body { max-width: 72rem; overflow-wrap: anywhere }
h2 { font-size: 1.25rem } code { font: .9em ui-monospace, monospace }
section > ul { margin: .5rem 0 0; padding-left: 1.25rem }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .3rem 1rem; margin: 1rem 0 0 }
dt { color: var(--soft) } dd { margin: 0; max-width: 52rem }
nav ul { columns: 20rem } nav small { display: block; line-height: 1.3 }
.failures { border: 2px solid var(--bad); background: var(--bad-fill) } .failures h2, .failed { color: var(--bad) }
.flag { display: inline-block; padding: 0 .4rem; border-radius: .3rem; background: var(--bad-fill); color: var(--bad); font-size: .8rem }
.screen-reader-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

figure { margin: .75rem 0 0; font-size: .9rem; font-variant-numeric: tabular-nums }
figcaption, .legend { display: flex; flex-wrap: wrap; gap: .2rem 1rem; color: var(--soft) } figcaption { justify-content: space-between }
.legend > span { display: flex; align-items: center; gap: .35rem } .legend .bar { width: 1.6rem; height: .8rem }
figure ul { margin: .5rem 0 0; padding: 0; list-style: none }
figure li { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 2fr); gap: 0 1rem; align-items: center; padding: .25rem 0 }
.line { display: grid; grid-template-columns: minmax(0, 1fr) 13.5rem; gap: 0 .75rem; align-items: center }
.value { display: flex; gap: .4rem; align-items: baseline; white-space: nowrap } .ratio { margin-left: auto }
.track { position: relative; height: 1.1rem; border-left: 1px solid var(--soft) }
.bar { display: block; min-width: 2px; height: 100%; forced-color-adjust: none; print-color-adjust: exact }
.surehop .bar { background: light-dark(#5b82e6, #4f74d6) }
.baseline .bar { box-shadow: inset 0 0 0 2px var(--soft) }
.naive .bar { --stripe: light-dark(#c26a00, #c9862e); box-shadow: inset 0 0 0 1px var(--stripe);
  background: repeating-linear-gradient(135deg, var(--stripe) 0 2px, transparent 2px 6px) }
.whisker { position: absolute; top: 20%; height: 60%; border: solid var(--ink); border-width: 0 1px;
  background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat; print-color-adjust: exact }
.by-latency li + li { border-top: 1px solid var(--line) } .by-latency .track { height: .75rem }
.by-latency .line { grid-template-columns: minmax(0, 1fr) 8.5rem; line-height: 1.25 } .by-latency .value b { margin-left: auto }

/* The shadow shows while more columns lie to the right. A cover scrolls over it at the end. */
.table { margin-top: 1rem; overflow-x: auto;
  background: linear-gradient(270deg, var(--card) 50%, transparent) right / 3rem 100% no-repeat local,
    linear-gradient(270deg, light-dark(#0004, #fff4), transparent) right / 1rem 100% no-repeat }
table { width: 100%; border-collapse: collapse; font-size: .85rem; font-variant-numeric: tabular-nums; overflow-wrap: break-word }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
thead th.text { white-space: nowrap } thead th { color: var(--soft); font-weight: 600 } tbody th { font-weight: 400 }
.text { min-width: 7.5rem; text-align: left; white-space: normal } td + .text, th + .text { padding-left: 1.5rem }
th:first-child { position: sticky; left: 0; padding-left: 0; background: var(--card) }

@media (max-width: 48rem) {
  figure li, .by-rate .line, .guide dl { grid-template-columns: minmax(0, 1fr) }
  .by-rate li { padding: .4rem 0 } .guide dt { margin-top: .4rem; font-weight: 600 }
  th:first-child { min-width: 9rem; max-width: 40vw } td.text { white-space: nowrap } td + .text, th + .text { padding-left: .5rem }
}`
