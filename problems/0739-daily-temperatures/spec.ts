import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

/** Every day waits for the last one. */
function coolingThenHot(days: number): { temperatures: number[] } {
  const cooling = range(days - 1).map((day) => 99 - Math.floor((day * 70) / days));
  return { temperatures: [...cooling, 100] };
}

export default spec({
  entry: 'dailyTemperatures',
  params: { temperatures: array(int(30, 100), { length: [1, 1e5] }) },
  returns: array(int()),
  edges: {
    'one day': 'temperatures = [50] => [0]',
    'as warm is not warmer': 'temperatures = [70,70,71] => [2,1,0]',
    'it never gets warmer': 'temperatures = [100,60,60,30] => [0,0,0,0]',
    'one day ends several waits': 'temperatures = [60,50,40,70] => [3,2,1,0]',
    'the first warmer day, not the warmest or the closest in degrees':
      'temperatures = [40,60,41,90] => [1,2,1,0]',
    '100 is warmer than 99': 'temperatures = [99,100] => [1,0]',
  },
  large: {
    'every day waits for the last': () => coolingThenHot(1e5),
    'the temperature never changes': () => ({ temperatures: repeated(1e5, 30) }),
    'changeable weather': (random) => ({ temperatures: ints(1e5, 30, 100, random) }),
  },
  growth: { n: 'temperatures.length', target: 'n', input: coolingThenHot },
  slowReferences: ['solution1'],
});
