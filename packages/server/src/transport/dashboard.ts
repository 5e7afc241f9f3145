import { readFile } from 'node:fs/promises'
import { type RequestHandler, Router } from 'express'
import helmet from 'helmet'

/** The build puts this module in `dist`, and the browser's files in `dist/dashboard`. */
const ASSET_DIRECTORY = new URL('dashboard/', import.meta.url)
const ASSET_NAMES = ['app.js', 'app.css', 'icon.svg']

const setSecurityHeaders = helmet({
  // Helmet's own policy allows inline styles, and upgrades requests, which breaks plain http.
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      connectSrc: ["'self'"],
      // A QR code is fetched with the key, and shown from memory.
      imgSrc: ["'self'", 'blob:'],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
      requireTrustedTypesFor: ["'script'"],
    },
  },
  // HSTS applies to the whole host, so the TLS terminator should set it.
  strictTransportSecurity: false,
  xFrameOptions: { action: 'deny' },
})

/** `assetPrefix` is a relative URL, so a proxy may mount the dashboard under any path. */
function createPageHandler(assetPrefix: string): RequestHandler {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>Surehop</title>
<link rel="icon" href="${assetPrefix}icon.svg">
<link rel="stylesheet" href="${assetPrefix}app.css">
<script type="module" src="${assetPrefix}app.js"></script>
<div id="app"></div>
<noscript>The Surehop dashboard needs JavaScript. Short links work without it.</noscript>
</html>
`
  return (_req, res) => {
    res.set('Cache-Control', 'no-cache').type('html').send(html)
  }
}

/** Express derives the ETag from the content. npm gives every packed file the same mtime. */
function createAssetHandler(name: string): RequestHandler {
  let content: Buffer | undefined
  return async (_req, res) => {
    content ??= await readFile(new URL(name, ASSET_DIRECTORY))
    res.set('Cache-Control', 'no-cache').type(name).send(content)
  }
}

/** The dashboard at `/` and at `/_/`, with its files under the latter. */
export function createDashboardRouter(): Router {
  const router = Router({ strict: true })
  router.get('/', setSecurityHeaders, createPageHandler('_/'))
  router.get('/_/', setSecurityHeaders, createPageHandler(''))
  router.get('/_', (_req, res) => res.redirect('_/'))
  for (const name of ASSET_NAMES)
    router.get(`/_/${name}`, setSecurityHeaders, createAssetHandler(name))
  return router
}
