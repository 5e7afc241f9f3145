import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { type Action, useAction } from '../api/use-action.ts'
import { Form, Submit } from './form.tsx'
import { Alert } from './states.tsx'

interface DialogProps {
  title: string
  onClose(): void
  children: ComponentChildren
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and closes on Escape. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    dialog.current?.showModal()
    // The page is inert until the dialog is removed from the DOM.
    return () => queueMicrotask(() => opener?.focus())
  }, [])
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  )
}

interface ButtonsProps {
  action: Action
  verb: string
  class?: string
  onClose(): void
}

export function DialogButtons({ verb, onClose, ...submit }: ButtonsProps): VNode {
  return (
    <div class="actions end">
      <button type="button" onClick={onClose}>
        Cancel
      </button>
      <Submit {...submit}>{verb}</Submit>
    </div>
  )
}

interface ConfirmProps extends DialogProps {
  verb: string
  onConfirm(): Promise<void>
}

/** Confirms an irreversible action. The Cancel button has the initial focus. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): VNode {
  const action = useAction()
  return (
    <Dialog title={title} onClose={onClose}>
      <Form class="stack" action={action} onSubmit={() => onConfirm().then(onClose)}>
        <p>{children}</p>
        <Alert message={action.error?.message} />
        <DialogButtons action={action} verb={verb} class="primary danger" onClose={onClose} />
      </Form>
    </Dialog>
  )
}
