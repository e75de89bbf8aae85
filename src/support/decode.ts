import { readFileSync } from 'node:fs';

/** Decodes text as editors save it: UTF-8, UTF-16 or GBK, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}

export function readText(file: string | number): string {
  return decodeText(readFileSync(file));
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // With no BOM, UTF-16 shows in the zero half of each ASCII character.
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (zeros[0] + zeros[1] > sample.length / 16)
    return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';

  // Windows-1252 takes any bytes, so a stray accent in a comment never swallows the code after it.
  return ['utf-8', 'gb18030'].find((encoding) => fits(bytes, encoding)) ?? 'windows-1252';
}

function fits(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
