import type { KeyRequest } from '@surehop/core'
import { ADMIN_OWNER } from '@surehop/core/auth/api-keys.ts'
import { Command } from 'commander'
import { createStoreCommand } from './store-command.ts'
import { formatTable, sanitizeForTerminal } from './table.ts'

const HEADINGS = ['Id', 'Owner', 'Name', 'Scopes', 'Created']
const LOST_KEY_HINT =
  'A key cannot be shown again. For a new admin key, run: surehop keys create --admin'

function createListCommand(): Command {
  return createStoreCommand({
    name: 'list',
    description: 'List the keys that work.',
    async run({ links, printResult }) {
      const items = await links.keys.list()
      const rows = items.map(({ id, owner, name, scopes, createdAt }) => [
        id,
        owner,
        name ?? '',
        scopes.join(','),
        createdAt.slice(0, 10),
      ])
      const listing = rows.length > 0 ? await formatTable([HEADINGS, ...rows]) : 'No keys.'
      printResult({ items }, `${listing}\n${LOST_KEY_HINT}`)
    },
  })
}

function createCreateCommand(): Command {
  return createStoreCommand<{ owner?: string; name?: string; scopes?: string; admin?: boolean }>({
    name: 'create',
    description: 'Create a key, and print it this once.',
    createsStore: true,
    defineArguments: (subcommand) =>
      subcommand
        .option('--owner <name>', 'whose links it reaches')
        .option('--name <text>', 'what it is for')
        .option(
          '--scopes <scopes>',
          'of read, create, manage and admin, separated by commas (the first three)',
        )
        .option('--admin', 'give it every scope, as when the admin key is lost'),
    async run({ links, printResult }, options) {
      const defaults = options.admin ? { owner: ADMIN_OWNER, scopes: 'admin' } : {}
      const { owner, name, scopes } = { ...defaults, ...options }
      // `keys.create` rejects a missing owner or an unknown scope.
      const request = { owner, name, scopes: scopes?.split(/\s*,\s*/) } as KeyRequest
      const created = await links.keys.create(request)
      printResult(created, created.key)
    },
  })
}

function createRevokeCommand(): Command {
  return createStoreCommand({
    name: 'revoke',
    description: 'Stop a key from working, on every server.',
    defineArguments: (subcommand) => subcommand.argument('<id>'),
    async run({ links, printResult }, _, id = '') {
      await links.keys.revoke(id)
      printResult({ id, revoked: true }, sanitizeForTerminal(`Revoked ${id}.`))
    },
  })
}

export function createKeysCommand(): Command {
  return new Command('keys')
    .description(
      'List, create and revoke API keys. "keys create --admin" replaces a lost admin key.',
    )
    .addCommand(createListCommand(), { isDefault: true })
    .addCommand(createCreateCommand())
    .addCommand(createRevokeCommand())
}
