import type { Stats } from '@surehop/core'
import type { Command } from 'commander'
import { formatCount } from '../formatting/format-count.ts'
import { addLinkArgument } from './link-flags.ts'
import { createStoreCommand } from './store-command.ts'
import { formatTable } from './table.ts'

const MAX_ROWS = 14

export async function formatStats(stats: Stats): Promise<string> {
  const { days, countries, referrers, devices, browsers } = stats
  const lists = {
    'Day (UTC)': days,
    Country: countries,
    Referrer: referrers,
    Device: devices,
    Browser: browsers,
  }
  const tables = Object.entries(lists)
    .filter(([, counts]) => counts.length > 0)
    .map(async ([heading, counts]) => {
      const visibleCounts = counts === days ? counts.slice(-MAX_ROWS) : counts.slice(0, MAX_ROWS)
      const tableText = await formatTable([
        [heading, 'Clicks'],
        ...visibleCounts.map(({ name, clicks }) => [name, clicks]),
      ])
      const omittedCount = counts.length - visibleCounts.length
      return omittedCount > 0
        ? `${tableText}\nThere are ${omittedCount} more, which --json shows.`
        : tableText
    })
  return [
    `${formatCount(stats.clicks, 'click')} by people, and ${stats.botClicks.toLocaleString('en-US')} by bots`,
    ...(await Promise.all(tables)),
  ].join('\n\n')
}

export function createStatsCommand(): Command {
  return createStoreCommand<{ domain?: string; from?: string; to?: string }>({
    name: 'stats',
    description: "Show a link's clicks by day, country, referrer, device and browser.",
    defineArguments: (subcommand) =>
      addLinkArgument(subcommand)
        .option('--from <date>', 'the first UTC day, such as 2030-06-01')
        .option('--to <date>', 'the last UTC day'),
    async run({ links, printResult }, { domain, from, to }, code = '') {
      const stats = await links.stats({ code, domain }, { from, to })
      printResult(stats, await formatStats(stats))
    },
  })
}
