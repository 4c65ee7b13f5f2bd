"""Calls an attempt's function. docs/hosts.md describes what it reads and writes."""

import gc
import os
import sys

import judge_nodes
from judge_wire import NOTHING, Replies, read_input


def node_kind(value_type):
    while value_type and value_type["kind"] == "list":
        value_type = value_type["of"]
    kind = value_type and value_type["kind"]
    return "tree" if kind == "node" else kind if kind in judge_nodes.LINKS else None


def node_kinds(contract):
    types = [method.get("returns") for method in contract["methods"]]
    types += [each["type"] for owner in [contract, *contract["methods"]] for each in owner["parameters"]]
    return set(map(node_kind, types)) - {None}


def call(load_attempt, callee):
    contract, definitions = callee["contract"], callee["definitions"]
    record_path = os.environ.get("JUDGE_RESULT")

    def write(data):
        with open(record_path or os.devnull, "ab") as record:
            record.write(data)

    kinds = node_kinds(contract)
    # A bare `solution` may look into its nodes for `value`, and have node classes for its own use.
    is_solution = definitions[0]["name"] == "solution" and not definitions[0].get("owner")
    judge_nodes.provide(kinds, "value" if is_solution else "val")
    data = sys.stdin.buffer.read()
    # What was printed just before a hang or a crash is what the user needs to see.
    sys.stdout.reconfigure(line_buffering=True)
    write(b"\1")
    attempt = load_attempt()
    makers = {
        kind: judge_nodes.own_maker(getattr(attempt, name))
        for kind, name in judge_nodes.CLASS_NAMES.items()
        if kind in kinds and name in callee["classes"] and not is_solution
    }
    nodes, steps = without_collector(read_input, data, makers)
    replies = Replies(nodes if contract.get("copy") else ())
    del data
    write(b"\2")
    last = run_steps(steps, attempt, callee, replies)
    write(replies.to_bytes())
    # Under an editor's debugger, the result is for a person.
    if not record_path:
        print(last)


def without_collector(work, *arguments):
    """The collector would walk a large input many times, as it is made and afterwards."""
    was_enabled = gc.isenabled()
    gc.disable()
    result = work(*arguments)
    getattr(gc, "freeze", int)()
    if was_enabled:
        gc.enable()
    return result


def run_steps(steps, attempt, callee, replies):
    contract, class_name = callee["contract"], callee.get("className")
    changes = contract.get("changes")
    targets = []
    for method, definition in zip(contract["methods"], callee["definitions"]):
        owner = definition.get("owner")
        holder = attempt if not owner else getattr(attempt, owner) if definition.get("isStatic") else None
        reply_type = method.get("returns") if changes is None else method["parameters"][changes]["type"]
        targets.append((holder, definition["name"], reply_type, node_kind(reply_type)))
    instance = last = None
    for operation, arguments in zip(steps[::2], steps[1::2]):
        if arguments is None:
            arguments = [last]
        if operation < 0:
            instance = class_name and getattr(attempt, class_name)(*arguments)
            continue
        holder, name, reply_type, kind = targets[operation]
        last = getattr(instance if holder is None else holder, name)(*arguments)
        if changes is not None:
            last = arguments[changes]
        if reply_type:
            replies.add(last, kind)
        else:
            replies.encoded.append(NOTHING)
    return last
