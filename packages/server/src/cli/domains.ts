import { Command } from 'commander'
import { createStoreCommand } from './store-command.ts'
import { formatTable, sanitizeForTerminal } from './table.ts'

function createListCommand(): Command {
  return createStoreCommand({
    name: 'list',
    description: 'List the domains that are served.',
    async run({ links, printResult }) {
      const items = await links.listDomains()
      const rows = items.map(({ host, isDefault, isConfigured, aliasOf = '' }) => [
        host,
        isDefault ? 'yes' : '',
        isConfigured ? 'settings' : 'store',
        aliasOf,
      ])
      printResult(
        { items },
        await formatTable([['Host', 'Default', 'Source', 'Alias of'], ...rows]),
      )
    },
  })
}

function createAddCommand(): Command {
  return createStoreCommand({
    name: 'add',
    description: 'Serve another domain on every server, without a restart.',
    createsStore: true,
    defineArguments: (command) => command.argument('<host>'),
    async run({ links, printResult }, _, host = '') {
      const { domain, created } = await links.addDomain(host)
      printResult(domain, created ? `Added ${domain.host}.` : `${domain.host} is served already.`)
    },
  })
}

function createRemoveCommand(): Command {
  return createStoreCommand({
    name: 'remove',
    description: 'Stop serving a domain. Its links stay stored, and return 404.',
    defineArguments: (command) => command.argument('<host>'),
    async run({ links, printResult }, _, host = '') {
      await links.removeDomain(host)
      printResult({ host, removed: true }, sanitizeForTerminal(`Removed ${host}.`))
    },
  })
}

function createRenameCommand(): Command {
  return createStoreCommand({
    name: 'rename',
    description:
      'Move all links of a domain to a host that has none. The old short URLs keep working.',
    defineArguments: (command) => command.argument('<from>').argument('<to>'),
    async run({ links, printResult }, _, from = '', to = '') {
      await links.renameDomain(from, to)
      printResult({ from, to }, sanitizeForTerminal(`The links of ${from} are now on ${to}.`))
    },
  })
}

export function createDomainsCommand(): Command {
  return new Command('domains')
    .description('List, add, remove and rename short domains.')
    .addCommand(createListCommand(), { isDefault: true })
    .addCommand(createAddCommand())
    .addCommand(createRemoveCommand())
    .addCommand(createRenameCommand())
}
