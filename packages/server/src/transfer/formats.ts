import { normalizeHeader } from './columns.ts'

export interface FileFormat {
  name: string
  /** Added to the import report of every file in this format. */
  notes: string[]
  /** Whether cells that begin with = + - or @ are escaped with a leading apostrophe. */
  isFormulaEscaped?: boolean
  forwardsQuery?: boolean
  /** Between tags, if not a comma or a semicolon. */
  tagSeparator?: RegExp
  /** Whether Surehop wrote the file, so that its owners and statuses are trusted. */
  isSurehopExport?: boolean
  /** Whether the file is a complete backup. */
  isBackup?: boolean
}

const TOTALS_ONLY_NOTE = 'Only click totals come across, not when or where the clicks came from.'

/** Each format with the headers that identify it. The first match is used. */
const KNOWN_FORMATS: [headers: string, format: FileFormat][] = [
  [
    'code url ignorescase botclicks',
    { name: 'Surehop CSV', notes: [], isFormulaEscaped: true, isSurehopExport: true },
  ],
  [
    'shortcode longurl metamaxvisits',
    {
      name: 'Shlink JSON',
      forwardsQuery: true,
      notes: [
        "Shlink's API gives its links a page at a time. Import every page.",
        'Redirect rules do not come across, so each link leads to its default destination.',
        TOTALS_ONLY_NOTE,
      ],
    },
  ],
  [
    'shortcode longurl',
    {
      name: 'Shlink CSV',
      forwardsQuery: true,
      tagSeparator: /\|/,
      notes: [
        "Shlink's CSV holds no expiry, start date, visit limit or redirect rules. Set again any that you need.",
        'Shlink forwards the query by default, and the file does not say where that was turned off, so every link forwards it.',
        TOTALS_ONLY_NOTE,
      ],
    },
  ],
  ...['shortlink destinationurl', 'link url clicks createdat'].map(
    (headers): [string, FileFormat] => [
      headers,
      {
        name: 'Dub CSV',
        isFormulaEscaped: true,
        notes: [
          "Dub's CSV holds no passwords or targeting rules, so a link that had a password is now open to all. Disable any such link.",
          TOTALS_ONLY_NOTE,
        ],
      },
    ],
  ),
  [
    'keyword url',
    {
      name: 'YOURLS table',
      notes: [
        "YOURLS writes times in its server's zone. They are read as UTC unless you name a zone.",
        TOTALS_ONLY_NOTE,
      ],
    },
  ],
  [
    'source target hits',
    {
      name: 'YOURLS plugin CSV',
      notes: [
        'This file holds no dates or titles, so the links are dated today.',
        TOTALS_ONLY_NOTE,
      ],
    },
  ],
  ...['bitlink', 'customlink engagements'].map((headers): [string, FileFormat] => [
    headers,
    {
      name: 'Bitly-style CSV',
      notes: [
        "A row's custom link becomes a second link, and its clicks stay with the first.",
        TOTALS_ONLY_NOTE,
      ],
    },
  ]),
  [
    'address target',
    {
      name: 'Kutt JSON',
      notes: ["Kutt's API gives its links a page at a time. Import every page.", TOTALS_ONLY_NOTE],
    },
  ],
  ['slug url updatedat', { name: 'Sink JSON', notes: ["Sink's export holds no clicks."] }],
]

export function detectFormat(headers: string[], fallbackName: string): FileFormat {
  const names = new Set(headers.map(normalizeHeader))
  const match = KNOWN_FORMATS.find(([requiredHeaders]) =>
    requiredHeaders.split(' ').every((name) => names.has(name)),
  )
  return match?.[1] ?? { name: fallbackName, notes: [] }
}
