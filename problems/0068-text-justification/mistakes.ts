import { mistakes } from 'interview-kata/spec';

function packed(words: string[], width: number): string[][] {
  const lines: string[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && [...line, word].join(' ').length <= width) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

function spread(line: string[], maxWidth: number): string {
  const padded = [...line];
  const gaps = Math.max(1, line.length - 1);
  for (let space = 0; space < maxWidth - line.join('').length; space++) padded[space % gaps] += ' ';
  return padded.join('');
}

function laidOut(lines: string[][], maxWidth: number, justify: typeof spread): string[] {
  return lines.map((line, index) =>
    index === lines.length - 1 || line.length === 1
      ? line.join(' ').padEnd(maxWidth)
      : justify(line, maxWidth),
  );
}

function widensOnlyTheFirstGap(words: string[], maxWidth: number): string[] {
  return laidOut(packed(words, maxWidth), maxWidth, (line) => {
    const gap = ' '.repeat(Math.floor((maxWidth - line.join('').length) / (line.length - 1)));
    const rest = line.slice(1).join(gap);
    return line[0].padEnd(maxWidth - rest.length) + rest;
  });
}

function justifiesTheLastLine(words: string[], maxWidth: number): string[] {
  return packed(words, maxWidth).map((line) => spread(line, maxWidth));
}

function countsASpaceAfterEachWord(words: string[], maxWidth: number): string[] {
  return laidOut(packed(words, maxWidth - 1), maxWidth, spread);
}

function roundsEveryGapUp(words: string[], maxWidth: number): string[] {
  return laidOut(packed(words, maxWidth), maxWidth, (line) => {
    let spaces = maxWidth - line.join('').length;
    const widest = Math.ceil(spaces / (line.length - 1));
    return line.reduce((text, word) => {
      const width = Math.min(widest, spaces);
      spaces -= width;
      return text + ' '.repeat(width) + word;
    });
  });
}

export default mistakes([
  {
    flaw: 'puts all the leftover spaces in the first gap, instead of one in each gap on the left',
    verdict: 'wrong-answer',
    solution: widensOnlyTheFirstGap,
  },
  {
    flaw: 'spreads out the words of the last line too',
    verdict: 'wrong-answer',
    solution: justifiesTheLastLine,
  },
  {
    flaw: 'moves a word to the next line when it would fit exactly',
    verdict: 'wrong-answer',
    solution: countsASpaceAfterEachWord,
  },
  {
    flaw: 'rounds the width of every gap up, and so runs out of spaces on the right',
    verdict: 'wrong-answer',
    solution: roundsEveryGapUp,
  },
]);
