import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** What some tests need installed: the program to look for, and how to get it. */
export const PROGRAMS = {
  postgres: { file: 'initdb', install: '"apt install postgresql" or "brew install postgresql"' },
  redis: { file: 'redis-server', install: '"apt install redis-server" or "brew install redis"' },
  pgbouncer: { file: 'pgbouncer', install: '"apt install pgbouncer" or "brew install pgbouncer"' },
  openssl: { file: 'openssl', install: '"apt install openssl" or "brew install openssl"' },
  chromium: { file: 'chromium', install: '"apt install chromium"' },
  promtool: { file: 'promtool', install: '"apt install prometheus" or "brew install prometheus"' },
  nginx: { file: 'nginx', install: '"apt install nginx libnginx-mod-http-cache-purge"' },
}

/** Debian installs the Postgres programs outside the PATH, in one directory for each version. */
function listSearchDirectories(): string[] {
  const { TEST_SERVER_PATH, PATH = '' } = process.env
  if (TEST_SERVER_PATH !== undefined) return TEST_SERVER_PATH.split(delimiter)
  const debianDirectory = '/usr/lib/postgresql'
  const versions = existsSync(debianDirectory)
    ? readdirSync(debianDirectory).sort((a, b) => Number(b) - Number(a))
    : []
  return [
    ...versions.map((version) => join(debianDirectory, version, 'bin')),
    ...PATH.split(delimiter),
    '/usr/sbin',
  ]
}

export function findProgram(name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name
  return listSearchDirectories()
    .filter(Boolean)
    .map((directory) => join(directory, file))
    .find(existsSync)
}

export function requireProgram(name: keyof typeof PROGRAMS): string {
  const { file } = PROGRAMS[name]
  const path = findProgram(file)
  if (!path) throw new Error(`${file} is not installed.`)
  return path
}

/** Returns undefined if the program is installed, and otherwise the installation instructions. */
export function describeMissingProgram(name: keyof typeof PROGRAMS): string | undefined {
  const { file, install } = PROGRAMS[name]
  return findProgram(file) ? undefined : `Install it with ${install}.`
}
