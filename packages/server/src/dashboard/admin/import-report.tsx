import type { VNode } from 'preact'
import type { ImportReport } from '../api/types.ts'
import { formatCount, formatDate, formatNumber } from '../ui/format.ts'

function Sample({ sample }: Pick<ImportReport, 'sample'>): VNode {
  return (
    <div>
      <h3>The first links</h3>
      <ul class="rows boxed">
        {sample.map(({ code, domain, url, title, createdAt, clicks }, index) => (
          <li key={index} class="key-row">
            <div>
              <strong>
                {domain && `${domain}/`}
                {code || 'A new code'}
              </strong>
              <p class="clip">
                {title && <bdi class="title">{title}</bdi>}
                <span class="muted">{url}</span>
              </p>
            </div>
            <div class="figures">
              <span>{formatCount(clicks, 'click')}</span>
              <small class="muted">{createdAt && formatDate(createdAt)}</small>
            </div>
          </li>
        ))}
      </ul>
    </div>
  )
}

function RejectedRows({ refusals, refused }: ImportReport): VNode {
  return (
    <div>
      <h3>
        {refusals.length < refused ? `The first ${refusals.length} refused rows` : 'Refused rows'}
      </h3>
      <ul class="rows boxed">
        {refusals.map(({ line, reason }) => (
          <li key={line}>
            <span class="error">Line {line}:</span> {reason}
          </li>
        ))}
      </ul>
    </div>
  )
}

const CHANGE_LABELS: Record<string, string> = {
  link: 'Link',
  key: 'Key',
  preferences: 'Notification preferences of',
  domain: 'Domain',
}

function Changes({ changes, changed, dryRun }: ImportReport): VNode {
  const heading = dryRun ? 'What will change' : 'What changed'
  return (
    <div>
      <h3>{changes.length < changed ? `${heading}: the first ${changes.length}` : heading}</h3>
      <ul class="rows boxed">
        {changes.map(({ kind, name, action }, index) => (
          <li key={index}>
            {CHANGE_LABELS[kind]} <strong>{name}</strong>: {action}
          </li>
        ))}
      </ul>
    </div>
  )
}

export function Report({ report }: { report: ImportReport }): VNode {
  const totals: [string, number][] = [
    [report.dryRun ? 'To import' : 'Imported', report.imported],
    ['Already here', report.unchanged],
    ['Refused', report.refused],
  ]
  if (report.changed > 0) totals.push([report.dryRun ? 'To change' : 'Changed', report.changed])
  return (
    <>
      <dl class="totals">
        {totals.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {report.notes.length > 0 && (
        <ul class="notes">
          {report.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {report.changes.length > 0 && <Changes {...report} />}
      {report.refusals.length > 0 && <RejectedRows {...report} />}
      {report.dryRun && report.sample.length > 0 && <Sample sample={report.sample} />}
    </>
  )
}
