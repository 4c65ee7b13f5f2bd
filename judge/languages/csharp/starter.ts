import type { Starter } from "../language.ts";

export const starter: Starter = {
  comment: "//",
  plain: `using System;

public class Program {
    public static void Main() {
        string line = Console.ReadLine();
        // Read on, and print the answer with Console.WriteLine.
    }
}`,
};
