import { anyOrder, array, int, queensBoard, spec, string } from 'interview-kata/spec';

/** Boards written as their queens' columns from the top row down, with spaces between boards. */
function boards(...lines: string[]): string[][] {
  return lines
    .flatMap((line) => line.split(' '))
    .map((columns) =>
      [...columns].map((column) => `${'.'.repeat(Number(column))}Q`.padEnd(columns.length, '.')),
    );
}

export default spec({
  entry: 'solveNQueens',
  params: { n: int(1, 9) },
  returns: array(array(string())),
  check: anyOrder(),
  edges: {
    'two queens always attack each other': 'n = 2 => []',
    'three queens never fit': 'n = 3 => []',
    'five can start in a corner or in the middle': {
      input: { n: 5 },
      output: boards('02413 03142 13024 14203 20314 24130 30241 31420 41302 42031'),
    },
    'six has fewer boards than five': {
      input: { n: 6 },
      output: boards('135024 251403 304152 420531'),
    },
    'seven has several boards that share their top rows': {
      input: { n: 7 },
      output: boards(
        '0246135 0362514 0415263 0531642 1306425 1350246 1403625 1420635 1463025 1526304',
        '1642053 2051463 2053164 2461350 2514036 2613504 2630415 3025164 3041526 3164205',
        '3502461 3625140 3641502 4036251 4053162 4152630 4205316 4613502 4615203 5024613',
        '5140362 5203641 5246031 5263041 5316420 5360241 6135024 6251403 6304152 6420531',
      ),
    },
  },
  picture: queensBoard,
  growth: { n: 'n', target: 'exponential', input: (n) => ({ n }), sizes: [6, 13] },
});
