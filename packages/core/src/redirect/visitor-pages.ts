import { hash } from 'node:crypto'
import { createResponse, type HttpResponse, type RequestHeaders } from '../runtime/http-response.ts'
import { createProblemResponse, getRetryHeaders, type Problem } from '../runtime/problems.ts'

const STYLE = `
  :root { color-scheme: light dark; font: 1.05rem/1.55 system-ui, sans-serif }
  body { display: grid; place-content: center; min-height: 90vh; margin: 0 1.5rem }
  main { max-width: 30rem }
  h1 { margin: 0; font-size: 1.7rem; line-height: 1.25 }
  p { margin: .6rem 0 0; opacity: .75 }`

const CONTENT_SECURITY_POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'`

/** The arguments are not escaped, so they must never come from a request. */
function createPage(heading: string, advice: string): HttpResponse {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${heading}</title>
<style>${STYLE}</style>
<main><h1>${heading}</h1><p>${advice}</p></main>
</html>
`
  return createResponse(200, 'text/html; charset=utf-8', html, [
    'Content-Security-Policy',
    CONTENT_SECURITY_POLICY,
  ])
}

const NOT_FOUND_PAGE = createPage(
  'This link does not exist',
  'Check that the whole address was copied. Capital letters can matter.',
)
const GONE_PAGE = createPage(
  'This link is no longer available',
  'It has expired or was removed. Ask whoever sent it for a new one.',
)
const UNAVAILABLE_PAGE = createPage(
  'This link cannot be opened right now',
  'Please try again in a moment.',
)

/**
 * For a bot or a HEAD request to a link with `maxClicks`, which must not consume a click or reveal
 * the destination.
 */
export const PREVIEW_PAGE: HttpResponse = createPage(
  'A link for a limited number of visits',
  'Open it in a browser to follow it.',
)

/** A page for a browser, and the problem itself for any other client. */
export function createVisitorError(requestHeaders: RequestHeaders, details: Problem): HttpResponse {
  if (!requestHeaders.accept?.includes('text/html')) return createProblemResponse(details)
  const { status } = details
  if (status === 410) return { ...GONE_PAGE, status }
  if (status <= 404) return { ...NOT_FOUND_PAGE, status }
  const headers = [...UNAVAILABLE_PAGE.headers, ...getRetryHeaders(details)]
  return { ...UNAVAILABLE_PAGE, status, headers }
}
