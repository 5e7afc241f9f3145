/** Lets every promise that can settle without I/O or a timer do so. */
export const flushMicrotasks = () => new Promise(setImmediate)

/** A clock that advances only through its methods. */
export function createManualClock(start = Date.parse('2030-01-01T00:00:00Z')) {
  let wall = start
  let monotonic = 0
  const timers = new Set()
  const clock = {
    now: () => wall,
    monotonic: () => monotonic,
    after(ms, callback) {
      const timer = { at: monotonic + ms, callback }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    timers: () => timers.size,
    /** Moves the wall clock alone, as an operator or a suspended machine does. */
    setWall(ms) {
      wall = ms
    },
    /** Moves both clocks without running a timer, as SIGSTOP does. Overdue timers run afterwards. */
    freeze(ms) {
      wall += ms
      monotonic += ms
    },
    async advance(ms) {
      const end = monotonic + ms
      for (;;) {
        await flushMicrotasks()
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)
        const to = Math.max(monotonic, due?.at ?? end)
        wall += to - monotonic
        monotonic = to
        if (!due) return
        timers.delete(due)
        due.callback()
      }
    },
    /** Advances in small steps until the promise settles. */
    async advanceUntilSettled(promise) {
      let done = false
      const markSettled = () => {
        done = true
      }
      promise.then(markSettled, markSettled)
      await flushMicrotasks()
      while (!done) await clock.advance(17)
      return promise
    },
  }
  return clock
}
