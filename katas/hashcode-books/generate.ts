import { type GenerateArgs, lines, type Random } from "@judge";

interface Library {
  signUpDays: number;
  perDay: number;
  books: number[];
}

interface World {
  days: number;
  scores: number[];
  libraries: Library[];
}

/** `size` is the number of books. */
export function generate({ random, size, shape }: GenerateArgs): string {
  const shapes = new Map(
    Object.entries({ branches, collections, twins, bestsellers, specialists }),
  );
  const { days, scores, libraries } = (shapes.get(shape) ?? mixed)(random, size);
  const rows = libraries.flatMap(({ signUpDays, perDay, books }) => [
    [books.length, signUpDays, perDay],
    books,
  ]);
  return lines([size, libraries.length, days], scores, rows);
}

/** Libraries of all sizes, of which a fair part can be signed up. */
function mixed(random: Random, size: number): World {
  const root = Math.ceil(Math.sqrt(size));
  return {
    days: random.int(root + 1, 2 * root + 3),
    scores: random.ints(size, 0, Math.min(1000, 2 * size)),
    libraries: times(random.int(root, 3 * root), () => ({
      signUpDays: random.int(1, 8),
      perDay: random.int(1, 3),
      books: anyBooks(random, { count: random.int(1, 4 * root), size }),
    })),
  };
}

/** No book is in two libraries, and all are worth the same, so only the order matters. */
function branches(random: Random, size: number): World {
  const count = Math.ceil(size / 300);
  return {
    days: 75,
    scores: Array(size).fill(50),
    libraries: times(count, (library) => ({
      signUpDays: random.int(2, 14),
      perDay: random.int(1, 4),
      books: [...Array(size).keys()].filter((book) => book % count === library),
    })),
  };
}

/** Small libraries that ship everything in a day, but take long to sign up. */
function collections(random: Random, size: number): World {
  return {
    days: 300 + 2 * size,
    scores: random.ints(size, 1, 900),
    libraries: times(Math.ceil(size / 6), () => {
      const books = anyBooks(random, { count: random.int(8, 40), size });
      return { signUpDays: 3 * books.length + random.int(0, 150), perDay: 40, books };
    }),
  };
}

/** Pairs of libraries, and time for one of each. A hidden choice of them holds every book. */
function twins(random: Random, size: number): World {
  const pairs = Math.ceil(size / 5.3);
  const shelves = times(2 * pairs, (library) => [library >> 1]);
  const hidden = random.ints(pairs, 0, 1);
  for (let book = pairs; book < size;) {
    const holders = random.distinctInts(Math.min(3, pairs), 0, pairs - 1)
      .map((pair) => 2 * pair + random.int(0, 1));
    const inHidden = holders.filter((library) => hidden[library >> 1] === library % 2).length;
    // Thinning these out keeps the hidden libraries from being the larger ones.
    if (inHidden === 0 || !random.chance([1, 0.6, 0.4][inHidden - 1])) continue;
    for (const library of holders) shelves[library].push(book);
    book++;
  }
  return {
    days: 3 * pairs + 1,
    scores: Array(size).fill(70),
    libraries: random.shuffle(shelves).map((books) => ({ signUpDays: 3, perDay: 20, books })),
  };
}

/** The best books are in nearly every library, which makes them all look better than they are. */
function bestsellers(random: Random, size: number): World {
  const famous = Math.ceil(size / 40);
  return {
    days: 120,
    scores: times(size, (book) => book < famous ? random.int(600, 1000) : random.int(1, 300)),
    libraries: times(Math.ceil(size / 30), () => ({
      signUpDays: random.int(1, 6),
      perDay: random.int(1, 3),
      books: [
        ...new Set([
          ...anyBooks(random, { count: random.int(1, 120), size: famous }),
          ...anyBooks(random, { count: random.int(10, 220), size }),
        ]),
      ],
    })),
  };
}

/** Each library keeps to one subject, so two on the same subject are nearly one too many. */
function specialists(random: Random, size: number): World {
  const width = Math.ceil(size / 25);
  const esteem = random.ints(25, 200, 1000);
  return {
    days: 365,
    scores: times(size, (book) => random.int(1, esteem[Math.floor(book / width)])),
    libraries: times(Math.ceil(size / 50), () => {
      const first = random.int(0, size - width);
      const books = anyBooks(random, { count: random.int(60, 300), size: width });
      return {
        signUpDays: random.int(6, 30),
        perDay: random.int(1, 5),
        books: books.map((book) => first + book),
      };
    }),
  };
}

function anyBooks(random: Random, { count, size }: { count: number; size: number }): number[] {
  return random.distinctInts(Math.min(count, size), 0, size - 1);
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
