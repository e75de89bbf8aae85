import { anyOrder, array, int, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'generateParenthesis',
  params: { n: int(1, 8) },
  returns: array(string()),
  check: anyOrder(),
  edges: {
    'two pairs nest or stand side by side': 'n = 2 => ["(())","()()"]',
    'four pairs can be two nests side by side': {
      input: { n: 4 },
      output: [
        '(((()))) ((()())) ((())()) ((()))() (()(())) (()()()) (()())()',
        '(())(()) (())()() ()((())) ()(()()) ()(())() ()()(()) ()()()()',
      ].flatMap((line) => line.split(' ')),
    },
    'five pairs can hide those two nests inside another': {
      input: { n: 5 },
      output: [
        '((((())))) (((()()))) (((())())) (((()))()) (((())))() ((()(()))) ((()()()))',
        '((()())()) ((()()))() ((())(())) ((())()()) ((())())() ((()))(()) ((()))()()',
        '(()((()))) (()(()())) (()(())()) (()(()))() (()()(())) (()()()()) (()()())()',
        '(()())(()) (()())()() (())((())) (())(()()) (())(())() (())()(()) (())()()()',
        '()(((()))) ()((()())) ()((())()) ()((()))() ()(()(())) ()(()()()) ()(()())()',
        '()(())(()) ()(())()() ()()((())) ()()(()()) ()()(())() ()()()(()) ()()()()()',
      ].flatMap((line) => line.split(' ')),
    },
  },
  growth: { n: 'n', target: 'exponential', input: (n) => ({ n }), sizes: [5, 12] },
});
