function dailyTemperatures(temperatures: number[]): number[] {
  throw new Error('Not implemented');
}
