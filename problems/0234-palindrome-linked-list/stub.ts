// Predefined: new ListNode(val?: number, next?: ListNode | null)

function isPalindrome(head: ListNode | null): boolean {
  throw new Error('Not implemented');
}
