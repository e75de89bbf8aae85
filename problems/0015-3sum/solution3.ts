/**
 * Sort, fix the smallest value, and find the other two with pointers that move inwards.
 *
 * Time O(n²), space O(1) besides the answer and the sort.
 */
export function threeSum(nums: number[]): number[][] {
  nums.sort((a, b) => a - b);
  const triplets: number[][] = [];
  for (let first = 0; first < nums.length - 2; first++) {
    if (first > 0 && nums[first] === nums[first - 1]) continue;
    let left = first + 1;
    let right = nums.length - 1;
    while (left < right) {
      const sum = nums[first] + nums[left] + nums[right];
      if (sum < 0) left++;
      else if (sum > 0) right--;
      else {
        triplets.push([nums[first], nums[left], nums[right]]);
        // The same second value would only find the same triplet again.
        const used = nums[left];
        while (left < right && nums[left] === used) left++;
      }
    }
  }
  return triplets;
}
