import { z } from 'zod'
import { version } from '../../package.json'
import type { Operation } from './operations/operation.ts'
import { linkSchema, problemSchema } from './operations/response-schemas.ts'

type Json = Record<string, unknown>

const SCHEMA_REF_PREFIX = '#/components/schemas/'

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'For 24 hours, a request with the same key and body gets the same link.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
}

/** `format` is equivalent to zod's long `pattern`, and code generators understand it. */
function dropPatterns({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.format) delete jsonSchema.pattern
}

function buildComponentSchemas(operations: Operation[]): Json {
  const schemasByName = new Map<string, z.ZodType>([
    ['Problem', problemSchema],
    ['Link', linkSchema],
  ])
  for (const payload of operations.flatMap(({ body, responses }) => [
    body,
    ...Object.values(responses),
  ])) {
    if (payload?.name && payload.schema) schemasByName.set(payload.name, payload.schema)
  }
  const registry = z.registry<{ id: string }>()
  for (const [id, schema] of schemasByName) registry.add(schema, { id })
  const { schemas } = z.toJSONSchema(registry, {
    io: 'input',
    uri: (id) => SCHEMA_REF_PREFIX + id,
    override: dropPatterns,
  })
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema]),
  )
}

function buildSchemaContent(name: string, type = 'application/json'): Json {
  return { [type]: { schema: { $ref: SCHEMA_REF_PREFIX + name } } }
}

function buildBinaryContent(types: string[]): Json {
  return Object.fromEntries(
    types.map((type) => [type, { schema: { type: 'string', format: 'binary' } }]),
  )
}

function buildParameters({ path, query, idempotent }: Operation): Json[] {
  const pathParameters = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }))
  const properties = query
    ? z.toJSONSchema(query, { io: 'input', override: dropPatterns }).properties
    : {}
  const queryParameters = Object.entries(properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }))
  return [...pathParameters, ...queryParameters, ...(idempotent ? [IDEMPOTENCY_KEY] : [])]
}

function buildOperationObject(operation: Operation): Json {
  const responses = Object.entries(operation.responses).map(
    ([status, { description, name, types }]) => [
      status,
      {
        description,
        content: name ? buildSchemaContent(name) : types && buildBinaryContent(types),
      },
    ],
  )
  return {
    operationId: operation.id,
    summary: operation.summary,
    description: operation.scope && `Needs the scope "${operation.scope}".`,
    parameters: buildParameters(operation),
    requestBody: operation.upload
      ? { required: true, content: buildBinaryContent(['application/octet-stream']) }
      : operation.body && { required: true, content: buildSchemaContent(operation.body.name) },
    responses: {
      ...Object.fromEntries(responses),
      default: {
        description: 'The request was rejected.',
        content: buildSchemaContent('Problem', 'application/problem+json'),
      },
    },
  }
}

/** `usesApiKeys` is false inside a host app, which has its own authentication. */
export function buildOpenApiDocument(operations: Operation[], usesApiKeys: boolean): Json {
  const paths: Record<string, Json> = {}
  for (const operation of operations) {
    paths[operation.path] = {
      ...paths[operation.path],
      [operation.method]: buildOperationObject(operation),
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Surehop', version, license: { name: 'MIT', identifier: 'MIT' } },
    security: usesApiKeys ? [{ key: [] }] : undefined,
    paths,
    components: {
      schemas: buildComponentSchemas(operations),
      securitySchemes: usesApiKeys ? { key: { type: 'http', scheme: 'bearer' } } : undefined,
    },
  }
}
