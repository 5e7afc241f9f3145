import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect } from 'preact/hooks'

interface FieldProps {
  label: string
  value: string
  onChange(value: string): void
  hint?: string
  /** Replaces the hint. */
  error?: string
}

interface Control {
  id: string
  value: string
  onInput(event: { currentTarget: { value: string } }): void
  'aria-invalid': boolean
  'aria-describedby'?: string
}

function useControl({ value, onChange, hint, error }: FieldProps): Control {
  const id = useId()
  return {
    id,
    value,
    onInput: (event) => onChange(event.currentTarget.value),
    'aria-invalid': error !== undefined,
    'aria-describedby': error || hint ? `${id}-note` : undefined,
  }
}

function FieldWrapper(props: FieldProps & { id: string; children: ComponentChildren }): VNode {
  const { id, label, hint, error, children } = props
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
      {(error || hint) && (
        <small
          id={`${id}-note`}
          class={error ? 'error' : 'muted'}
          role={error ? 'alert' : undefined}
        >
          {error ?? hint}
        </small>
      )}
    </div>
  )
}

interface TextProps extends FieldProps {
  type?: 'text' | 'password' | 'datetime-local' | 'time'
  inputMode?: 'url' | 'numeric'
  placeholder?: string
  autocomplete?: string
  /** Takes the focus when it appears. */
  focused?: boolean
}

export function TextField(props: TextProps): VNode {
  const control = useControl(props)
  useLayoutEffect(() => {
    if (props.focused) document.getElementById(control.id)?.focus()
  }, [])
  return (
    <FieldWrapper {...props} id={control.id}>
      <input
        {...control}
        type={(props.type ?? 'text') as 'text'}
        inputMode={props.inputMode}
        placeholder={props.placeholder}
        autocomplete={props.autocomplete ?? 'off'}
        autocapitalize="off"
        spellcheck={false}
      />
    </FieldWrapper>
  )
}

export function SelectField(
  props: FieldProps & { options: [value: string, name: string][] },
): VNode {
  const control = useControl(props)
  return (
    <FieldWrapper {...props} id={control.id}>
      <select {...control}>
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </FieldWrapper>
  )
}

interface CheckboxProps {
  label: string
  hint?: string
  value: boolean
  onChange(checked: boolean): void
}

export function Checkbox({ label, hint, value, onChange }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  )
}
