import { once } from 'node:events'
import { connect } from 'node:net'
import { TEST_ADMIN_KEY } from '@surehop/testing/processes'

/** The head of an admin's request. */
export function formatRequestHead(method, path, ...headers) {
  const lines = [`${method} ${path} HTTP/1.1`, 'Host: x', `Authorization: Bearer ${TEST_ADMIN_KEY}`]
  return `${[...lines, ...headers].join('\r\n')}\r\n\r\n`
}

export const parseStatuses = (text) =>
  [...text.matchAll(/HTTP\/1\.1 (\d{3}) /g)].map(([, status]) => Number(status))

/** A paused connection, which reads nothing until it is resumed. */
export async function openSocket(origin, localAddress) {
  const { hostname, port } = new URL(origin)
  const socket = connect({ port: Number(port), host: hostname, localAddress }).on('error', () => {})
  await once(socket, 'connect')
  return socket
}

/** Reads until the connection closes, normally or with an error. */
export function readToEnd(socket) {
  let text = ''
  socket.on('data', (bytes) => {
    text += bytes.toString('latin1')
  })
  return new Promise((resolve) => {
    if (socket.closed) resolve(text)
    socket.on('close', () => resolve(text))
  })
}

/** Sends `piece` every `everyMs` until the connection ends. */
export function writeSlowly(socket, piece, everyMs) {
  // A write to a reset connection discards unread data, so each write follows the poll phase.
  const timer = setInterval(() => setImmediate(() => socket.write(piece)), everyMs)
  socket.on('close', () => clearInterval(timer))
}
