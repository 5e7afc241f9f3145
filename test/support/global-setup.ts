import { getInstallHint, provideServer, URL_VARIABLES } from '@surehop/testing/databases'
import { describeMissingProgram } from '@surehop/testing/processes'

/** Provides one Postgres and one Redis for all test files, and lists the missing programs at the end. */
export default async function setup() {
  const servers = []
  const gaps = []
  for (const kind of ['postgres', 'redis']) {
    const server = await provideServer(kind)
    if (!server) {
      gaps.push(`The ${kind} tests did not run. ${getInstallHint(kind)}`)
      continue
    }
    servers.push(server)
    process.env[URL_VARIABLES[kind]] = server.url
    if (describeMissingProgram(kind)) {
      gaps.push(
        `The tests that kill or reconfigure ${kind} did not run. ${describeMissingProgram(kind)}`,
      )
    }
  }
  for (const program of ['pgbouncer', 'chromium', 'promtool', 'nginx'].filter(
    describeMissingProgram,
  )) {
    gaps.push(`The ${program} tests did not run. ${describeMissingProgram(program)}`)
  }
  if (gaps.length > 0 && process.env.TEST_REQUIRE_SERVERS) throw new Error(gaps.join('\n'))

  return async () => {
    await Promise.all(servers.map((server) => server.stop()))
    for (const gap of gaps) console.warn(gap)
  }
}
