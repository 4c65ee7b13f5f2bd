"""Runs a Python attempt and records its steps: judge_trace.py RECORDING FILE CALLEE [ARGUMENT...]

judge/languages/trace_record.ts describes RECORDING, which is JSON, and what is written.
"""

import ast
import dis
import json
import os
import re
import sys
import threading
from functools import lru_cache

import judge_call
import judge_main
from judge_snapshot import Snapshots, is_data

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
COMPREHENSION_NAMES = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
IS_FUNCTION, HAS_REST, HAS_KEYWORDS = 1, 4, 8
NO_VALUE = object()


def first_line(node):
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])


def last_line(node):
    return max(getattr(each, "lineno", 0) for each in ast.walk(node))


def is_assigned(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def bound_in(nodes):
    """The names that these nodes assign in their own scope."""
    names, outer, waiting = set(), set(), list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif is_assigned(node):
            names.add(node.id)
        elif isinstance(node, (ast.Nonlocal, ast.Global)):
            outer.update(node.names)
        elif not isinstance(node, FUNCTIONS + COMPREHENSIONS):
            waiting += ast.iter_child_nodes(node)
    return sorted(names - outer)


def scopes_in(parent, start=0):
    """A loop counts as the scope of its variable, since the next loop puts that to another use."""
    for node in ast.iter_child_nodes(parent):
        inner_start, binders = start, None
        if isinstance(node, FUNCTIONS):
            inner_start, binders = first_line(node), ast.iter_child_nodes(node)
        elif isinstance(node, COMPREHENSIONS):
            binders = [each.target for each in node.generators]
        elif isinstance(node, ast.For):
            binders = [node.target]
        if binders:
            yield {"from": first_line(node), "to": last_line(node), "start": inner_start, "names": bound_in(binders)}
        yield from scopes_in(node, inner_start)


def ending_of(frame):
    """Python reports a return also where a frame yields, or is left by an exception."""
    operation = dis.opname[frame.f_code.co_code[frame.f_lasti]]
    return "return" if operation.startswith("RETURN_") else "yield" if re.match("YIELD_|RESUME", operation) else "throw"


@lru_cache(None)
def idle_jumps(code):
    """Where `code` jumps on the spot, as `while True: pass` may. Python reports no line for those laps."""
    return {each.offset for each in dis.get_instructions(code) if "JUMP" in each.opname and each.argval == each.offset}


class Recorder:
    def __init__(self, recording, path, is_call):
        self.recording, self.path, self.is_on = recording, path, not is_call
        self.file = open(recording["file"], "ab", 0)
        self.snapshots = Snapshots(recording, {"attempt", "__main__", "judge_nodes"})
        self.lock = threading.Lock()
        self.frames, self.last, self.thrown = [], None, None
        self.calls = self.steps = self.bytes = 0
        with open(path, "rb") as file:
            source = file.read()
        tree = ast.parse(source)
        # Flushing would put what is printed in another order than such a program has it.
        self.flushes = not re.search(rb"stdout\.buffer|os\.write", source)
        self.silent_lines = {
            line
            for node in tree.body
            if isinstance(node, DEFINITIONS)
            for line in range(first_line(node), last_line(node) + 1)
        }
        # What an import brought, such as `pi`, is no variable of the attempt's.
        self.assigned = {node.id for node in ast.walk(tree) if is_assigned(node)}
        self.write(list(scopes_in(tree)))

    def on_call(self, frame, event, argument):
        code = frame.f_code
        # A call's own top level, and the making of its arguments, are no part of the case.
        self.is_on = self.is_on or code is judge_call.run_steps.__code__
        if not self.is_on or code.co_filename != self.path:
            return None
        # A generator that goes on has its follower already.
        if frame.f_trace:
            return frame.f_trace
        if idle_jumps(code):
            frame.f_trace_opcodes = True
        if code.co_name == "<module>":
            return Follower(self, 0)
        if not code.co_flags & IS_FUNCTION:
            return None
        self.calls += 1
        follower = frame.f_trace = Follower(self, self.calls)
        if code.co_name not in COMPREHENSION_NAMES:
            self.record("call", frame)
        return follower

    def record(self, event, frame, value=NO_VALUE):
        with self.lock:
            self.snapshots.begin()
            step = {"event": event}
            if value is not NO_VALUE:
                step["value"] = self.snapshots.value(value)
            frames = self.stack_from(frame)
            step["depth"] = len(frames)
            step["frames"] = {at: each for at, each in enumerate(frames) if [each] != self.frames[at : at + 1]}
            step["objects"] = self.snapshots.changed_objects()
            # A lambda's one line, or a comprehension's lap that changed nothing, would only repeat a step.
            is_brief = frame.f_code.co_name in COMPREHENSION_NAMES or self.last == "call"
            if event == "line" and is_brief and not step["frames"] and not step["objects"]:
                return
            step["written"] = self.written()
            self.frames, self.last = frames, event
            self.write(step)
            self.steps += 1
            for bound, used in [("steps", self.steps), ("bytes", self.bytes), ("depth", len(frames))]:
                if used >= self.recording[bound]:
                    self.write(bound)
                    os._exit(0)

    def stack_from(self, frame):
        top = {"id": 0, "name": "", "start": 0, "line": 0, "parameters": 0}
        frames, inner, line, variables = [], {}, None, frame.f_globals
        while frame:
            code, caller = frame.f_code, frame.f_back
            if type(frame.f_trace) is Follower:
                inner, line = {**frame.f_locals, **inner}, line or frame.f_lineno
                if code.co_name == "<module>":
                    top["line"], variables = line, inner
                    break
                # A comprehension is part of the function that it is written in.
                is_part = code.co_name in COMPREHENSION_NAMES and caller and code in caller.f_code.co_consts
                if not (is_part and type(caller.f_trace) is Follower):
                    frames.append(self.frame_of(frame, line, inner))
                    inner, line = {}, None
            frame = caller
        top["variables"] = self.shown(each for each in list(variables.items()) if each[0] in self.assigned)
        return [top, *reversed(frames)]

    def frame_of(self, frame, line, variables):
        code = frame.f_code
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & HAS_REST) + bool(code.co_flags & HAS_KEYWORDS)
        is_constructor = code.co_name == "__init__" and "self" in variables
        name = type(variables["self"]).__name__ if is_constructor else code.co_name
        parameters = self.shown((each, variables.pop(each)) for each in code.co_varnames[:count] if each in variables)
        return {
            "id": frame.f_trace.id,
            "name": name,
            "start": code.co_firstlineno,
            "line": line,
            "parameters": len(parameters),
            "variables": parameters + self.shown(variables.items()),
        }

    def shown(self, variables):
        return [
            [name, self.snapshots.value(value)]
            for name, value in variables
            if name.isidentifier() and not name.startswith("__") and is_data(value)
        ]

    def written(self):
        sizes = []
        for number, stream in [(1, sys.__stdout__), (2, sys.__stderr__)]:
            try:
                if self.flushes and not stream.closed:
                    stream.flush()
                sizes.append(os.fstat(number).st_size)
            except (OSError, ValueError):
                sizes.append(0)
        return sizes

    def write(self, value):
        self.bytes += self.file.write(json.dumps(value, separators=(",", ":")).encode() + b"\n")


class Follower:
    """Gets the events of one frame."""

    def __init__(self, recorder, id):
        self.recorder, self.id, self.error = recorder, id, None

    def __call__(self, frame, event, argument):
        recorder = self.recorder
        if event == "line" or event == "opcode" and frame.f_lasti in idle_jumps(frame.f_code):
            self.error = None
            if self.id or frame.f_lineno not in recorder.silent_lines:
                recorder.record("line", frame)
        elif event == "exception":
            self.error = argument[1]
            # Loops end by one of these. It is a step only if it leaves the frame.
            if not isinstance(self.error, StopIteration):
                self.throw(frame)
        elif event == "return":
            ending = ending_of(frame)
            if self.error is not None and ending != "return":
                self.throw(frame)
            elif ending != "throw" and frame.f_code.co_name not in COMPREHENSION_NAMES:
                recorder.record(ending, frame, argument if self.id else NO_VALUE)
        return self

    def throw(self, frame):
        recorder = self.recorder
        is_passing = recorder.last == "throw" and recorder.thrown == id(self.error)
        if not is_passing and not isinstance(self.error, (GeneratorExit, SystemExit)):
            recorder.thrown = id(self.error)
            recorder.record("throw", frame, self.error)


def main():
    _, recording, path, callee, *arguments = sys.argv
    recorder = Recorder(json.loads(recording), path, bool(callee))
    sys.argv = [judge_main.__file__, "run", path, callee, *arguments]
    # A program takes the place of __main__, which must not free this module's names.
    sys.modules["judge_trace"] = sys.modules["__main__"]
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)
    judge_main.main()


if __name__ == "__main__":
    main()
