export function numSquares(n) {
  const memo = {};
  function fewest(root, rest) {
    if (rest === 0) return 0;
    if (root * root > rest) return Infinity;
    const key = `${root},${rest}`;
    if (key in memo) return memo[key];
    return (memo[key] = Math.min(1 + fewest(root, rest - root * root), fewest(root + 1, rest)));
  }
  return fewest(1, n);
}
