function solution(isBadVersion: (version: number) => boolean) {
  return function (n: number): number {
    throw new Error('Not implemented');
  };
}
