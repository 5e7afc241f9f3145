import { redirects } from '@surehop/server'
import { toDesign } from '../../environment/surehop.ts'
import type { DesignBuilder } from '../../trap.ts'
import { serveOverHttp } from './http-server.ts'

/** Surehop responds 302 with "Cache-Control: no-store". A link set to 301 is cacheable for 90 s. */
export const buildFixed: DesignBuilder = async (env) => async () => {
  const shortener = await env.createShortener()
  const redirect = redirects(shortener)
  const visit = await serveOverHttp(env, (req, res) =>
    redirect(req, res, () => res.writeHead(404).end()),
  )
  return { ...toDesign(shortener), visit }
}
