import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';

const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030'];

/** Decodes text as editors save it: UTF-8, UTF-16 with a BOM, or GBK, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = isUtf8(bytes) ? 'UTF-8' : guessEncoding(bytes);
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

export function readText(file: string | number): string {
  return decodeText(readFileSync(file));
}

function guessEncoding(bytes: Uint8Array): string | undefined {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- few files need it
  const { analyse } = require('chardet') as typeof import('chardet');
  return analyse(bytes).find(({ name }) => ENCODINGS.includes(name))?.name;
}
