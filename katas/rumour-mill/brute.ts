// Follows every set of people who can know after each minute. Exponential time.
export function spreadTimes(friendships: number[][]): number[] {
  const people = [...Array(friendships.length + 1).keys()];
  const friends = people.map((person) =>
    friendships.filter((pair) => pair.includes(person)).map(([a, b]) => a + b - person)
  );
  const afterAMinute = (knowing: number): number[] =>
    people.filter((person) => knowing >> person & 1).reduce(
      (
        sets,
        teller,
      ) => [...new Set(sets.flatMap((set) => friends[teller].map((friend) => set | 1 << friend)))],
      [knowing],
    );
  return people.map((first) => {
    let minutes = 0;
    for (let sets = [1 << first]; !sets.includes(2 ** people.length - 1); minutes++) {
      sets = [...new Set(sets.flatMap(afterAMinute))];
    }
    return minutes;
  });
}
