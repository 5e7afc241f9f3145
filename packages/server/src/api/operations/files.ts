import { createNotFoundError } from '@surehop/core/links/edits.ts'
import { HttpError } from '@surehop/core/runtime/problems.ts'
import { parseInput } from '@surehop/core/runtime/validation.ts'
import { z } from 'zod'
import { EXPORT_FORMATS, exportFile, formatStatsCsv } from '../../transfer/export-file.ts'
import { fileOptionsSchema } from '../../transfer/options.ts'
import { domainQuerySchema, getLinkReference, type Operation, toActor } from './operation.ts'
import { importReportSchema } from './response-schemas.ts'
import { getRequestedStats, statsQuerySchema } from './stats.ts'

const CSV_TYPE = 'text/csv; charset=utf-8'
const JSON_LINES_TYPE = 'application/jsonl'
/** Small, because validating a batch blocks the event loop and delays redirects. */
const IMPORT_BATCH_SIZE = 500

const qrQuerySchema = domainQuerySchema.extend({ format: z.enum(['svg', 'png']).default('svg') })
const exportQuerySchema = z.strictObject({ format: z.enum(EXPORT_FORMATS).default('csv') })
const importQuerySchema = fileOptionsSchema.extend({ dryRun: z.stringbool().default(false) })

export const fileOperations: Operation[] = [
  {
    id: 'getQrCode',
    method: 'get',
    path: '/links/{code}/qr',
    summary: "Draw a link's short URL as a QR code",
    workload: 'query',
    scope: 'read',
    query: qrQuerySchema,
    responses: { 200: { description: 'The picture.', types: ['image/svg+xml', 'image/png'] } },
    async handle(context) {
      const { format } = parseInput(qrQuerySchema, context.query, 'query')
      const link = await context.links.get(getLinkReference(context), toActor(context.caller))
      if (!link) throw createNotFoundError(getLinkReference(context).code)
      if (!link.shortUrl) {
        throw new HttpError('unsupported', 'A QR code needs the shortener to have a baseUrl.')
      }
      const { renderQrPng, renderQrSvg } = await import('./qr.ts')
      const [type, render] =
        format === 'png'
          ? (['image/png', renderQrPng] as const)
          : (['image/svg+xml', renderQrSvg] as const)
      return { status: 200, file: { type, content: render(link.shortUrl) } }
    },
  },
  {
    id: 'exportStats',
    method: 'get',
    path: '/links/{code}/stats.csv',
    summary: "Download a link's statistics",
    workload: 'query',
    scope: 'read',
    query: statsQuerySchema,
    responses: {
      200: { description: 'The columns are list, name and clicks.', types: [CSV_TYPE] },
    },
    handle: async (context) => ({
      status: 200,
      file: {
        type: CSV_TYPE,
        name: 'statistics.csv',
        content: formatStatsCsv(await getRequestedStats(context)),
      },
    }),
  },
  {
    id: 'exportLinks',
    method: 'get',
    path: '/export',
    summary:
      'Download your links, or as an admin all links. JSON Lines, for admins, is a complete backup.',
    workload: 'export',
    scope: 'read',
    query: exportQuerySchema,
    responses: { 200: { description: 'The file, streamed.', types: [CSV_TYPE, JSON_LINES_TYPE] } },
    async handle({ links, caller, query }) {
      const { format } = parseInput(exportQuerySchema, query, 'query')
      if (format === 'jsonl' && !caller.admin) {
        throw new HttpError('forbidden', 'format: jsonl needs the scope "admin"')
      }
      const content = exportFile(links, format, caller.admin ? undefined : caller.owner)
      return {
        status: 200,
        file: {
          type: format === 'csv' ? CSV_TYPE : JSON_LINES_TYPE,
          name: `links.${format}`,
          content,
        },
      }
    },
  },
]

/**
 * Not offered inside a host app: a cross-site form can post a file, and cookie authentication would
 * accept it (CSRF).
 */
export const importOperation: Operation = {
  id: 'importLinks',
  method: 'post',
  path: '/imports',
  summary: 'Import the file that is the body of the request',
  workload: 'import',
  scope: 'admin',
  upload: true,
  query: importQuerySchema,
  responses: {
    200: {
      description: 'What was imported, and what was refused.',
      name: 'ImportReport',
      schema: importReportSchema,
    },
  },
  async handle({ links, request, query }) {
    const options = parseInput(importQuerySchema, query, 'query')
    if (/^multipart\//i.test(String(request.headers['content-type']))) {
      throw new HttpError(
        'unsupported-media-type',
        'Send the file itself as the body, as with curl --data-binary @FILE.',
      )
    }
    const { importFile } = await import('../../transfer/import-file.ts')
    const importOptions = {
      ...options,
      batchSize: IMPORT_BATCH_SIZE,
      formatOption: (name: string, value: string): string => `${name}=${value}`,
    }
    return { status: 200, body: await importFile(links, request.streamBody(), importOptions) }
  },
}
