import { crc32, deflateSync } from 'node:zlib'
import { encode, renderSVG } from 'uqr'

/** The QR specification requires a quiet zone of four modules. */
const OPTIONS = { ecc: 'M', border: 4 } as const
/** At one bit per pixel, a module is 16 pixels wide. */
const BYTES_PER_MODULE = 2

export function renderQrSvg(text: string): string {
  return renderSVG(text, OPTIONS).replace('<svg ', '<svg shape-rendering="crispEdges" ')
}

function encodePngChunk(type: string, data: Buffer): Buffer {
  const chunkBytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  chunkBytes.writeUInt32BE(data.length)
  chunkBytes.writeUInt32BE(crc32(chunkBytes.subarray(4, -4)), chunkBytes.length - 4)
  return chunkBytes
}

export function renderQrPng(text: string): Buffer {
  const { data, size } = encode(text, OPTIONS)
  const pixelsPerModule = 8 * BYTES_PER_MODULE
  // Width, height, bit depth 1, greyscale, default compression and filter, no interlacing.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0])
  for (const offset of [0, 4]) header.writeUInt32BE(size * pixelsPerModule, offset)
  const scanlines = data.flatMap((modules) => {
    const scanline = Buffer.from([
      0,
      ...modules.flatMap((isDark) => Array<number>(BYTES_PER_MODULE).fill(isDark ? 0 : 255)),
    ])
    return Array<Buffer>(pixelsPerModule).fill(scanline)
  })
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
  return Buffer.concat([
    signature,
    encodePngChunk('IHDR', header),
    encodePngChunk('IDAT', deflateSync(Buffer.concat(scanlines))),
    encodePngChunk('IEND', Buffer.alloc(0)),
  ])
}
