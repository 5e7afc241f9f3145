import { render } from 'preact'
import { App } from './shell/app.tsx'

render(<App />, document.getElementById('app') as HTMLElement)
