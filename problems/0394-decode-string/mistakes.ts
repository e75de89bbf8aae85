import { mistakes } from 'interview-kata/spec';

function readsOneDigit(s: string): string {
  const open: [string, number][] = [];
  let text = '';
  let count = 0;
  for (const character of s) {
    if (character === '[') {
      open.push([text, count]);
      text = '';
    } else if (character === ']') {
      const [before, times] = open.pop()!;
      text = before + text.repeat(times);
    } else if (/\d/.test(character)) {
      count = Number(character);
    } else {
      text += character;
    }
  }
  return text;
}

function reversesTheDigits(s: string): string {
  const stack: string[] = [];
  for (const character of s) {
    if (character !== ']') {
      stack.push(character);
      continue;
    }
    const inside = stack.splice(stack.lastIndexOf('[')).slice(1).join('');
    let digits = '';
    while (/^\d$/.test(stack.at(-1) ?? '')) digits += stack.pop();
    stack.push(inside.repeat(Number(digits)));
  }
  return stack.join('');
}

function expandsOnce(s: string): string {
  return s.replace(/(\d+)\[([a-z]*)\]/g, (_group, count: string, letters: string) =>
    letters.repeat(Number(count)),
  );
}

function addsTheDigits(s: string): string {
  const open: [string, number][] = [];
  let text = '';
  let count = 0;
  for (const character of s) {
    if (character === '[') {
      open.push([text, count]);
      text = '';
      count = 0;
    } else if (character === ']') {
      const [before, times] = open.pop()!;
      text = before + text.repeat(times);
    } else if (/\d/.test(character)) {
      count += Number(character);
    } else {
      text += character;
    }
  }
  return text;
}

function reversesInnerGroups(s: string): string {
  const stack: string[] = [];
  for (const character of s) {
    if (character !== ']') {
      stack.push(character);
      continue;
    }
    let backwards = '';
    while (stack.at(-1) !== '[') backwards += stack.pop();
    stack.pop();
    let digits = '';
    while (/^\d$/.test(stack.at(-1) ?? '')) digits = stack.pop()! + digits;
    stack.push([...backwards].reverse().join('').repeat(Number(digits)));
  }
  return stack.join('');
}

export default mistakes([
  {
    flaw: 'keeps only the last digit of a count',
    verdict: 'wrong-answer',
    solution: readsOneDigit,
  },
  {
    flaw: "pops a count's digits off a stack and reads them backwards, so that 12 becomes 21",
    verdict: 'wrong-answer',
    solution: reversesTheDigits,
  },
  {
    flaw: 'writes out only the innermost groups, and leaves the groups around them as they are',
    verdict: 'wrong-answer',
    solution: expandsOnce,
  },
  {
    flaw: 'adds up the digits of a count, so that 12 becomes 3',
    verdict: 'wrong-answer',
    solution: addsTheDigits,
  },
  {
    flaw: 'reverses the text of an inner group when it writes out the group around it',
    verdict: 'wrong-answer',
    solution: reversesInnerGroups,
  },
]);
