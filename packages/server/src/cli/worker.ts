import { getRootMessage } from '@surehop/core/runtime/errors.ts'
import { Command } from 'commander'
import { startBackgroundTasks } from '../instance/background-tasks.ts'
import { addSettingOptions } from './settings-options.ts'
import { waitForStopSignal } from './stop-signal.ts'
import { openSession } from './store-command.ts'

export function createWorkerCommand(): Command {
  const command = new Command('worker').description(
    'Do background work: send notifications, drain the click stream, roll up statistics, and apply retention.',
  )
  return addSettingOptions(command, [
    'store',
    'baseUrl',
    'queue',
    'clicks',
    'statsDays',
    'sweepAfterDays',
    'logLevel',
  ]).action(async () => {
    const stopSignal = waitForStopSignal()
    const session = await openSession(command, { createsStore: true })
    const { clickStream, settings, log } = session
    const backgroundTasks = startBackgroundTasks(session, settings, log)
    session.notifier?.start()
    if (clickStream) {
      const onError = (error: unknown): void =>
        log.warn(
          { cause: getRootMessage(error) },
          'Failed to move a click batch from the stream to the store. It will be retried.',
        )
      backgroundTasks.scheduleTask('Draining the click stream', 1_000, (signal) =>
        clickStream.drain({ signal, onError }),
      )
    }
    console.log('The Surehop worker is running.')
    log.info({ signal: await stopSignal }, 'Stopping.')
    await backgroundTasks.stop()
    await session.close()
  })
}
