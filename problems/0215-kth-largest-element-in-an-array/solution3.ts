/**
 * Quickselect: split the values into those above, equal to and below a random pivot, and carry on
 * only in the part that holds place k.
 *
 * Time O(n) expected and O(n²) at worst, space O(1).
 */
export function findKthLargest(nums: number[], k: number): number {
  const place = k - 1;
  let start = 0;
  let end = nums.length;
  while (true) {
    const pivot = nums[start + Math.floor(Math.random() * (end - start))];
    const [equalStart, equalEnd] = partition(nums, start, end, pivot);
    if (place < equalStart) end = equalStart;
    else if (place >= equalEnd) start = equalEnd;
    else return pivot;
  }
}

/** Moves larger values to the front and smaller ones to the back. Returns the range between. */
function partition(nums: number[], start: number, end: number, pivot: number): [number, number] {
  let equalStart = start;
  let equalEnd = end;
  let next = start;
  while (next < equalEnd) {
    if (nums[next] > pivot) swap(nums, next++, equalStart++);
    else if (nums[next] < pivot) swap(nums, next, --equalEnd);
    else next++;
  }
  return [equalStart, equalEnd];
}

function swap(nums: number[], first: number, second: number): void {
  [nums[first], nums[second]] = [nums[second], nums[first]];
}
