import { once } from 'node:events'
import { memoryStore } from '@surehop/adapters/memory'
import { createShortener } from '@surehop/core'
import { api, redirects } from '@surehop/server'
import express from 'express'
import { expect, onTestFinished, test } from 'vitest'
import { createClient, sendRequest } from '#support/http'
import { OLD_URL } from '#support/shortener'

async function startHostApp() {
  const links = createShortener({ store: memoryStore(), baseUrl: 'https://app.example/go' })
  const users = {
    ann: 'ann',
    bob: { owner: 'bob' },
    root: { owner: 'root', admin: true },
    bug: { id: 1 },
  }
  const app = express()
  app.use(express.json(), express.urlencoded())
  app.use(
    '/api/v1',
    api(links, { authenticate: async (req) => users[req.headers.authorization?.slice(7)] }),
  )
  app.use('/go', redirects(links))
  app.use((req, res) => res.status(418).send(`host saw ${req.url}`))
  app.use((error, _req, res, _next) => res.status(599).send(error.message))
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close() && links.close())
  const url = `http://127.0.0.1:${server.address().port}`
  return { links, url, createUserClient: (user) => createClient(url, user) }
}

test("the host's own users create and own links, which redirect under its prefix", async () => {
  const { createUserClient, links } = await startHostApp()
  const { json } = await createUserClient('ann').create({ url: OLD_URL, alias: 'menu' })
  expect(json).toMatchObject({ owner: 'ann', shortUrl: 'https://app.example/go/menu' })
  expect(await createUserClient('').visit('/go/Menu?x=1')).toMatchObject({
    status: 302,
    location: OLD_URL,
  })
  expect(await links.clicks('menu')).toBe(1)
  const getStatus = async (user) => (await createUserClient(user).api('GET', '/links/menu')).status
  expect([
    await getStatus('ann'),
    await getStatus('bob'),
    await getStatus('root'),
    await getStatus(''),
  ]).toEqual([200, 404, 200, 401])
})

test.each(['/go/unknown', '/go/%', '/go', '/api/v1/orders', '/api/v1/keys'])(
  '%s is left to the host',
  async (path) => {
    const { createUserClient } = await startHostApp()
    expect(await createUserClient('root').visit(path)).toMatchObject({
      status: 418,
      text: `host saw ${path}`,
    })
  },
)

test('a form that another site could post is rejected, although the host has parsed it', async () => {
  const headers = {
    authorization: 'Bearer ann',
    'content-type': 'application/x-www-form-urlencoded',
  }
  const { status } = await sendRequest((await startHostApp()).url, 'POST', '/api/v1/links', {
    headers,
    body: `url=${OLD_URL}`,
  })
  expect(status).toBe(415)
})

test("a user without an owner is the host's bug, and never becomes the default owner", async () => {
  const response = await (await startHostApp()).createUserClient('bug').create({ url: OLD_URL })
  expect(response).toMatchObject({
    status: 599,
    text: expect.stringContaining('must return { owner'),
  })
})
