import type { SettingName, Settings } from './settings.ts'

interface ConflictRule {
  names: SettingName[]
  hasConflict(settings: Settings): boolean
  reason: string
}

const RULES: ConflictRule[] = [
  {
    names: ['replicas'],
    hasConflict: ({ store }) => typeof store !== 'string' || !store.startsWith('postgres'),
    reason: 'only applies to a postgres:// store',
  },
  {
    names: ['workers', 'role'],
    hasConflict: ({ store, workers, role }) =>
      store === 'memory:' && (workers !== 1 || role !== 'all'),
    reason: 'needs a store that several processes can share, and the memory store is not one',
  },
  {
    names: ['cdnHotSeconds', 'cdnPurgeUrl', 'cdnPurge'],
    hasConflict: ({ cdnSeconds }) => cdnSeconds === undefined,
    reason: 'needs SUREHOP_CDN_SECONDS',
  },
  {
    names: ['cdnHotSeconds'],
    hasConflict: ({ cdnSeconds = 0, cdnHotSeconds = 0 }) => cdnHotSeconds < cdnSeconds,
    reason: 'must be no less than SUREHOP_CDN_SECONDS',
  },
  {
    names: ['cdnSeconds'],
    hasConflict: ({ baseUrl }) => baseUrl === undefined,
    reason: 'needs SUREHOP_BASE_URL, since the CDN knows a link by its public URL',
  },
  {
    names: ['emailFrom'],
    hasConflict: ({ smtpUrl }) => smtpUrl.length === 0,
    reason: 'needs SUREHOP_SMTP_URL',
  },
  {
    names: ['twilioToken', 'twilioFrom', 'twilioUrl'],
    hasConflict: ({ twilioAccount }) => !twilioAccount,
    reason: 'needs SUREHOP_TWILIO_ACCOUNT',
  },
  {
    names: ['vapidPrivateKey', 'vapidSubject'],
    hasConflict: ({ vapidPublicKey }) => !vapidPublicKey,
    reason: 'needs SUREHOP_VAPID_PUBLIC_KEY',
  },
  {
    names: ['countryHeader'],
    hasConflict: ({ trustProxy }) => trustProxy.length === 0,
    reason: 'is only trusted from a proxy, so also set SUREHOP_TRUST_PROXY',
  },
  {
    names: ['codeStart'],
    hasConflict: ({ codes }) => codes !== 'counter',
    reason: 'only applies to "counter" codes',
  },
  {
    names: ['codeRanges'],
    hasConflict: ({ codes }) => codes !== 'counter' && codes !== 'shuffled',
    reason: 'only applies to "counter" and "shuffled" codes',
  },
  {
    names: ['codeLength'],
    hasConflict: ({ codes }) => codes === 'snowflake',
    reason: 'does not apply to "snowflake" codes, whose length follows from the time',
  },
  {
    names: ['limitBurst'],
    hasConflict: ({ limitAlgorithm }) => !limitAlgorithm.endsWith('-bucket'),
    reason: 'only applies to token-bucket and leaky-bucket',
  },
  {
    names: ['alphabet', 'codeLength'],
    hasConflict: ({ codes }) => typeof codes !== 'string',
    reason: 'has no effect on a code generator of your own',
  },
  {
    names: ['cacheMegabytes', 'cacheTtlSeconds'],
    hasConflict: ({ cache }) => cache === 'none',
    reason: 'has no effect when the cache is "none"',
  },
  {
    names: ['rateLimit', 'limitBurst'],
    hasConflict: ({ limiter }) => typeof limiter === 'object',
    reason: 'has no effect on a limiter of your own',
  },
  ...(
    [
      ['limitBurst', 'rateLimit'],
      ['addressLimitOutage', 'addressLimit'],
      ['overallLimitOutage', 'overallLimit'],
      ['anonymousOutage', 'anonymous'],
    ] as const
  ).map(
    ([name, limit]): ConflictRule => ({
      names: [name],
      hasConflict: (settings) => settings[limit] === 'off',
      reason: 'has no effect while its limit is off',
    }),
  ),
]

/** Finds a provided setting that is invalid or has no effect because of another setting. */
export function findConflict(
  settings: Settings,
  isProvided: (name: SettingName) => boolean,
): { name: SettingName; reason: string } | undefined {
  for (const { names, hasConflict, reason } of RULES) {
    const name = names.find(isProvided)
    if (name && hasConflict(settings)) return { name, reason }
  }
  return undefined
}
