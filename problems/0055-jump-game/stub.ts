function canJump(nums: number[]): boolean {
  throw new Error('Not implemented');
}
