// Tell the slowest branch first. One pass times each subtree; a second hands each child the time of
// everything else, from maxima before and after it in that order. O(n log n) time and O(n) space.
export function spreadTimes(friendships: number[][]): number[] {
  const friends = Array.from({ length: friendships.length + 1 }, (): number[] => []);
  for (const [a, b] of friendships) {
    friends[a].push(b);
    friends[b].push(a);
  }
  const parent = new Array<number>(friends.length);
  const order = [0];
  for (const person of order) {
    for (const friend of friends[person]) {
      if (friend === parent[person]) continue;
      parent[friend] = person;
      order.push(friend);
    }
  }

  // The minutes that a person needs for their subtree, and their parent for all the rest.
  const below = new Int32Array(friends.length);
  const above = new Int32Array(friends.length);
  for (const person of order.toReversed()) {
    below[person] = friends[person].filter((friend) => friend !== parent[person])
      .map((child) => below[child]).sort((a, b) => b - a)
      .reduce((latest, time, turn) => Math.max(latest, time + turn + 1), 0);
  }
  const times = new Array<number>(friends.length);
  for (const person of order) {
    const timeOf = (friend: number): number =>
      friend === parent[person] ? above[person] : below[friend];
    const turns = friends[person].sort((a, b) => timeOf(b) - timeOf(a));
    const ends = turns.map((friend, turn) => timeOf(friend) + turn + 1);
    const latestBefore = [0];
    ends.forEach((end, turn) => latestBefore.push(Math.max(latestBefore[turn], end)));
    let latestAfter = 0;
    for (let turn = turns.length - 1; turn >= 0; turn--) {
      if (turns[turn] !== parent[person]) {
        above[turns[turn]] = Math.max(latestBefore[turn], latestAfter - 1);
      }
      latestAfter = Math.max(latestAfter, ends[turn]);
    }
    times[person] = latestAfter;
  }
  return times;
}
