class Twitter {
  constructor() {
    throw new Error('Not implemented');
  }

  postTweet(userId: number, tweetId: number): void {
    throw new Error('Not implemented');
  }

  getNewsFeed(userId: number): number[] {
    throw new Error('Not implemented');
  }

  follow(followerId: number, followeeId: number): void {
    throw new Error('Not implemented');
  }

  unfollow(followerId: number, followeeId: number): void {
    throw new Error('Not implemented');
  }
}
