import { anyOrder, array, int, spec, string } from 'interview-kata/spec';

export default spec({
  entry: 'generateParenthesis',
  params: { n: int(1, 8) },
  returns: array(string()),
  check: anyOrder(),
  examples: [
    { input: { n: 3 }, output: ['((()))', '(()())', '(())()', '()(())', '()()()'] },
    { input: { n: 1 }, output: ['()'] },
  ],
  edges: {
    'two pairs nest or stand side by side': { input: { n: 2 }, output: ['(())', '()()'] },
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
