import { mistakes } from 'interview-kata/spec';

function keepsDotsAtTheRoot(path: string): string {
  const names: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && names.length > 0) names.pop();
    else if (part !== '' && part !== '.') names.push(part);
  }
  return `/${names.join('/')}`;
}

function dropsNamesWithADot(path: string): string {
  const names: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') names.pop();
    else if (part !== '' && !part.startsWith('.')) names.push(part);
  }
  return `/${names.join('/')}`;
}

function needsAClosingSlash(path: string): string {
  const names: string[] = [];
  const parts = path.split('/');
  const last = parts.pop();
  for (const part of parts) {
    if (part === '..') names.pop();
    else if (part !== '' && part !== '.') names.push(part);
  }
  if (last) names.push(last);
  return `/${names.join('/')}`;
}

function losesTheRoot(path: string): string {
  const names: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') names.pop();
    else if (part !== '' && part !== '.') names.push(part);
  }
  return names.map((name) => `/${name}`).join('');
}

export default mistakes([
  {
    flaw: 'treats .. at the root as a name',
    verdict: 'wrong-answer',
    solution: keepsDotsAtTheRoot,
  },
  {
    flaw: 'drops a name that starts with a dot',
    verdict: 'wrong-answer',
    solution: dropsNamesWithADot,
  },
  {
    flaw: 'handles . and .. only when a slash follows them',
    verdict: 'wrong-answer',
    solution: needsAClosingSlash,
  },
  {
    flaw: 'returns an empty string for the root',
    verdict: 'wrong-answer',
    solution: losesTheRoot,
  },
]);
