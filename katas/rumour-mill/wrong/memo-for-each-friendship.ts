// TLE: Even with a memo, going through a person's other friends for each friend is quadratic at a hub.
export function spreadTimes(friendships: number[][]): number[] {
  const friends = Array.from(
    { length: friendships.length + 1 },
    (): { person: number; time?: number }[] => [],
  );
  for (const [a, b] of friendships) {
    friends[a].push({ person: b });
    friends[b].push({ person: a });
  }
  const timeFrom = (teller: number, toldBy: number): number =>
    friends[teller].filter(({ person }) => person !== toldBy)
      .map((friend) => friend.time ??= timeFrom(friend.person, teller)).sort((a, b) => b - a)
      .reduce((latest, time, turn) => Math.max(latest, time + turn + 1), 0);
  return friends.map((_, person) => timeFrom(person, -1));
}
