"""Calls a bare function as the kata's signature says. It mirrors judge/signature/."""

import builtins
import json
import os
import re
import sys

# judge/process/slot.ts knows this exit status.
INPUT_MISMATCH = 86
MAX_EMPTY_ITEMS = 1_000_000
WORD = re.compile(r"[^\0- ]+")
TEXT = re.compile(r"[^\0- ]")


class ListNode:
    def __init__(self, value=0, next=None):
        self.value, self.next = value, next


class TreeNode:
    def __init__(self, value=0, left=None, right=None):
        self.value, self.left, self.right = value, left, right


def list_of(values):
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def tree_of(words):
    nodes = [None if word == "null" else TreeNode(int(word)) for word in words]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


CONVERT = {"int": int, "long": int, "float": float, "bool": "true".__eq__, "string": str}


class Reader:
    """Reads a line at a time, since splitting whole lines is what Python does quickly."""

    def __init__(self, text):
        self.lines = [line for line in text.split("\n") if TEXT.search(line)][::-1]
        self.line, self.words, self.at = "", [], 0
        self.fields, self.size = {}, len(text)

    def load(self, line):
        self.line, self.at = line, 0
        self.words = line.split() if line.isascii() else WORD.findall(line)

    def to_text(self):
        if self.at == len(self.words):
            if not self.lines:
                raise ValueError("the input ends too early")
            self.load(self.lines.pop())

    def take(self, count):
        taken = []
        while len(taken) < count:
            self.to_text()
            more = self.words[self.at : self.at + count - len(taken)]
            self.at += len(more)
            taken += more
        return taken

    def rest_of_line(self):
        self.to_text()
        rest = re.split(r"[\0- ]+", self.line.lstrip(" \t"), maxsplit=self.at)[-1] if self.at else self.line
        self.at = len(self.words)
        return rest.strip(" \t\r\f\v")

    def characters(self, count):
        taken = []
        while len(taken) < count:
            self.to_text()
            word, room = self.words[self.at], count - len(taken)
            taken += word[:room]
            if len(word) > room:
                self.load(self.rest_of_line()[room:])
            else:
                self.at += 1
        return taken

    def count(self, length, measure):
        """How many items `length` stands for, where `measure` counts those in some words."""
        kind = length["kind"]
        if kind == "fixed":
            return length["count"]
        if kind == "field":
            count = self.fields[length["name"]] + length["offset"]
            if count > self.size + MAX_EMPTY_ITEMS:
                raise ValueError("the input ends too early")
            return count
        if kind == "line":
            self.to_text()
        later = WORD.findall(" ".join(self.lines)) if kind == "rest" else []
        return measure(self.words[self.at :] + later)

    def read(self, type_):
        kind = type_["kind"]
        if kind in CONVERT:
            return CONVERT[kind](self.take(1)[0])
        if kind == "char":
            return self.characters(1)[0]
        if kind == "line":
            return self.rest_of_line()
        length, item = type_["length"], type_.get("of", {"kind": "string"})
        if item["kind"] == "char":
            return self.characters(self.count(length, lambda words: sum(map(len, words))))
        if item["kind"] in CONVERT:
            words = self.take(self.count(length, len))
            if kind == "list":
                return list(map(CONVERT[item["kind"]], words))
            return tree_of(words) if kind == "tree" else list_of(list(map(int, words)))
        if length["kind"] != "rest":
            return [self.read(item) for _ in range(self.count(length, None))]
        items = []
        while self.lines or self.at < len(self.words):
            before = len(self.lines), len(self.line), self.at
            items.append(self.read(item))
            if before == (len(self.lines), len(self.line), self.at):
                raise ValueError("there is input left, but each item is empty")
        return items


def node_values(first, kind):
    queue, seen = [first], set()
    for node in queue:
        if node is None:
            continue
        if id(node) in seen:
            circle = "the linked list runs in a circle"
            raise ValueError(circle if kind == "linked" else "the tree reaches one node by two ways")
        seen.add(id(node))
        queue += [node.next] if kind == "linked" else [node.left, node.right]
    while queue and queue[-1] is None:
        queue.pop()
    return ["null" if node is None else str(node.value) for node in queue]


def show(value, type_):
    """A result's shape and its text."""
    kind = type_["kind"]
    if kind in ("linked", "tree") and (value is None or hasattr(value, "value")):
        return "list", " ".join(node_values(value, kind))
    if isinstance(value, bool):
        return "text", "true" if value else "false"
    if isinstance(value, float) and kind in ("int", "long") and value.is_integer():
        return "text", str(int(value))
    if isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
        return "text", str(value)
    item = type_.get("of", {"kind": "string"})
    separator = "" if item["kind"] == "char" else "\n" if item["kind"] == "line" or "length" in item else " "
    texts = []
    for each in value:
        shape, text = ("text", str(each)) if type(each) is int else show(each, item)
        texts.append(text)
        if shape != "text":
            separator = "\n"
    return "rows" if separator == "\n" else "list", separator.join(texts)


def read_arguments(signature):
    reader = Reader(sys.stdin.buffer.read().decode("utf-8", "replace"))
    for field in signature["fields"]:
        try:
            reader.fields[field["name"]] = reader.read(field["type"])
        except ValueError as error:
            print('at "%s", %s' % (field["name"], error), file=sys.stderr)
            sys.exit(INPUT_MISMATCH)
    return [reader.fields[parameter["name"]] for parameter in signature["parameters"]]


def call(load_attempt, signature):
    """Writes what judge/process/call_record.ts reads."""
    record_path = os.environ.get("JUDGE_RESULT")

    def write(line):
        with open(record_path or os.devnull, "ab") as record:
            record.write(line.encode() + b"\n")

    builtins.ListNode, builtins.TreeNode = ListNode, TreeNode
    arguments = read_arguments(signature)
    # What was printed just before a hang or a crash is what the user needs to see.
    sys.stdout.reconfigure(line_buffering=True)
    write("loading")
    solution = load_attempt().solution
    write("calling")
    shape, text = show(solution(*arguments), signature["returns"])
    write(shape + "\n" + text)
    # Under an editor's debugger, the result is for a person.
    if not record_path:
        print(text)
