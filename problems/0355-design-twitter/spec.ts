import {
  array,
  type Call,
  classSpec,
  int,
  isUnique,
  type Random,
  range,
  repeated,
} from 'interview-kata/spec';

const CREATE: Call = ['Twitter'];
const post = (userId: number, tweetId: number): Call => ['postTweet', userId, tweetId];
const feed = (userId: number): Call => ['getNewsFeed', userId];
const follow = (follower: number, followee: number): Call => ['follow', follower, followee];
const unfollow = (follower: number, followee: number): Call => ['unfollow', follower, followee];

const user = int(1, 500);

function mixedCalls(count: number, users: number, postChance: number, random: Random): Call[] {
  const tweetIds = random.shuffle(range(Math.min(count, 10_001)));
  const calls = random.array(count - 1, () => {
    const first = random.int(1, users);
    const second = ((first + random.int(0, users - 2)) % users) + 1;
    if (tweetIds.length > 0 && random.chance(postChance)) return post(first, tweetIds.pop()!);
    return random.pick([
      feed(first),
      feed(first),
      follow(first, second),
      follow(first, second),
      unfollow(first, second),
    ]);
  });
  return [CREATE, ...calls, feed(1)];
}

/** User 1 follows all the other authors, who post in turn. */
function busyFeed(authors: number, tweets: number, feeds: number): Call[] {
  return [
    CREATE,
    ...range(authors - 1, 2).map((author) => follow(1, author)),
    ...range(tweets).map((id) => post((id % authors) + 1, id)),
    ...repeated(feeds, feed(1)),
  ];
}

export default classSpec({
  entry: 'Twitter',
  methods: {
    postTweet: { params: { userId: user, tweetId: int(0, 1e4) } },
    getNewsFeed: { params: { userId: user }, returns: array(int()) },
    follow: { params: { followerId: user, followeeId: user } },
    unfollow: { params: { followerId: user, followeeId: user } },
  },
  maxCalls: 3e4,
  rules: {
    'no two tweets have the same ID': (calls) =>
      isUnique(calls.filter(([name]) => name === 'postTweet').map((call) => call[2])),
    'followerId differs from followeeId': (calls) =>
      calls.every(([name, first, second]) => !name.endsWith('follow') || first !== second),
  },
  edges: {
    'users who have not appeared before':
      '["Twitter","unfollow","getNewsFeed"] [[],[1,500],[500]] => [null,null,[]]',
    'a newer tweet has a lower ID':
      '["Twitter","postTweet","postTweet","getNewsFeed"] [[],[1,10000],[1,0],[1]] => [null,null,null,[0,10000]]',
    'following twice counts once': {
      input: [CREATE, post(2, 7), follow(1, 2), follow(1, 2), feed(1), unfollow(1, 2), feed(1)],
      output: [null, null, null, null, [7], null, []],
    },
    'following goes one way and one step': {
      input: [CREATE, post(1, 1), post(3, 3), follow(1, 2), follow(2, 3), feed(1), feed(2)],
      output: [null, null, null, null, null, [1], [3]],
    },
    'the eleventh tweet is left out': {
      input: busyFeed(1, 11, 1),
      output: [...repeated(12, null), range(10, 10, -1)],
    },
  },
  random: (random) =>
    mixedCalls(2 * random.length(3, 40), random.int(2, 4), random.pick([0.3, 0.6]), random),
  large: {
    'many users and every kind of call': (random) => mixedCalls(3e4, 500, 0.3, random),
    'one user follows everybody': () => busyFeed(500, 2000, 100),
    'long histories': () => busyFeed(3, 1e4, 100),
  },
  // Few feeds, because sorting all the tweets for each feed is an accepted solution.
  growth: {
    n: 'the number of tweets',
    target: 'n',
    input: (n) => busyFeed(3, n, 10),
  },
});
