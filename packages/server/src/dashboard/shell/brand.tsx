import type { VNode } from 'preact'

const ICON_URL = new URL('icon.svg', import.meta.url).href

export function Brand(): VNode {
  return (
    <a class="brand" href="#/">
      <img src={ICON_URL} alt="" width="28" height="28" />
      Surehop
    </a>
  )
}
