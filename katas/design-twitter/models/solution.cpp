#include <bits/stdc++.h>
using namespace std;

// Each user's tweets form a list, newest first, and a heap merges the lists' heads.
// A feed of f authors takes O(f log f) time; the other calls take O(1).
class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        tweets.push_back({tweetId, latestOf(userId)});
        latest[userId] = tweets.size() - 1;
    }

    vector<int> getNewsFeed(int userId) {
        priority_queue<int> heads;
        heads.push(latestOf(userId));
        for (int author : followees[userId]) heads.push(latestOf(author));
        vector<int> feed;
        while (heads.top() != NONE && feed.size() < FEED_LENGTH) {
            Tweet newest = tweets[heads.top()];
            heads.pop();
            feed.push_back(newest.id);
            heads.push(newest.older);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        followees[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        followees[followerId].erase(followeeId);
    }

private:
    static constexpr size_t FEED_LENGTH = 10;
    static constexpr int NONE = -1;

    // A tweet's position in `tweets` is also its time.
    struct Tweet {
        int id, older;
    };
    vector<Tweet> tweets;
    unordered_map<int, int> latest;
    unordered_map<int, unordered_set<int>> followees;

    int latestOf(int userId) {
        return latest.count(userId) ? latest[userId] : NONE;
    }
};
