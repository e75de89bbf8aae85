/**
 * Quickselect: partition around a random pivot, and continue only in the part that holds index k - 1.
 *
 * Time O(n) on average and O(n²) at worst, space O(1) besides the answer. It reorders the
 * input.
 */
export function kClosest(points: number[][], k: number): number[][] {
  const squaredDistance = ([x, y]: number[]): number => x * x + y * y;
  let low = 0;
  let high = points.length - 1;
  while (low < high) {
    const pivot = squaredDistance(points[low + Math.floor(Math.random() * (high - low + 1))]);
    let left = low;
    let right = high;
    while (left <= right) {
      // Both scans stop at a tie with the pivot, so equal distances are split evenly.
      while (squaredDistance(points[left]) < pivot) left++;
      while (squaredDistance(points[right]) > pivot) right--;
      if (left > right) break;
      [points[left], points[right]] = [points[right], points[left]];
      left++;
      right--;
    }
    if (k - 1 <= right) high = right;
    else if (k - 1 >= left) low = left;
    else break;
  }
  return points.slice(0, k);
}
