/** For C and C++: the address and undefined-behaviour sanitizers, and the library's assertions. */
import { join } from "node:path";
import type { Checking } from "../faults.ts";
import { sanitizerFindings } from "./sanitizer_findings.ts";

const FLAGS = [
  "-O0",
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-omit-frame-pointer",
  "-D_GLIBCXX_DEBUG",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
  `-I${join(import.meta.dirname!, "../cpp/checking")}`,
];

const TRACES = "stack_trace_format='    #%n %s:%l':allow_addr2line=1:print_summary=0:color=never";
/** Nobody frees memory in a contest, and a failed assertion is to show its stack. */
const ADDRESS = [
  "detect_leaks=0",
  "alloc_dealloc_mismatch=0",
  "new_delete_type_mismatch=0",
  "handle_abort=1",
  "handle_sigill=1",
  "print_legend=0",
  "malloc_context_size=0",
  TRACES,
].join(":");

export const checking: Checking = {
  toolchain({ build, env }, strictness) {
    const isStrict = strictness === "strict";
    return {
      build: build && [...build, ...FLAGS, ...isStrict ? ["-DLOCAL"] : []],
      env: {
        ...env,
        ASAN_OPTIONS: ADDRESS,
        UBSAN_OPTIONS: `print_stacktrace=1:halt_on_error=${Number(isStrict)}:${TRACES}`,
      },
    };
  },
  missing:
    /(cannot find|not found|cannot open).*(asan|ubsan|sanitizer)|libsanitizer\.spec|(unsupported|unrecognized).*-fsanitize/,
  reportStart:
    /^(\S+:\d+:\nIn function:|AddressSanitizer:DEADLY|={60}|.*:\d+:\d+: runtime error: )/m,
  findings: sanitizerFindings,
};
