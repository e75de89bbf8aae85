function removeElement(nums: number[], val: number): number {
  throw new Error('Not implemented');
}
