import { availableParallelism } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import type { Settings } from '../config/settings.ts'
import type { RunningServer } from '../instance/server-instance.ts'
import { createLog, type Log } from '../logging/log.ts'
import { WORKER_ENV_VARIABLE } from '../workers/rpc-channel.ts'
import { addSettingOptions, loadCommandSettings } from './settings-options.ts'
import { waitForStopSignal } from './stop-signal.ts'

function formatStartupMessage(
  { localUrl, baseUrl }: RunningServer,
  firstAdminKey: string | undefined,
  settings: Settings,
): string {
  const lines = [`Surehop is listening on ${localUrl}`, '']
  if (baseUrl !== localUrl) lines.push(`Short links start with ${baseUrl}`, '')
  if (settings.role === 'redirect') {
    return `${lines.join('\n')}\nIt only redirects. Links are made through an instance with the role api or all.\n`
  }
  if (firstAdminKey) {
    lines.push(
      'Your admin key. Save it now, because it is shown only once:',
      '',
      `  ${firstAdminKey}`,
      '',
    )
  }
  const lostKeyHint =
    firstAdminKey || settings.adminKey ? '' : ' For a new one, run: npx surehop keys create --admin'
  lines.push(`The dashboard is at ${localUrl}/_/, where you sign in with a key.${lostKeyHint}`, '')
  const key = firstAdminKey ?? (settings.adminKey ? '$SUREHOP_ADMIN_KEY' : 'YOUR_KEY')
  // Double quotes are the only kind that both a POSIX shell and cmd.exe understand.
  const headers = `-H "Authorization: Bearer ${key}" -H "Content-Type: application/json"`
  const body = String.raw`-d "{\"url\": \"https://example.com/\"}"`
  lines.push(
    'Or create a link with curl, then open its shortUrl:',
    '',
    `  curl ${localUrl}/api/v1/links ${headers} ${body}`,
  )
  return `${lines.join('\n')}\n`
}

async function startServer(
  settings: Settings,
  log: Log,
  stopSignal: Promise<unknown>,
): Promise<RunningServer | undefined> {
  const workerCount = settings.workers === 'auto' ? availableParallelism() : settings.workers
  if (workerCount === 1)
    return (await import('../instance/server-instance.ts')).startInstance(settings, log)
  // With port 0, replacement workers would bind another port if all workers exited at once.
  const port =
    settings.port ||
    (await (await import('../transport/http-server.ts')).findFreePort(settings.host))
  return (await import('../workers/primary.ts')).serveWithWorkers(
    workerCount,
    port,
    log,
    stopSignal,
  )
}

export function createServeCommand(): Command {
  const command = new Command('serve').description('Run the server: redirects and the API.')
  return addSettingOptions(command).action(async () => {
    const settings = await loadCommandSettings(command)
    const log = createLog(settings.logLevel)
    // By default, V8 lets the heap grow to four times the live data, which is mostly the cache.
    setFlagsFromString('--heap-growing-percent=50')
    const stopSignal = waitForStopSignal()
    if (process.env[WORKER_ENV_VARIABLE]) {
      return (await import('../workers/worker-process.ts')).runWorkerProcess(
        settings,
        log,
        stopSignal,
      )
    }
    const server = await startServer(settings, log, stopSignal)
    if (!server) return log.info('Stopped.')
    // Created last: the key is shown only once, so a failed startup would lose it.
    const needsKey = !settings.adminKey && settings.role !== 'redirect'
    const firstAdminKey = needsKey ? await server.createFirstAdminKey() : undefined
    log.info({ url: server.localUrl, baseUrl: server.baseUrl }, 'Listening.')
    console.log(formatStartupMessage(server, firstAdminKey, settings))

    log.info({ signal: await stopSignal }, 'Stopping: finishing requests and storing clicks.')
    await server.stop()
    log.info('Stopped.')
  })
}
