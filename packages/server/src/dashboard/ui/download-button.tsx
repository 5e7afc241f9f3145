import type { ComponentChildren, VNode } from 'preact'
import { useAction } from '../api/use-action.ts'
import { useSession } from '../state/session.ts'
import { Icon } from './icon.tsx'
import { showToast } from './toasts.tsx'

function saveBlob(blob: Blob, filename: string): void {
  const anchor = document.createElement('a')
  anchor.href = URL.createObjectURL(blob)
  anchor.download = filename
  anchor.click()
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000)
}

interface Props {
  path: string
  filename: string
  title?: string
  children: ComponentChildren
}

/** A plain link could not send the key, so the file is fetched first. */
export function DownloadButton({ path, filename, title, children }: Props): VNode {
  const { api } = useSession()
  const { busy, run } = useAction()
  const downloadFile = (): Promise<void> =>
    api.blob(path).then((blob) => saveBlob(blob, filename), showToast)
  return (
    <button type="button" title={title} aria-busy={busy} onClick={() => run(downloadFile)}>
      {!busy && <Icon name="download" />}
      {children}
    </button>
  )
}
