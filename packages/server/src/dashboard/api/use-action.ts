import { useRef, useState } from 'preact/hooks'

export interface Action {
  busy: boolean
  error?: Error
  /**
   * Does nothing while an earlier operation is pending, so that a second Enter cannot write twice.
   */
  run(operation: () => Promise<void>): Promise<void>
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false })
  const running = useRef(false)

  async function run(operation: () => Promise<void>): Promise<void> {
    if (running.current) return
    running.current = true
    setState({ busy: true })
    try {
      await operation()
      setState({ busy: false })
    } catch (error) {
      setState({ busy: false, error: error as Error })
    } finally {
      running.current = false
    }
  }

  return { ...state, run }
}
