import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { getLinkPath } from '../api/client.ts'
import type { Link } from '../api/types.ts'
import { useAction } from '../api/use-action.ts'
import { useSession } from '../state/session.ts'
import { Dialog, DialogButtons } from '../ui/dialog.tsx'
import { TextField } from '../ui/fields.tsx'
import { Form } from '../ui/form.tsx'
import { stripScheme } from '../ui/format.ts'
import { Alert } from '../ui/states.tsx'
import { showToast } from '../ui/toasts.tsx'
import { useFields } from '../ui/use-fields.ts'
import { getChangedFields, toLinkDraft } from './draft.ts'
import { SettingsFields } from './settings-fields.tsx'

interface Props {
  link: Link
  onSaved(): void
  onClose(): void
}

export function EditDialog({ link, onSaved, onClose }: Props): VNode {
  const { api, me } = useSession()
  const action = useAction()
  const [original] = useState(() => toLinkDraft(link))
  const { values, formError, bind } = useFields(original, action.error)

  async function saveLink(): Promise<void> {
    const body = getChangedFields(values, original)
    if (Object.keys(body).length > 0) {
      await api.json(getLinkPath(link), { method: 'PATCH', body })
      showToast('Saved.')
      onSaved()
    }
    onClose()
  }

  return (
    <Dialog title={`Edit ${stripScheme(link.shortUrl)}`} onClose={onClose}>
      <Form class="stack" action={action} onSubmit={saveLink}>
        <TextField label="Destination" inputMode="url" {...bind('url')} />
        <div class="fields">
          <SettingsFields bind={bind} />
          {me.admin && <TextField label="Owner" {...bind('owner')} />}
        </div>
        <Alert message={formError} />
        <DialogButtons action={action} verb="Save" onClose={onClose} />
      </Form>
    </Dialog>
  )
}
