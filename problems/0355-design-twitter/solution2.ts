/**
 * Keep each user's tweets in a list from newest to oldest. A feed merges those lists with a
 * max-heap.
 *
 * Time O(f log f) for getNewsFeed and O(1) for the rest, space O(t + r), for f authors in the feed,
 * t tweets and r follows.
 */
export class Twitter {
  private readonly newest = new Map<number, Tweet>();
  private readonly followees = new Map<number, Set<number>>();
  private clock = 0;

  postTweet(userId: number, tweetId: number): void {
    this.newest.set(userId, { id: tweetId, time: this.clock++, older: this.newest.get(userId) });
  }

  getNewsFeed(userId: number): number[] {
    const candidates = new MaxPriorityQueue<Tweet>((tweet) => tweet.time);
    for (const author of [userId, ...(this.followees.get(userId) ?? [])]) {
      const tweet = this.newest.get(author);
      if (tweet) candidates.enqueue(tweet);
    }

    const feed: number[] = [];
    while (feed.length < 10 && !candidates.isEmpty()) {
      const tweet = candidates.dequeue()!;
      feed.push(tweet.id);
      if (tweet.older) candidates.enqueue(tweet.older);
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

interface Tweet {
  id: number;
  time: number;
  older?: Tweet;
}
