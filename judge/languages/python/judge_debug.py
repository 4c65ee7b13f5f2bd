"""Runs a Python attempt under a debugger.

judge_debug.py pdb FILE CALLEE [ARGUMENT...]
    The case is on standard input, so pdb reads the user's commands from descriptor 3.
judge_debug.py editor FILE
    An editor's debugger has started this process, which asks the judge what to run.
"""

import json
import os
import subprocess
import sys

import judge_main

ROOT = os.path.abspath(os.path.join(__file__, "../../../.."))


def run(path, callee, arguments=()):
    sys.argv = [judge_main.__file__, "run", path, callee, *arguments]
    judge_main.main()


def run_with_pdb(path, callee, *arguments):
    import bdb
    import pdb

    console = os.fdopen(3)

    class ConsolePdb(pdb.Pdb):
        def __init__(self, *args, **options):
            # Standard output may be the answer, so the dialogue goes to standard error.
            super().__init__(*args, **{**options, "stdin": console, "stdout": sys.stderr})
            self.use_rawinput = False

    pdb.Pdb = ConsolePdb
    try:
        run(path, callee, arguments)
    except bdb.BdbQuit:
        sys.exit(1)
    except Exception:
        if not console.isatty():
            raise
        judge_main.show_error(*sys.exc_info())
        print("Stopped where it crashed. p NAME shows a value, and q leaves.", file=sys.stderr)
        pdb.post_mortem()
        sys.exit(1)


def run_in_editor(path):
    kata = os.path.splitext(os.path.basename(path))[0]
    judge = ["run", "-A", "--config", f"{ROOT}/deno.json", f"{ROOT}/judge/main.ts"]
    try:
        asked = subprocess.run(["deno", *judge, "debug", kata, path, "--prepare"], stdout=subprocess.PIPE)
    except FileNotFoundError:
        sys.exit("deno is not on this editor's PATH. Start the editor from a terminal that has it.")
    if asked.returncode != 0:
        sys.exit(asked.returncode)
    prepared = json.loads(asked.stdout)
    with open(prepared["hostInput"], "rb") as case:
        os.dup2(case.fileno(), 0)
    # The debugger may have put its own console in the place of sys.stdin.
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    run(path, json.dumps(prepared["callee"]) if prepared["callee"] else "")


if __name__ == "__main__":
    {"pdb": run_with_pdb, "editor": run_in_editor}[sys.argv[1]](*sys.argv[2:])
