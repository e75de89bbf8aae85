import fc from 'fast-check';
import { range, sum, times } from 'lodash';
import { agrees, forAll, int, ints, subsets } from './support';

const big = (min, max) => fc.bigInt({ min: BigInt(min), max: BigInt(max) });
const digitsOf = (value) => [...String(value)].map(Number);
const binary = (value) => (value >>> 0).toString(2).padStart(32, '0');

export const numberChecks = {
  math: {
    multiplyDigits: (multiplyDigits) =>
      forAll([big(0, 1e30), int(1, 999)], (value, factor) => {
        expect(multiplyDigits(digitsOf(value), factor)).toEqual(digitsOf(value * BigInt(factor)));
      }),
    gcd: agrees([int(-40, 40), int(-40, 40)], (a, b) =>
      a === 0 && b === 0 ? 0 : range(40, 0).find((d) => a % d === 0 && b % d === 0),
    ),
    powerMod: agrees(
      [big(0, 1e9), big(0, 40), big(1, 1e9 + 7)],
      (base, exponent, modulus) => base ** exponent % modulus,
      String,
    ),
  },

  'bit-manipulation': {
    differingBits: agrees(
      [fc.integer(), fc.integer()],
      (a, b) => range(32).filter((i) => binary(a)[i] !== binary(b)[i]).length,
    ),
    loneValue: (loneValue) =>
      forAll(
        [fc.uniqueArray(fc.integer(), { minLength: 1 }), int(2, 4)],
        ([lone, ...others], k) => {
          expect(
            loneValue(
              times(k, () => others)
                .flat()
                .toSpliced(1, 0, lone),
              k,
            ),
          ).toBe(lone);
        },
      ),
    subsetSums: agrees([ints(-5, 5, 0, 5)], (a) => subsets(a).map(sum)),
  },
};
