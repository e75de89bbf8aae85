import { mistakes } from 'interview-kata/spec';

function neverStops(image: number[][], sr: number, sc: number, color: number): number[][] {
  const original = image[sr][sc];

  function paint(row: number, column: number): void {
    if (image[row]?.[column] !== original) return;
    image[row][column] = color;
    paint(row - 1, column);
    paint(row + 1, column);
    paint(row, column - 1);
    paint(row, column + 1);
  }

  paint(sr, sc);
  return image;
}

function zeroIsOutside(image: number[][], sr: number, sc: number, color: number): number[][] {
  const original = image[sr][sc];
  if (original === color) return image;

  function paint(row: number, column: number): void {
    if (!image[row]?.[column] || image[row][column] !== original) return;
    image[row][column] = color;
    paint(row - 1, column);
    paint(row + 1, column);
    paint(row, column - 1);
    paint(row, column + 1);
  }

  paint(sr, sc);
  return image;
}

function paintsEveryMatch(image: number[][], sr: number, sc: number, color: number): number[][] {
  return image.map((pixels) => pixels.map((pixel) => (pixel === image[sr][sc] ? color : pixel)));
}

export default mistakes([
  {
    flaw: 'keeps revisiting pixels when the new colour equals the old one',
    verdict: 'runtime-error',
    solution: neverStops,
  },
  {
    flaw: 'treats a pixel of colour 0 as if it were outside the image',
    verdict: 'wrong-answer',
    solution: zeroIsOutside,
  },
  {
    flaw: 'paints every pixel of the starting colour, even outside the region',
    verdict: 'wrong-answer',
    solution: paintsEveryMatch,
  },
]);
