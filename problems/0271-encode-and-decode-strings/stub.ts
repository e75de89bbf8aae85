function encode(strs: string[]): string {
  throw new Error('Not implemented');
}

function decode(s: string): string[] {
  throw new Error('Not implemented');
}
