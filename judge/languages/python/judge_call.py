"""Calls an attempt's function. docs/hosts.md describes what it reads and writes."""

import builtins
import os
import sys
from _struct import error as OutOfRange, pack, unpack_from


class ListNode:
    def __init__(self, value=0, next=None):
        self.value, self.next = value, next


class TreeNode:
    def __init__(self, value=0, left=None, right=None):
        self.value, self.left, self.right = value, left, right


def read_arguments(data):
    at, nodes = 0, []

    def read():
        nonlocal at
        tag = chr(data[at])
        if tag in "tf":
            at += 1
            return tag == "t"
        if tag in "id":
            at += 9
            return unpack_from("<q" if tag == "i" else "<d", data, at - 8)[0]
        (count,) = unpack_from("<i", data, at + 1)
        at += 5
        if tag == "I":
            at += 4 * count
            return list(unpack_from("<%di" % count, data, at - 4 * count))
        if tag == "[":
            return [read() for _ in range(count)]
        if tag == "@":
            return nodes[count]
        at += count
        text = data[at - count : at].decode()
        return text if tag == "s" else list(text) if tag == "C" else int(text) if tag == "r" else None

    for class_name, values, links in read():
        group = list(map(getattr(builtins, class_name), values))
        nodes += group
        for field, targets in links:
            for node, target in zip(group, targets):
                if target >= 0:
                    setattr(node, field, nodes[target])
    return read()


def encode_result(result, links):
    nodes, numbers = [], {}

    def number_of(node):
        if node is None:
            return -1
        if id(node) not in numbers:
            numbers[id(node)] = len(nodes)
            nodes.append(node)
        return numbers[id(node)]

    def spelled(tag, value):
        text = str(value).encode()
        return pack("<ci", tag, len(text)) + text

    def encode(value):
        if isinstance(value, bool):
            return b"t" if value else b"f"
        if isinstance(value, (int, float, str)):
            return spelled(b"s" if isinstance(value, str) else b"r", value)
        if links and hasattr(value, "value"):
            return pack("<ci", b"@", number_of(value))
        if isinstance(value, dict) or not hasattr(value, "__iter__"):
            return spelled(b"n" if value is None else b"o", value)
        items = list(value)
        if set(map(type, items)) == {int}:
            try:
                return pack("<ci%di" % len(items), b"I", len(items), *items)
            except OutOfRange:
                pass
        return pack("<ci", b"[", len(items)) + b"".join(map(encode, items))

    body = encode(result)
    # The list of nodes grows as it is walked.
    targets = [number_of(getattr(node, field)) for node in nodes for field in links]
    return encode([[node.value for node in nodes], targets]) + body


def call(load_attempt, links):
    """`links` names the fields by which a result's nodes lead on."""
    record_path = os.environ.get("JUDGE_RESULT")

    def write(data):
        with open(record_path or os.devnull, "ab") as record:
            record.write(data)

    builtins.ListNode, builtins.TreeNode = ListNode, TreeNode
    arguments = read_arguments(sys.stdin.buffer.read())
    # What was printed just before a hang or a crash is what the user needs to see.
    sys.stdout.reconfigure(line_buffering=True)
    write(b"\1")
    solution = load_attempt().solution
    write(b"\2")
    result = solution(*arguments)
    write(encode_result(result, links))
    # Under an editor's debugger, the result is for a person.
    if not record_path:
        print(result)
