import type { VNode } from 'preact'
import { getLinkPath } from '../api/client.ts'
import type { Link } from '../api/types.ts'
import { useLoad } from '../api/use-load.ts'
import { useSession } from '../state/session.ts'
import { DownloadButton } from '../ui/download-button.tsx'
import { Loaded } from '../ui/states.tsx'

export function QrCode({ link }: { link: Link }): VNode {
  const { api } = useSession()
  const path = getLinkPath(link, '/qr')
  const load = useLoad(
    async (signal) => {
      const url = URL.createObjectURL(await api.blob(path, { signal }))
      signal.addEventListener('abort', () => URL.revokeObjectURL(url))
      return url
    },
    [path],
  )
  return (
    <section class="card qr" aria-label="QR code">
      <Loaded load={load}>{(url) => <img src={url} alt={`QR code of ${link.shortUrl}`} />}</Loaded>
      <div class="actions">
        <DownloadButton path={path} filename={`${link.code}.svg`}>
          SVG
        </DownloadButton>
        <DownloadButton
          path={getLinkPath(link, '/qr', { format: 'png' })}
          filename={`${link.code}.png`}
        >
          PNG
        </DownloadButton>
      </div>
    </section>
  )
}
