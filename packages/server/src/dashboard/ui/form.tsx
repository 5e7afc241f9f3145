import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { Action } from '../api/use-action.ts'

interface FormProps {
  class?: string
  action: Action
  onSubmit(): Promise<void>
  children: ComponentChildren
}

/**
 * After a failed submit, expands the sections that contain invalid fields and focuses the first
 * such field.
 */
export function Form({ action, onSubmit, ...rest }: FormProps): VNode {
  const form = useRef<HTMLFormElement>(null)

  useEffect(() => {
    const invalidFields = form.current?.querySelectorAll<HTMLElement>('[aria-invalid=true]') ?? []
    for (const field of invalidFields) field.closest('details')?.setAttribute('open', '')
    invalidFields[0]?.focus()
  }, [action.error])

  function submit(event: Event): void {
    event.preventDefault()
    action.run(onSubmit)
  }

  return <form ref={form} onSubmit={submit} {...rest} />
}

interface SubmitProps {
  action: Action
  class?: string
  children: ComponentChildren
}

/** Never `disabled`, which would drop the keyboard's focus. */
export function Submit({ action, ...rest }: SubmitProps): VNode {
  return <button type="submit" class="primary" aria-busy={action.busy} {...rest} />
}
