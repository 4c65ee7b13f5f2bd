import heapq
from collections import defaultdict
from itertools import count, islice

FEED_LENGTH = 10


# Each user's tweets are kept in order, and a heap merges those lists from their newest ends.
# A feed of f authors takes O(f log f) time; the other calls take O(1).
class Twitter:
    def __init__(self):
        self.tweets = defaultdict(list)
        self.followees = defaultdict(set)
        self.clock = count()

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets[userId].append((next(self.clock), tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        timelines = [reversed(self.tweets[author]) for author in (userId, *self.followees[userId])]
        # merge keeps a heap of the timelines' heads, and reads only as far as it is asked to.
        newest_first = heapq.merge(*timelines, reverse=True)
        return [tweet_id for _, tweet_id in islice(newest_first, FEED_LENGTH)]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].discard(followeeId)
