import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'

/** A search may scan every link, so the input is debounced. */
const DEBOUNCE_MS = 250

interface Props {
  label: string
  value: string
  onSearch(value: string): void
}

export function SearchBox({ label, value, onSearch }: Props): VNode {
  const [text, setText] = useState(value)
  const [typing, setTyping] = useState(false)

  useEffect(() => {
    if (!typing && value !== text.trim()) setText(value)
  }, [value])

  useEffect(() => {
    if (!typing) return
    const timer = setTimeout(() => {
      setTyping(false)
      onSearch(text.trim())
    }, DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [text, typing, onSearch])

  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={text}
      onInput={(event) => {
        setText(event.currentTarget.value)
        setTyping(true)
      }}
    />
  )
}
