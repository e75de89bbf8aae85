import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';

const BYTE_ORDER_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** Decodes text as editors save it: UTF-8, UTF-16 with a BOM, or else GBK, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = isUtf8(bytes) ? 'utf-8' : BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding ?? 'gb18030').decode(bytes).replace(/\r\n?/g, '\n');
}

export function readText(file: string | number): string {
  return decodeText(readFileSync(file));
}
