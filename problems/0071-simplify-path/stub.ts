function simplifyPath(path: string): string {
  throw new Error('Not implemented');
}
