import type { Kata } from "../../kata/kata.ts";
import type { Contract } from "../../signature/contract.ts";
import { largestSize } from "../../signature/draw_case.ts";
import { parseContract, type WrittenContract } from "../../signature/parse_contract.ts";

/** A version 2 signature, and the generator's sizes that follow from its bounds. */
export function readContract(
  written: WrittenContract,
  { isCustomary }: { isCustomary: boolean },
): { contract: Contract; sizes: Partial<Kata["sizes"]> } {
  const contract = parseContract(written);
  const usual = largestSize(contract, contract.bounds);
  if (isCustomary) return { contract, sizes: { customary: usual } };
  const hard = written.hard && largestSize(contract, contract.hardBounds);
  return { contract, sizes: { brute: Math.min(10, usual), secret: usual, hard } };
}
