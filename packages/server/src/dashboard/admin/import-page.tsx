import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { ImportReport } from '../api/types.ts'
import { useAction } from '../api/use-action.ts'
import { useSession } from '../state/session.ts'
import { SelectField, TextField } from '../ui/fields.tsx'
import { Form, Submit } from '../ui/form.tsx'
import { formatCount } from '../ui/format.ts'
import { Heading } from '../ui/heading.tsx'
import { Alert } from '../ui/states.tsx'
import { useFields } from '../ui/use-fields.ts'
import { Report } from './import-report.tsx'

function formatImportAction({ imported, changed }: ImportReport): string {
  const importText = `Import ${formatCount(imported, 'link')}`
  if (changed === 0) return importText
  const changeText = formatCount(changed, 'change')
  return imported === 0 ? `Apply ${changeText}` : `${importText} and apply ${changeText}`
}

const DEFAULT_OPTIONS = { owner: '', dateOrder: '', timeZone: '', encoding: '', map: '' }

const DATE_ORDERS: [string, string][] = [
  ['', 'Detect'],
  ['dmy', 'Day first: 31/12/2030'],
  ['mdy', 'Month first: 12/31/2030'],
]

interface ImportResult {
  file: File
  options: typeof DEFAULT_OPTIONS
  report: ImportReport
}

export function ImportPage(): VNode {
  const { api } = useSession()
  const previewAction = useAction()
  const importAction = useAction()
  const { values, formError, bind } = useFields(DEFAULT_OPTIONS, previewAction.error)
  const [file, setFile] = useState<File>()
  const [result, setResult] = useState<ImportResult>()
  // A preview of another file or other options must not be the one that gets confirmed.
  const report = result?.file === file && result?.options === values ? result.report : undefined

  const details = useRef<HTMLDetailsElement>(null)
  const areAllRowsRejected =
    report && report.refused > 0 && report.imported + report.unchanged + report.changed === 0

  // An import option often fixes a rejection, so the options expand when there is one.
  useEffect(() => {
    if (file && (previewAction.error || report?.refused)) details.current?.setAttribute('open', '')
  }, [previewAction.error, report])

  async function submitImport(selectedFile: File | undefined, dryRun: boolean): Promise<void> {
    if (!selectedFile) throw new Error('Choose a file first.')
    if (dryRun) setResult(undefined)
    const request = { method: 'POST', query: { ...values, dryRun }, body: selectedFile } as const
    const response = await api.json<ImportReport>('/imports', request)
    setResult({ file: selectedFile, options: values, report: response })
  }

  function selectFile(selectedFile: File | undefined): void {
    setFile(selectedFile)
    if (selectedFile) previewAction.run(() => submitImport(selectedFile, true))
  }

  return (
    <>
      <Heading
        title="Import"
        description="Codes, dates, titles, tags and click totals are kept. An existing link keeps its destination."
      />
      <Form class="card stack" action={previewAction} onSubmit={() => submitImport(file, true)}>
        <label class="drop">
          <strong>File to import</strong>
          <span class="muted">
            An export from Shlink, Kutt, YOURLS, Dub or Surehop, another CSV, or a list of URLs
          </span>
          <input type="file" onChange={(event) => selectFile(event.currentTarget.files?.[0])} />
        </label>
        <Alert message={formError} />
        <details ref={details}>
          <summary>Owner, dates and columns</summary>
          <div class="fields">
            <TextField label="Owner" hint="Whose links they become." {...bind('owner')} />
            <SelectField label="Date order" options={DATE_ORDERS} {...bind('dateOrder')} />
            <TextField
              label="Time zone"
              hint="For times without one, such as Europe/Berlin."
              {...bind('timeZone')}
            />
            <TextField label="Encoding" hint="Such as windows-1252." {...bind('encoding')} />
            <TextField label="Column map" hint="Such as url=Target,code=Slug." {...bind('map')} />
          </div>
        </details>
        <div class="actions">
          <Submit action={previewAction} class={report ? '' : 'primary'}>
            Preview
          </Submit>
        </div>
      </Form>
      {report && (
        <Form class="card stack" action={importAction} onSubmit={() => submitImport(file, false)}>
          <div class="heading">
            <div role="status">
              <h2>{report.dryRun ? 'Preview' : 'Import finished'}</h2>
              <small class="muted">
                Format: {report.format}. {report.dryRun && 'Nothing has been written yet.'}
              </small>
            </div>
            {report.dryRun && !areAllRowsRejected && (
              <Submit action={importAction}>{formatImportAction(report)}</Submit>
            )}
            {!report.dryRun && (
              <a class="button" href="#/">
                See the links
              </a>
            )}
          </div>
          <Alert message={importAction.error?.message} />
          <Report report={report} />
        </Form>
      )}
    </>
  )
}
