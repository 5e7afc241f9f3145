import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { getLinkPath } from '../api/client.ts'
import type { Link } from '../api/types.ts'
import { useAction } from '../api/use-action.ts'
import { useSession } from '../state/session.ts'
import { Confirm } from '../ui/dialog.tsx'
import { stripScheme } from '../ui/format.ts'
import { Icon, type IconName } from '../ui/icon.tsx'
import { showToast } from '../ui/toasts.tsx'
import { EditDialog } from './edit-dialog.tsx'

interface Props {
  link: Link
  /** Shows only icons. */
  compact?: boolean
  onChanged(): void
  onDeleted(): void
}

/** The edit, disable and delete buttons, if the API key has the required scope. */
export function LinkActions({ link, compact, onChanged, onDeleted }: Props): VNode | null {
  const { api, hasScope } = useSession()
  const [openDialog, setOpenDialog] = useState<'edit' | 'delete'>()
  const { run } = useAction()
  if (!hasScope('manage')) return null
  const name = stripScheme(link.shortUrl)
  const closeDialog = (): void => setOpenDialog(undefined)

  async function toggleDisabled(): Promise<void> {
    await api.json(getLinkPath(link), { method: 'PATCH', body: { disabled: !link.disabled } })
    showToast(`${link.disabled ? 'Enabled' : 'Disabled'} ${name}`)
    onChanged()
  }

  async function deleteLink(): Promise<void> {
    await api.json(getLinkPath(link), { method: 'DELETE' })
    showToast(`Deleted ${name}`)
    onDeleted()
  }

  function renderButton(label: string, icon: IconName, onClick: () => void): VNode {
    return (
      <button
        type="button"
        class={compact ? 'quiet square' : undefined}
        title={compact ? label : undefined}
        aria-label={compact ? `${label} ${link.code}` : undefined}
        onClick={onClick}
      >
        <Icon name={icon} />
        {!compact && label}
      </button>
    )
  }

  return (
    <>
      {renderButton('Edit', 'edit', () => setOpenDialog('edit'))}
      {renderButton(
        link.disabled ? 'Enable' : 'Disable',
        link.disabled ? 'enable' : 'disable',
        () => run(() => toggleDisabled().catch(showToast)),
      )}
      {renderButton('Delete', 'delete', () => setOpenDialog('delete'))}
      {openDialog === 'edit' && (
        <EditDialog link={link} onSaved={onChanged} onClose={closeDialog} />
      )}
      {openDialog === 'delete' && (
        <Confirm
          title={`Delete ${name}?`}
          verb="Delete"
          onConfirm={deleteLink}
          onClose={closeDialog}
        >
          The link stops working for good, and its code can never be used again. To stop it only for
          a while, disable it.
        </Confirm>
      )}
    </>
  )
}
