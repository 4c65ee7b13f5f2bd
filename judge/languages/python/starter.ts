import type { Starter } from "../language.ts";

const PLAIN = `import sys


def main() -> None:
    first_line = sys.stdin.readline().split()
    # Read on, and print the answer.


main()`;

export const starter: Starter = { comment: "#", plain: PLAIN };
