import type { Link, LinkPage } from '@surehop/core'
import type { Command } from 'commander'
import { addLinkArgument, addLinkFlags, type LinkFlags, parseLinkFlags } from './link-flags.ts'
import { createStoreCommand } from './store-command.ts'
import { formatTable, sanitizeForTerminal } from './table.ts'

const ADMIN_ACTOR = { admin: true }
const HEADINGS = ['Code', 'Clicks', 'Status', 'Created', 'Owner', 'Destination']

interface ShortenFlags extends LinkFlags {
  alias?: string
  domain?: string
  owner?: string
  reuse?: boolean
}

interface ListFlags {
  q?: string
  tag?: string
  owner?: string
  limit: string
  cursor?: string
}

function formatLink(link: Link): string {
  return sanitizeForTerminal(`${link.shortUrl} → ${link.url} (${link.status})`)
}

async function formatLinkPage({ items, nextCursor }: LinkPage): Promise<string> {
  if (items.length === 0) return 'No links.'
  const rows = items.map((link) => [
    link.domain ? `${link.code} --domain ${link.domain}` : link.code,
    link.clicks,
    link.status,
    link.createdAt.slice(0, 10),
    link.owner,
    link.url,
  ])
  const nextPageHint = nextCursor ? `\nThere are more: add --cursor ${nextCursor}` : ''
  return (await formatTable([HEADINGS, ...rows])) + nextPageHint
}

function createShortenCommand(): Command {
  return createStoreCommand<ShortenFlags>({
    name: 'shorten',
    description: 'Create a link, and print its short URL.',
    createsStore: true,
    defineArguments: (subcommand) =>
      addLinkFlags(subcommand.argument('<url>'))
        .option('--alias <code>', 'the code to use')
        .option('--domain <host>', 'one of the additional short domains')
        .option('--owner <name>', 'whose link it is (default)')
        .option(
          '--reuse',
          "return the owner's link with the same URL and settings, if there is one",
        ),
    async run({ links, printResult }, flags, url = '') {
      const { alias, domain, owner, reuse } = flags
      const link = await links.shorten(url, {
        ...parseLinkFlags(flags),
        alias,
        domain,
        owner,
        reuse,
      })
      printResult(link, link.shortUrl ?? link.code)
    },
  })
}

function createListCommand(): Command {
  return createStoreCommand<ListFlags>({
    name: 'list',
    description: 'List links, newest first.',
    defineArguments: (subcommand) =>
      subcommand
        .option('-q, --q <text>', 'any part of the code, title or destination')
        .option('--tag <tag>', 'only those with this tag')
        .option('--owner <name>', "only this owner's")
        .option('--limit <count>', 'up to 1000', '50')
        .option('--cursor <cursor>', 'continue after an earlier page'),
    async run({ links, printResult }, { q, tag, owner, limit, cursor }) {
      const page = await links.list({ ...ADMIN_ACTOR, q, tag, owner, cursor, limit: Number(limit) })
      printResult(page, await formatLinkPage(page))
    },
  })
}

function createEditCommand(): Command {
  return createStoreCommand<LinkFlags & { domain?: string; url?: string; owner?: string }>({
    name: 'edit',
    description: 'Change a link. An empty value, as in --title "", clears a field.',
    defineArguments(subcommand) {
      addLinkArgument(subcommand).option('--url <url>', 'the new destination')
      addLinkFlags(subcommand).option('--owner <name>', 'give it to this owner')
    },
    async run({ links, printResult }, flags, code = '') {
      const { domain, url, owner } = flags
      const changes = { ...parseLinkFlags(flags), url, owner }
      const link = await links.update({ code, domain }, changes, ADMIN_ACTOR)
      printResult(link, formatLink(link))
    },
  })
}

function createToggleCommand(name: 'disable' | 'enable', description: string): Command {
  return createStoreCommand<{ domain?: string }>({
    name,
    description,
    defineArguments: addLinkArgument,
    async run({ links, printResult }, { domain }, code = '') {
      const link = await links[name]({ code, domain }, ADMIN_ACTOR)
      printResult(link, formatLink(link))
    },
  })
}

function createDeleteCommand(): Command {
  return createStoreCommand<{ domain?: string }>({
    name: 'delete',
    description: 'Delete a link. Its code returns 410 permanently.',
    defineArguments: addLinkArgument,
    async run({ links, printResult }, { domain }, code = '') {
      await links.delete({ code, domain }, ADMIN_ACTOR)
      printResult({ code, deleted: true }, sanitizeForTerminal(`Deleted ${code}.`))
    },
  })
}

export function createLinkCommands(): Command[] {
  return [
    createShortenCommand(),
    createListCommand(),
    createEditCommand(),
    createToggleCommand(
      'disable',
      'Make a link return 410, as an admin: its owner cannot enable it.',
    ),
    createToggleCommand('enable', 'Make a disabled link work again.'),
    createDeleteCommand(),
  ]
}
