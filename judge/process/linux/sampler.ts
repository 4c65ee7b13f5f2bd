import type { Sampler } from "../launcher.ts";
import { CpuLedger } from "./cpu_ledger.ts";
import { sampleFamily, sampleProcess } from "./proc.ts";

/** Samples a program, or in a thorough look all that descends from `roots`. */
export function familySampler(program: number, roots: () => number[] = () => [program]): Sampler {
  let ledger: CpuLedger | undefined;
  return (thorough) => {
    const sample = thorough ? sampleFamily(roots()) : sampleProcess(program);
    ledger ??= new CpuLedger(program);
    return { ...sample, cpuMs: Math.max(sample.cpuMs!, ledger.update()) };
  };
}
