import java.util.*;

// Each user's tweets form a list, newest first, and a heap merges the lists' heads.
// A feed of f authors takes O(f log f) time; the other calls take O(1).
class Twitter {
    private static final int FEED_LENGTH = 10;

    private record Tweet(int id, int time, Tweet older) {}

    private final Map<Integer, Tweet> latest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followees = new HashMap<>();
    private int time = 0;

    public void postTweet(int userId, int tweetId) {
        latest.put(userId, new Tweet(tweetId, time++, latest.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        Queue<Tweet> heads = new PriorityQueue<>(Comparator.comparingInt(Tweet::time).reversed());
        if (latest.containsKey(userId)) heads.add(latest.get(userId));
        for (int author : followeesOf(userId)) {
            if (latest.containsKey(author)) heads.add(latest.get(author));
        }
        List<Integer> feed = new ArrayList<>();
        while (!heads.isEmpty() && feed.size() < FEED_LENGTH) {
            Tweet newest = heads.remove();
            feed.add(newest.id());
            if (newest.older() != null) heads.add(newest.older());
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followeesOf(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followeesOf(followerId).remove(followeeId);
    }

    private Set<Integer> followeesOf(int userId) {
        return followees.computeIfAbsent(userId, key -> new HashSet<>());
    }
}
