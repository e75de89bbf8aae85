/**
 * Keep a monotonic deque of the indices whose values are greater than all later values. These
 * values decrease from front to back, so the front is the maximum.
 *
 * Time O(n), space O(k) besides the answer.
 */
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const candidates = new Deque<number>();
  const maxima: number[] = [];
  for (let end = 0; end < nums.length; end++) {
    while (!candidates.isEmpty() && nums[candidates.back()!] <= nums[end]) candidates.popBack();
    candidates.pushBack(end);
    if (candidates.front()! <= end - k) candidates.popFront();
    if (end >= k - 1) maxima.push(nums[candidates.front()!]);
  }
  return maxima;
}
