import { mistakes } from 'interview-kata/spec';

/** Builds from the bottom up. `combine` makes a square's node from those of its quarters. */
function bottomUp(combine: (quarters: _Node[]) => _Node): (grid: number[][]) => _Node {
  return (grid) => {
    function build(top: number, left: number, side: number): _Node {
      if (side === 1) return new _Node(grid[top][left] === 1, true);
      const half = side / 2;
      return combine([
        build(top, left, half),
        build(top, left + half, half),
        build(top + half, left, half),
        build(top + half, left + half, half),
      ]);
    }
    return build(0, 0, grid.length);
  };
}

function inner([topLeft, topRight, bottomLeft, bottomRight]: _Node[]): _Node {
  return new _Node(true, false, topLeft, topRight, bottomLeft, bottomRight);
}

function areEqualLeaves(quarters: _Node[]): boolean {
  return quarters.every((node) => node.isLeaf && node.val === quarters[0].val);
}

const mergesInnerNodes = bottomUp((quarters) =>
  quarters.every((node) => node.val === quarters[0].val)
    ? new _Node(quarters[0].val, true)
    : inner(quarters),
);

const neverMerges = bottomUp(inner);

const swapsTwoQuarters = bottomUp(([a, b, c, d]) =>
  areEqualLeaves([a, b, c, d]) ? a : inner([a, c, b, d]),
);

const leavesKeepChildren = bottomUp((quarters) => {
  const [a, b, c, d] = quarters;
  return new _Node(a.val, areEqualLeaves(quarters), a, b, c, d);
});

export default mistakes([
  {
    flaw: 'merges four children with the same val, even when some of them are not leaves',
    verdict: 'wrong-answer',
    solution: mergesInnerNodes,
  },
  {
    flaw: 'splits every square down to single cells, even a square of one value',
    verdict: 'wrong-answer',
    solution: neverMerges,
  },
  {
    flaw: 'exchanges the top right quarter and the bottom left quarter',
    verdict: 'wrong-answer',
    solution: swapsTwoQuarters,
  },
  {
    flaw: 'marks a square of one value as a leaf, but leaves its four children attached',
    verdict: 'wrong-answer',
    solution: leavesKeepChildren,
  },
]);
