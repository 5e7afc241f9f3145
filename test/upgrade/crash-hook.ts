// Preloaded through NODE_OPTIONS, which also reaches the SQLite thread. Sends SIGKILL to this process
// when the driver named by CRASH_ENGINE has completed CRASH_AFTER_STEP statements or writes.

let stepCount = 0

function countStep() {
  if (++stepCount === Number(process.env.CRASH_AFTER_STEP)) process.kill(process.pid, 'SIGKILL')
}

function interceptMethod(prototype, name, onCall) {
  const original = prototype[name]
  prototype[name] = function (...args) {
    const result = original.apply(this, args)
    onCall(result, ...args)
    return result
  }
}

const HOOKS = {
  async sqlite() {
    const { default: Database } = await import('better-sqlite3')
    const statement = new Database(':memory:').prepare('SELECT 1')
    interceptMethod(Database.prototype, 'exec', countStep)
    interceptMethod(Object.getPrototypeOf(statement), 'run', countStep)
    interceptMethod(Database.prototype, 'pragma', (_result, sql) => {
      if (/^(application_id|user_version)/.test(sql)) countStep()
    })
  },
  async postgres() {
    const { default: pg } = await import('pg')
    interceptMethod(pg.Client.prototype, 'query', (result, { text }) => {
      if (!/^SELECT (?!pg_advisory)/.test(text)) result.then(countStep, () => {})
    })
  },
  async redis() {
    const { Redis } = await import('ioredis')
    const counted = new WeakSet()
    interceptMethod(Redis.prototype, 'sendCommand', (_result, command) => {
      if (counted.has(command) || !/^(eval|evalsha|set|hdel|srem|unlink)$/.test(command.name))
        return
      counted.add(command)
      // A reply of 0 is a removal that changed nothing, and a list is a read of the change log.
      command.promise.then(
        (reply) => reply !== 0 && !Array.isArray(reply) && countStep(),
        () => {},
      )
    })
  },
}

await HOOKS[process.env.CRASH_ENGINE]()
