/**
 * Spread outwards with a queue, and paint each pixel as it joins.
 *
 * Time O(m · n), space O(m · n).
 */
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
  const original = image[sr][sc];
  if (original === color) return image;

  image[sr][sc] = color;
  const queue = [[sr, sc]];
  // The loop also reaches the pixels that are pushed while it runs.
  for (const [row, column] of queue) {
    for (const [down, right] of STEPS) {
      if (image[row + down]?.[column + right] !== original) continue;
      image[row + down][column + right] = color;
      queue.push([row + down, column + right]);
    }
  }
  return image;
}
