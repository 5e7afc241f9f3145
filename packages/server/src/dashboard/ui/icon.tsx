import type { VNode } from 'preact'

const PATHS = {
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  done: 'M4 12l5 5L20 7',
  download: 'M12 4v11M7 11l5 5 5-5M4 20h16',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  disable: 'M6 5h4v14H6zM14 5h4v14h-4z',
  enable: 'M7 5v14l12-7z',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
