"""Starts a Python attempt: judge_main.py check|run|serve FILE CALLEE [ARGUMENT...]

CALLEE is JSON for a function, and empty for a program. `serve` is the fork server that
judge/process/linux/launcher.ts describes. It forks before any of the attempt's code has run, so each
case begins as a fresh process would.
"""

import gc
import os
import sys

# On a small stack, a call is taken to need a kilobyte.
RECURSION_LIMIT = int(os.environ.get("JUDGE_STACK_KB", 1_100_000))

# Importing one of these early changes nothing that a case could rely on: a fork seeds `random` anew.
STATELESS = "array bisect collections copy functools heapq itertools math operator random re string typing".split()
MAY_LEAVE_WORK = set("open __del__ __import__ eval exec getattr modules detach __class__ type".split())


def compile_file(path):
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def is_beside(name, path):
    """Whether importing `name` may find something of the user's."""
    stem = os.path.join(os.path.dirname(path), name.split(".")[0])
    return os.path.exists(stem + ".py") or os.path.exists(stem + ".pyc") or os.path.isdir(stem)


def check(path, seen):
    """Compiles the file, and the modules beside the attempt that it imports."""
    code = compile_file(path)
    seen.add(path)
    if not any(is_beside(name, path) for name in code.co_names):
        return
    import ast

    with open(path, "rb") as file:
        statements = ast.parse(file.read()).body
    for node in statements:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in [getattr(node, "module", None) or alias.name for alias in node.names]:
                module = os.path.join(os.path.dirname(path), *name.split(".")) + ".py"
                if module not in seen and os.path.isfile(module):
                    check(module, seen)


def import_ahead(code, path):
    """Imports, once for all cases, the standard modules that the attempt names at its top level."""
    wanted = [name for name in code.co_names if name in STATELESS]
    if wanted and not any(is_beside(name, path) for name in code.co_names):
        for name in wanted:
            __import__(name)


def serve(slot):
    """Returns a case's further arguments in its own process, and never returns in the server."""
    # The collector would touch, and so copy, every page that a case shares with the server.
    getattr(gc, "freeze", int)()
    while os.read(0, 1):
        middle = os.fork()
        if middle == 0:
            child = os.fork()
            if child == 0:
                return enter_case(slot)
            os.write(1, b"%d" % child)
            os._exit(0)
        os.waitpid(middle, 0)
        os.write(1, b"\n")
    # The judge is gone.
    os._exit(0)


def enter_case(slot):
    gate = os.open(slot + "/gate", os.O_RDONLY)
    arguments = os.read(gate, 4096).decode().split()
    os.close(gate)
    os.chdir(slot + "/work")
    writing = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        opened = os.open(slot + "/" + name, writing if number else os.O_RDONLY, 0o600)
        os.dup2(opened, number)
        os.close(opened)
        # The server's streams remember that they were pipes, and so would refuse to seek.
        was = getattr(sys, name)
        stream = open(number, was.mode, 1 if was.line_buffering else -1, was.encoding, was.errors, "\n", False)
        stream.buffer.raw.name = was.name
        setattr(sys, name, stream)
        setattr(sys, "__%s__" % name, stream)
    return arguments


def load(code, name, names=()):
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = code.co_filename
    module.__dict__.update(names)
    exec(code, module.__dict__)
    return module


def show_error(kind, error, trace):
    """Prints a traceback without the judge's own frames."""
    import traceback

    here = os.path.dirname(__file__)
    while trace and os.path.dirname(trace.tb_frame.f_code.co_filename) == here:
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace, limit=-12)


def names_in(code):
    inner = [names_in(each) for each in code.co_consts if isinstance(each, type(code))]
    return set(code.co_names).union(*inner)


def is_finished(names):
    """Whether a program that uses these names can have left nothing for the interpreter's exit to do."""
    return not names & MAY_LEAVE_WORK and names.intersection(sys.modules) <= {"sys", *STATELESS}


def with_deep_stack(work):
    """Before 3.11 each call takes C stack. Where the system caps that, a thread can have more."""
    if sys.version_info >= (3, 11) or "JUDGE_STACK_KB" in os.environ:
        return work()
    import resource

    if not 0 <= resource.getrlimit(resource.RLIMIT_STACK)[0] < 2**28:
        return work()
    import threading

    raised = []

    def run():
        try:
            work()
        except BaseException as error:
            raised.append(error)

    threading.stack_size(2**28)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if raised:
        raise raised[0]


def exit_quickly():
    """Taking the interpreter apart costs more than a small case."""
    if "threading" in sys.modules and sys.modules["threading"].active_count() > 1:
        return
    try:
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            if not stream.closed:
                stream.flush()
    except (AttributeError, OSError, ValueError):
        return
    os._exit(0)


def main():
    _, role, path, callee, *arguments = sys.argv
    sys.excepthook = show_error
    if role == "check":
        return check(path, set())
    if callee:
        import judge_call
        from judge_imports import customary_names

        # This JSON is a Python literal too, and importing `json` takes as long as starting Python.
        callee = eval(callee, {"true": True, "false": False, "null": None})
    try:
        code = compile_file(path)
    except (OSError, SyntaxError, ValueError):
        # The file was saved again since it was checked. Each case will say what is wrong with it.
        code = None
    names = customary_names(code) if callee and code else ()
    if role == "serve":
        if code:
            import_ahead(code, path)
        arguments += serve(os.environ["JUDGE_SLOT"])
    code = code or compile_file(path)
    sys.argv = [path, *arguments]
    sys.path[0] = os.path.dirname(path)
    sys.setrecursionlimit(RECURSION_LIMIT)
    if callee:
        with_deep_stack(lambda: judge_call.call(lambda: load(code, "attempt", names), callee))
        exit_quickly()
    else:
        # Replacing __main__ must not free the globals of the code that is running.
        sys.modules["judge_main"] = sys.modules["__main__"]
        with_deep_stack(lambda: load(code, "__main__"))
        if is_finished(names_in(code)):
            exit_quickly()


if __name__ == "__main__":
    main()
