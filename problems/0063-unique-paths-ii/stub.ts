function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
  throw new Error('Not implemented');
}
