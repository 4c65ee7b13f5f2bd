// The statement, word for word: exact integers, a second at a time, everything recomputed. It shares
// no code with the rules in ../hashcode-santa, so that each can test the other.

export function naiveVerdict(text: string): string {
  const rows = text.split(/\r?\n/).map((line) => line.split(/[ \t]+/).filter(Boolean));
  const [duration, range, bandCount, giftCount] = rows[0].map(BigInt);
  const answer = rows.slice(1);
  const bands = answer.splice(0, Number(bandCount)).map((row) => row.map(BigInt));
  const gifts = answer.splice(0, Number(giftCount)).map(([name, ...numbers]) => {
    const [score, weight, c, r] = numbers.map(BigInt);
    return { name, score, weight, c, r, place: "base" };
  });
  while (answer.at(-1)?.length === 0) answer.pop();
  const [count = [], ...actions] = answer;
  const isCounted = count.length === 1 && /^\d+$/.test(count[0]) &&
    BigInt(count[0]) === BigInt(actions.length);
  if (!isCounted || actions.length > 1_000_000) return "invalid 1";

  let [time, c, r, vc, vr, carrots] = [0n, 0n, 0n, 0n, 0n, 0n];
  let accelerationTime = -1n;
  const isNear = (toC: bigint, toR: bigint): boolean =>
    (c - toC) ** 2n + (r - toR) ** 2n <= range ** 2n;

  function perform(action: string, argument: string): boolean {
    if (action === "LoadGift" || action === "DeliverGift") {
      const gift = gifts.find(({ name }) => name === argument);
      if (!gift) return false;
      const was = gift.place;
      gift.place = action === "LoadGift" ? "sleigh" : "child";
      if (action === "LoadGift") return was === "base" && isNear(0n, 0n);
      return was === "sleigh" && isNear(gift.c, gift.r);
    }
    if (!/^\d+$/.test(argument)) return false;
    const amount = BigInt(argument);
    if (action === "LoadCarrots") {
      carrots += amount;
      return amount >= 1n && amount <= 1_000_000n && isNear(0n, 0n);
    }
    if (action === "Float") {
      if (amount < 1n || time + amount > duration) return false;
      for (let left = amount; left > 0n; left--) [time, c, r] = [time + 1n, c + vc, r + vr];
      return true;
    }
    if (action === "AccUp") vr += amount;
    else if (action === "AccDown") vr -= amount;
    else if (action === "AccRight") vc += amount;
    else if (action === "AccLeft") vc -= amount;
    else return false;
    const weight = gifts.filter(({ place }) => place === "sleigh")
      .reduce((sum, gift) => sum + gift.weight, carrots);
    const isGentle = amount === 0n || bands.some(([top, cap]) => weight <= top && amount <= cap);
    if (!isGentle || carrots === 0n || accelerationTime === time) return false;
    carrots--;
    accelerationTime = time;
    return true;
  }

  const offence = actions.findIndex((words) => words.length !== 2 || !perform(words[0], words[1]));
  if (offence >= 0) return `invalid ${offence + 2}`;
  const delivered = gifts.filter(({ place }) => place === "child");
  return String(delivered.reduce((sum, gift) => sum + gift.score, 0n));
}
