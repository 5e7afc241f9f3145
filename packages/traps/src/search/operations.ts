import { SurehopError } from '@surehop/core'
import type { Service } from './design.ts'

const CODE = 'menu'
const ORIGIN = 'https://example.com'

export type InstanceName = 'A' | 'B'

/**
 * A user's operation on the single link of a case. `path` is a destination path, such as "/new".
 */
export type Operation = { user: string; instance: InstanceName } & (
  | { kind: 'create' | 'edit'; path: string }
  | { kind: 'delete' | 'resolve'; path?: undefined }
)

/** Resolves to "ok" or an error code for a write, and to a path or a status for a resolve. */
export async function performOperation(service: Service, operation: Operation): Promise<string> {
  try {
    if (operation.kind === 'resolve') {
      const resolution = await service.resolve(CODE)
      return resolution.status === 'active' ? resolution.url.replace(ORIGIN, '') : resolution.status
    }
    const url = ORIGIN + operation.path
    if (operation.kind === 'create') await service.shorten(url, { alias: CODE })
    else if (operation.kind === 'edit') await service.update(CODE, { url })
    else await service.delete(CODE)
    return 'ok'
  } catch (error) {
    return error instanceof SurehopError ? error.code : String(error)
  }
}

export function describeStart({ user, instance, kind, path }: Operation): string {
  const action = {
    create: `claim the alias for ${path}`,
    edit: `point the link at ${path}`,
    delete: 'delete the link',
    resolve: 'resolve the link',
  }
  return `${user} asks ${instance} to ${action[kind]}`
}
