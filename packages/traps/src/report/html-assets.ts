export const STYLE = `
.score { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem; margin: 1rem 0 0; padding: 0; list-style: none }
.score li { padding: .75rem 1rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--card) }
.score b { display: block; font-size: 1.6rem; line-height: 1.2 }
.held { color: var(--good) } .broke { color: var(--bad) } .verdict { font-weight: 700; font-size: .8rem; letter-spacing: .04em }
.player { max-width: 64rem }
.rule { padding: .5rem .9rem; border-left: 4px solid var(--accent); background: var(--code) }
.designs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 32rem), 1fr)); gap: 0 1.25rem }
.designs > div { min-width: 0 } .designs small { display: block; margin-top: .6rem; overflow-wrap: anywhere }
pre { margin: .2rem 0; padding: .75rem; white-space: pre-wrap; overflow-wrap: anywhere; border-radius: .5rem; background: var(--code); font: .76rem/1.5 ui-monospace, monospace }
pre i { color: var(--accent); font-style: normal }
.controls { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; padding: .5rem 0;
  position: sticky; top: 0; background: var(--card) }
button, select { min-height: 2.5rem; max-width: 100%; padding: 0 .9rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); color: inherit; font: inherit; cursor: pointer }
button:disabled { opacity: .4; cursor: default } button[data-go=next] { background: var(--accent); color: var(--page); border-color: transparent }
.diagram { display: grid; grid-template-columns: repeat(var(--count), minmax(0, 1fr)); gap: .3rem .5rem; padding-bottom: .5rem; font-size: .82rem;
  background: linear-gradient(90deg, transparent calc(50% - 1px), var(--line) 0 calc(50% + 1px), transparent 0) 0 0 / calc(100% / var(--count)) 100% }
.diagram[hidden], .step[hidden] { display: none }
.diagram > b { grid-row: 1; padding: .3rem; border-radius: .4rem; background: var(--ink); color: var(--page); text-align: center }
.step { scroll-margin: 10rem 0 1rem; padding: .3rem .5rem; border: 1px solid var(--line); border-radius: .4rem; background: var(--card); overflow-wrap: anywhere }
.step.call { background: var(--code); font: .74rem/1.45 ui-monospace, monospace }
.step.violation { border-color: var(--bad); background: var(--bad-fill); color: var(--bad); font-weight: 600 }
.step.current { outline: 2px solid var(--accent) }
@media (max-width: 40rem) { .diagram { font-size: .74rem; gap: .25rem } .step.call { font-size: .66rem } }`

/** Adds the step controls. Without JavaScript, each diagram shows all of its steps. */
export const SCRIPT = `
for (const player of document.querySelectorAll('.player')) {
  const diagrams = [...player.querySelectorAll('.diagram')]
  const variantSelect = player.querySelector('select')
  const getButton = (name) => player.querySelector('[data-go=' + name + ']')
  let currentIndex = 0
  function showStep(position) {
    const steps = [...diagrams[variantSelect.selectedIndex].querySelectorAll('.step')]
    const violationIndex = steps.findIndex((step) => step.classList.contains('violation'))
    const endIndex = violationIndex < 0 ? steps.length - 1 : violationIndex
    currentIndex = position === 'end' ? endIndex : Math.max(0, Math.min(steps.length - 1, position))
    diagrams.forEach((diagram, i) => { diagram.hidden = i !== variantSelect.selectedIndex })
    steps.forEach((step, i) => { step.hidden = i > currentIndex; step.classList.toggle('current', i === currentIndex) })
    getButton('back').disabled = currentIndex === 0
    getButton('next').disabled = currentIndex === steps.length - 1
    getButton('end').textContent = violationIndex < 0 ? 'To the end' : 'To the violation'
    player.querySelector('output').textContent = 'Step ' + (currentIndex + 1) + ' of ' + steps.length
  }
  function goToStep(position) {
    showStep(position)
    diagrams[variantSelect.selectedIndex].querySelector('.current').scrollIntoView({ block: 'nearest' })
  }
  getButton('back').onclick = () => goToStep(currentIndex - 1)
  getButton('next').onclick = () => goToStep(currentIndex + 1)
  getButton('end').onclick = () => goToStep('end')
  variantSelect.onchange = () => showStep(0)
  player.querySelector('.controls').style.display = ''
  showStep(0)
}`
