import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net'
import { Server as TlsServer } from 'node:tls'

export interface TcpProxy {
  port: number
  /** The loopback port for new connections. As after a DNS change, open ones keep their server. */
  upstreamPort: number
  /** The client side of every connection so far. */
  sockets: Socket[]
  stop(): Promise<void>
}

/** Pass a `tls.Server` as `server` to terminate TLS. */
export async function startTcpProxy(
  upstreamPort: number,
  server: Server = createServer(),
): Promise<TcpProxy> {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const proxy: TcpProxy = {
    port: (server.address() as AddressInfo).port,
    upstreamPort,
    sockets: [],
    async stop() {
      for (const socket of proxy.sockets) socket.destroy()
      await once(server.close(), 'close')
    },
  }
  server.on(server instanceof TlsServer ? 'secureConnection' : 'connection', (client: Socket) => {
    proxy.sockets.push(client)
    const upstream = connect(proxy.upstreamPort, '127.0.0.1')
    upstream.on('error', () => client.destroy())
    client.on('error', () => {}).on('close', () => upstream.destroy())
    client.pipe(upstream).pipe(client)
  })
  return proxy
}
