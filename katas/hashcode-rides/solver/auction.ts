/** What each bidder may take, and what that costs it besides the lot's price. */
export interface Market {
  readonly offers: readonly { lots: Int16Array; costs: Float32Array }[];
  /** Lots from this one on are alike, and open to every bidder at no cost. */
  readonly firstCommon: number;
}

/**
 * Gives each bidder a lot of its own, at a total cost within `precision` a bidder of the least, by
 * Bertsekas's auction. There are as many lots as bidders, and such a sharing must exist. Returns
 * each bidder's lot, or nothing if `deadline` passes first.
 */
export function auction(
  { offers, firstCommon }: Market,
  { precision, deadline }: { precision: number; deadline: number },
): Int16Array | undefined {
  const prices = new Float64Array(offers.length);
  const owners = new Int16Array(offers.length);
  const taken = new Int16Array(offers.length);
  let common = firstCommon;
  let bids = 0;
  // Large raises settle the prices roughly and quickly, and smaller ones then refine them.
  for (let raise = precision * 5 ** 4; raise > precision / 2; raise /= 5) {
    owners.fill(-1);
    for (let first = 0; first < offers.length; first++) {
      for (let bidder = first; bidder >= 0;) {
        if (++bids % 4096 === 0 && performance.now() > deadline) return undefined;
        const { lots, costs } = offers[bidder];
        let lot = common;
        let best = prices[common];
        let second = Infinity;
        for (let at = 0; at < lots.length; at++) {
          const cost = costs[at] + prices[lots[at]];
          if (cost >= second) continue;
          second = Math.max(best, cost);
          if (cost >= best) continue;
          best = cost;
          lot = lots[at];
        }
        prices[lot] += second - best + raise;
        for (let other = firstCommon; lot >= firstCommon && other < prices.length; other++) {
          if (prices[other] < prices[common]) common = other;
        }
        const outbid = owners[lot];
        owners[lot] = bidder;
        taken[bidder] = lot;
        bidder = outbid;
      }
    }
  }
  return taken;
}
