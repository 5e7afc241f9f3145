export function createGate() {
  const { promise: opened, resolve: open } = Promise.withResolvers()
  return { open, opened }
}

function isDomainRegistryCall([batch]) {
  return Array.isArray(batch) && batch.length === 1 && (batch[0].key ?? batch[0]) === '?domains'
}

/**
 * A view of a real adapter whose calls a test can count, delay or fail. `hooks[method]` receives a
 * function that makes the real call, and the arguments. Reads and writes of the stored domains pass
 * through, so that "the next call" is always one for a link.
 */
export function intercept(target) {
  const hooks = {}
  const calls = {}
  const view = { ...target }
  for (const [name, method] of Object.entries(target)) {
    if (typeof method !== 'function' || name === 'partitionOf') continue
    calls[name] = []
    view[name] = async (...args) => {
      if (isDomainRegistryCall(args)) return method(...args)
      calls[name].push(args)
      const real = () => method(...args)
      return hooks[name] ? hooks[name](real, ...args) : real()
    }
  }
  return { view, hooks, calls }
}

/** Executes the next call, but delays its result until `release`. */
export function holdNextReply(hooks, method) {
  const [started, released] = [createGate(), createGate()]
  hooks[method] = async (real) => {
    delete hooks[method]
    const reply = await real()
    started.open()
    await released.opened
    return reply
  }
  return { started: started.opened, release: released.open }
}

export const rejectConnection = () => Promise.reject(new Error('connection refused'))
export const neverSettle = () => new Promise(() => {})
export const runConcurrently = (count, call) =>
  Promise.all(Array.from({ length: count }, (_, i) => call(i)))
