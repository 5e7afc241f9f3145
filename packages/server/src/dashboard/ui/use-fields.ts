import { useState } from 'preact/hooks'
import { parseFieldErrors } from '../api/field-errors.ts'

interface Binding<Value> {
  value: Value
  onChange(value: Value): void
  error?: string
}

export interface Fields<Values> {
  values: Values
  /** The part of the error that belongs to no field. */
  formError?: string
  /** The props for one field's control. */
  bind<Name extends keyof Values & string>(name: Name): Binding<Values[Name]>
  reset(values: Values): void
}

/** Holds a form's values, and maps each reason in `error` to the field that it names. */
export function useFields<Values extends object>(initial: Values, error?: Error): Fields<Values> {
  const [values, setValues] = useState(initial)
  const { byField, formError } = parseFieldErrors(error, Object.keys(initial))
  return {
    values,
    formError,
    reset: setValues,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => setValues((last) => ({ ...last, [name]: value })),
      error: byField[name],
    }),
  }
}
