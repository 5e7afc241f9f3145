import type { Command } from 'commander'
import { formatCount } from '../formatting/format-count.ts'
import { DAY_SECONDS } from '../instance/background-tasks.ts'
import { createProgressIndicator } from './progress.ts'
import { createStoreCommand } from './store-command.ts'

export function createSweepCommand(): Command {
  const command = createStoreCommand<{ dryRun?: boolean }>({
    name: 'sweep',
    description: 'Delete expired links that have no fallback. Their codes return 410 permanently.',
    defineArguments: (subcommand) => subcommand.option('--dry-run', 'only count them'),
    async run({ links, settings, printResult }, { dryRun }) {
      const progress = createProgressIndicator()
      const swept = await links.sweep({
        graceSeconds: (settings.sweepAfterDays ?? 0) * DAY_SECONDS,
        dryRun,
        onProgress: (count) => progress.show(formatCount(count, 'link')),
      })
      progress.clear()
      printResult(
        { swept },
        `${dryRun ? 'Would delete' : 'Deleted'} ${formatCount(swept, 'expired link')}.`,
      )
    },
  })
  return command.option('--sweep-after-days <days>', 'spare links that expired fewer days ago (0)')
}
