import { hash } from 'node:crypto'

/** A frequently executed statement, whose plan each connection caches. */
export interface PreparedStatement {
  name: string
  text: string
}

/** Named by its text, so that a name means one statement whichever client prepared it. */
export function prepareStatement(text: string): PreparedStatement {
  return { name: `surehop_${hash('sha256', text).slice(0, 32)}`, text }
}
