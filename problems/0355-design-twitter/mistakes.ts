import { mistakes } from 'interview-kata/spec';

class OrdersById {
  private readonly tweets: { userId: number; tweetId: number }[] = [];
  private readonly followees = new Map<number, Set<number>>();

  postTweet(userId: number, tweetId: number): void {
    this.tweets.push({ userId, tweetId });
  }

  getNewsFeed(userId: number): number[] {
    const followees = this.followees.get(userId);
    const feed: number[] = [];
    for (let i = this.tweets.length - 1; i >= 0 && feed.length < 10; i--) {
      const tweet = this.tweets[i];
      if (tweet.userId === userId || followees?.has(tweet.userId)) feed.push(tweet.tweetId);
    }
    return feed.sort((a, b) => b - a);
  }

  follow(followerId: number, followeeId: number): void {
    if (!this.followees.has(followerId)) this.followees.set(followerId, new Set());
    this.followees.get(followerId)!.add(followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followees.get(followerId)?.delete(followeeId);
  }
}

class HasNoLimit {
  private readonly tweets: { userId: number; tweetId: number }[] = [];
  private readonly followees = new Map<number, Set<number>>();

  postTweet(userId: number, tweetId: number): void {
    this.tweets.push({ userId, tweetId });
  }

  getNewsFeed(userId: number): number[] {
    const followees = this.followees.get(userId);
    const feed: number[] = [];
    for (let i = this.tweets.length - 1; i >= 0; i--) {
      const tweet = this.tweets[i];
      if (tweet.userId === userId || followees?.has(tweet.userId)) feed.push(tweet.tweetId);
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    if (!this.followees.has(followerId)) this.followees.set(followerId, new Set());
    this.followees.get(followerId)!.add(followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followees.get(followerId)?.delete(followeeId);
  }
}

class AssumesAKnownFollower {
  private readonly tweets: { userId: number; tweetId: number }[] = [];
  private readonly followees = new Map<number, Set<number>>();

  postTweet(userId: number, tweetId: number): void {
    this.tweets.push({ userId, tweetId });
  }

  getNewsFeed(userId: number): number[] {
    const followees = this.followees.get(userId);
    const feed: number[] = [];
    for (let i = this.tweets.length - 1; i >= 0 && feed.length < 10; i--) {
      const tweet = this.tweets[i];
      if (tweet.userId === userId || followees?.has(tweet.userId)) feed.push(tweet.tweetId);
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    if (!this.followees.has(followerId)) this.followees.set(followerId, new Set());
    this.followees.get(followerId)!.add(followeeId);
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followees.get(followerId)!.delete(followeeId);
  }
}

export default mistakes([
  {
    flaw: 'orders the feed by tweet ID instead of by the time of posting',
    verdict: 'wrong-answer',
    solution: OrdersById,
  },
  {
    flaw: 'returns more than 10 tweets',
    verdict: 'wrong-answer',
    solution: HasNoLimit,
  },
  {
    flaw: 'throws when a user who has never followed anybody unfollows',
    verdict: 'runtime-error',
    solution: AssumesAKnownFollower,
  },
]);
