/**
 * Parses a dotted-decimal address to an integer from 0 to 2^32 - 1, or returns -1. It does not
 * allocate.
 */
export function parseIpv4(text: string): number {
  let address = 0
  let octet = 0
  let digitCount = 0
  let dotCount = 0
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48
    if (digit >= 0 && digit <= 9) {
      octet = octet * 10 + digit
      if (++digitCount > 3 || octet > 255) return -1
    } else if (digit === -2 && digitCount > 0 && ++dotCount <= 3) {
      address = address * 256 + octet
      octet = 0
      digitCount = 0
    } else return -1
  }
  return dotCount === 3 && digitCount > 0 ? address * 256 + octet : -1
}
