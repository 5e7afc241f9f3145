import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import type { Columns, Field } from './columns.ts'
import { createParseError } from './options.ts'
import { unescapeFormula } from './spreadsheet.ts'

/** The placeholders that programs write for a missing value. */
const EMPTY_VALUE = /^(|null|\\N|n\/a|#n\/a|-|never|none|nan|0|0000-00-00( 00:00:00)?)$/i

export function isEmptyCell(text: string): boolean {
  return text.length < 20 && EMPTY_VALUE.test(text)
}

/** The cells of one row, by field. A field without a column is empty. */
export class RowCells {
  readonly #cells: string[]
  readonly #columns: Columns
  readonly #isFormulaEscaped: boolean

  constructor(cells: string[], columns: Columns, isFormulaEscaped = false) {
    this.#cells = cells
    this.#columns = columns
    this.#isFormulaEscaped = isFormulaEscaped
  }

  hasColumn(field: Field): boolean {
    return this.#columns[field] !== undefined
  }

  getRawText(field: Field): string {
    const column = this.#columns[field]
    if (column === undefined) return ''
    const cell = this.#cells[column] ?? ''
    return this.#isFormulaEscaped ? unescapeFormula(cell) : cell
  }

  getText(field: Field): string {
    return this.getRawText(field).trim()
  }

  /** Undefined if the cell holds no value. An error names the field. */
  parseField<T>(field: Field, convert: (text: string) => T): T | undefined {
    const cell = this.getText(field)
    if (isEmptyCell(cell)) return undefined
    try {
      return convert(cell)
    } catch (error) {
      throw createParseError(`${field}: ${getRootMessage(error)}`)
    }
  }
}
