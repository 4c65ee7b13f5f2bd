// Colour the grid as a chessboard. The money forgone is then a cut between the black stalls' source
// and the white stalls' sink, and Dinic's maximum flow finds the least. O(V² E) time, O(E) space.
interface Place {
  pipes: Pipe[];
  level: number;
  /** How many of its pipes are of no more use in this phase. */
  spent: number;
}

interface Pipe {
  to: Place;
  room: number;
  back?: Pipe;
}

export function bestTakings(rents: number[][], refund: number): number {
  const newPlace = (): Place => ({ pipes: [], level: 0, spent: 0 });
  const [source, sink] = [newPlace(), newPlace()];
  const stalls = rents.map((row) => row.map(newPlace));
  stalls.forEach((row, i) =>
    row.forEach((stall, j) => {
      if ((i + j) % 2) return connect(stall, { to: sink, room: rents[i][j] });
      connect(source, { to: stall, room: rents[i][j] });
      for (const to of [stalls[i - 1]?.[j], row[j - 1], row[j + 1], stalls[i + 1]?.[j]]) {
        if (to) connect(stall, { to, room: refund });
      }
    })
  );

  const push = (place: Place, most: number): number => {
    if (place === sink) return most;
    for (; place.spent < place.pipes.length; place.spent++) {
      const pipe = place.pipes[place.spent];
      if (!pipe.room || pipe.to.level !== place.level + 1) continue;
      const sent = push(pipe.to, Math.min(most, pipe.room));
      pipe.room -= sent;
      pipe.back!.room += sent;
      if (sent) return sent;
    }
    return 0;
  };
  let takings = rents.flat().reduce((total, rent) => total + rent);
  while (levelFrom(source).has(sink)) {
    for (let sent; (sent = push(source, Infinity));) takings -= sent;
  }
  return takings;
}

function connect(from: Place, pipe: Pipe): void {
  pipe.back = { to: from, room: 0, back: pipe };
  from.pipes.push(pipe);
  pipe.to.pipes.push(pipe.back);
}

/** Numbers the places that flow can still reach by their distance, and returns them. */
function levelFrom(source: Place): Set<Place> {
  const reached = new Set([source]);
  for (const place of reached) {
    place.spent = 0;
    for (const { to, room } of place.pipes) {
      if (!room || reached.has(to)) continue;
      to.level = place.level + 1;
      reached.add(to);
    }
  }
  return reached;
}
