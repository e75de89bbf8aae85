import { mistakes } from 'interview-kata/spec';

function writePreorder(node: TreeNode | null, marker: string, separator: string): string {
  if (!node) return marker;
  const left = writePreorder(node.left, marker, separator);
  return node.val + separator + left + separator + writePreorder(node.right, marker, separator);
}

function readPreorder(tokens: string[], isGap: (token: string) => boolean): TreeNode | null {
  let position = 0;
  function read(): TreeNode | null {
    if (position === tokens.length) return null;
    const token = tokens[position++];
    return isGap(token) ? null : new TreeNode(Number(token), read(), read());
  }
  return read();
}

const minusOneAsMarker = {
  serialize: (root: TreeNode | null) => writePreorder(root, '-1', ','),
  deserialize: (data: string) => readPreorder(data.split(','), (token) => token === '-1'),
};

const zeroIsAGap = {
  serialize: (root: TreeNode | null) => writePreorder(root, '#', ','),
  deserialize: (data: string) => readPreorder(data.split(','), (token) => !Number(token)),
};

const noSeparator = {
  serialize: (root: TreeNode | null) => writePreorder(root, '#', ''),
  deserialize: (data: string) => readPreorder([...data], (token) => token === '#'),
};

const heapPositions = {
  serialize(root: TreeNode | null): string {
    const entries: [position: number, value: number][] = [];
    function write(node: TreeNode | null, position: number): void {
      if (!node) return;
      entries.push([position, node.val]);
      write(node.left, 2 * position);
      write(node.right, 2 * position + 1);
    }
    write(root, 1);
    return JSON.stringify(entries);
  },
  deserialize(data: string): TreeNode | null {
    const values = new Map<number, number>(JSON.parse(data));
    function read(position: number): TreeNode | null {
      const value = values.get(position);
      if (value === undefined) return null;
      return new TreeNode(value, read(2 * position), read(2 * position + 1));
    }
    return read(1);
  },
};

const tokensLeftUnjoined = {
  serialize: (root: TreeNode | null) => writePreorder(root, '#', ',').split(','),
  deserialize: (tokens: string[]) => readPreorder(tokens, (token) => token === '#'),
};

export default mistakes([
  {
    flaw: 'marks a missing child with -1, which is also a legal value',
    verdict: 'wrong-answer',
    solution: minusOneAsMarker,
  },
  {
    flaw: 'checks whether each value is truthy, and so mistakes a 0 for a missing child',
    verdict: 'wrong-answer',
    solution: zeroIsAGap,
  },
  {
    flaw: 'reads one character for each value, which breaks on a minus sign or a second digit',
    verdict: 'wrong-answer',
    solution: noSeparator,
  },
  {
    flaw: 'numbers the children 2i and 2i + 1, which overflows in a deep tree',
    verdict: 'wrong-answer',
    solution: heapPositions,
  },
  {
    flaw: 'has serialize return something other than a string, such as an array of values',
    verdict: 'wrong-answer',
    solution: tokensLeftUnjoined,
  },
]);
