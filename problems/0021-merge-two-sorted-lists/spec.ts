import { int, list, range, repeated, spec } from 'interview-kata/spec';

const sortedList = list(int(-100, 100), { length: [0, 50], sorted: true });

export default spec({
  entry: 'mergeTwoLists',
  params: { list1: sortedList, list2: sortedList },
  returns: list(int()),
  edges: {
    'the second list is empty': 'list1 = [1,2], list2 = [] => [1,2]',
    'several nodes of the first list are left over': 'list1 = [2,3,4], list2 = [1] => [1,2,3,4]',
    'several nodes of the second list are left over': 'list1 = [1], list2 = [2,3,4] => [1,2,3,4]',
    'zero is a value': 'list1 = [0,0], list2 = [-1,0,1] => [-1,0,0,0,1]',
    'numbers do not sort as text': 'list1 = [-1,10], list2 = [-2,9] => [-2,-1,9,10]',
    'a bound is no sentinel': 'list1 = [-100,100], list2 = [-100,100] => [-100,-100,100,100]',
  },
  large: {
    'the lists take turns': () => ({ list1: range(50, -50, 2), list2: range(50, -49, 2) }),
    'every value is the same': () => ({ list1: repeated(50, 3), list2: repeated(50, 3) }),
  },
  growth: {
    n: 'the length of each list',
    target: 'n',
    input: (n) => ({ list1: range(n, 0, 2), list2: range(n, 1, 2) }),
  },
});
