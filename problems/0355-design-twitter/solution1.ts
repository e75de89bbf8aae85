/**
 * Keep all the tweets in one list, and scan it from the newest for a feed.
 *
 * Time O(t) for getNewsFeed and O(1) for the rest, space O(t + r), for t tweets and r follows.
 */
export class Twitter {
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
    this.followees.get(followerId)?.delete(followeeId);
  }
}
