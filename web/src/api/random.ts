/** randomUUID would do, but it is missing on plain HTTP, which is how a home network serves the site. */
export const randomHex = (bytes: number): string => hex(crypto.getRandomValues(new Uint8Array(bytes)));

const hex = (bytes: Uint8Array): string =>
  [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** In hex. The browser's own SHA-256 is missing on plain HTTP. */
export async function sha256(text: string): Promise<string> {
  return hex((await import('@noble/hashes/sha2.js')).sha256(new TextEncoder().encode(text)));
}
