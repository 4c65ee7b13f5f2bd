"""Reads and writes the values that docs/hosts.md describes."""

from _struct import Struct, error as OutOfRange, pack, unpack_from

import judge_nodes

COUNTED, INTEGER = Struct("<ci"), Struct("<cq")


def read_input(data, makers):
    """Returns the nodes and the steps."""
    at, nodes = 0, []
    counted, integer = COUNTED.unpack_from, INTEGER.unpack_from

    def read():
        nonlocal at
        tag = chr(data[at])
        if tag in "id":
            at += 9
            return integer(data, at - 9)[1] if tag == "i" else unpack_from("<d", data, at - 8)[0]
        if tag in "tf":
            at += 1
            return tag == "t"
        count = counted(data, at)[1]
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

    nodes = judge_nodes.build(read(), makers)
    return nodes, read()


def spelled(tag, value):
    text = str(value).encode(errors="replace")
    return COUNTED.pack(tag, len(text)) + text


NOTHING = spelled(b"n", None)


def encode(value, number_of=None, around=()):
    """Objects that have a value are nodes, if there is a `number_of` to number them."""
    if value is None:
        return NOTHING
    if isinstance(value, bool):
        return b"t" if value else b"f"
    if type(value) is int and -(2**53) < value < 2**53:
        return INTEGER.pack(b"i", value)
    if isinstance(value, (int, float, str)):
        return spelled(b"s" if isinstance(value, str) else b"r", value)
    if number_of and judge_nodes.is_node(value):
        return COUNTED.pack(b"@", number_of(value))
    if isinstance(value, dict) or not hasattr(value, "__iter__"):
        return spelled(b"o", value)
    if id(value) in around:
        return spelled(b"o", "a list that contains itself")
    items = list(value)
    if set(map(type, items)) == {int}:
        try:
            return pack("<ci%di" % len(items), b"I", len(items), *items)
        except OutOfRange:
            pass
    around += (id(value),)
    return encode_list([encode(item, number_of, around) for item in items])


def encode_list(encoded):
    return COUNTED.pack(b"[", len(encoded)) + b"".join(encoded)


class Replies:
    """Writes each reply down at once, since a later call may change it."""

    def __init__(self, given):
        self.given = set(map(id, given))
        self.encoded, self.values, self.targets, self.reused = [], [], [], 0

    def add(self, reply, kind):
        if not kind:
            return self.encoded.append(encode(reply))
        first = len(self.values)
        nodes = kind == "linked" and judge_nodes.is_node(reply) and judge_nodes.chain_from(reply)
        if nodes:
            self.encoded.append(COUNTED.pack(b"@", first))
            self.targets += [*range(first + 1, first + len(nodes)), -1]
        else:
            nodes = self.add_any_nodes(reply, kind)
        self.values += judge_nodes.values_of(nodes)
        if self.given:
            self.reused += len(self.given.intersection(map(id, nodes)))

    def add_any_nodes(self, reply, kind):
        nodes, numbers, first, targets = [], {id(None): -1}, len(self.values), self.targets

        def number_of(node):
            number = numbers.get(id(node))
            if number is None:
                number = numbers[id(node)] = first + len(nodes)
                nodes.append(node)
            return number

        self.encoded.append(encode(reply, number_of))
        # The list of nodes grows as it is walked.
        if kind == "graph":
            for node in nodes:
                neighbors = list(map(number_of, getattr(node, "neighbors", None) or ()))
                targets += [len(neighbors), *neighbors]
        else:
            links = judge_nodes.LINKS[kind]
            targets += [number_of(getattr(node, link, None)) for node in nodes for link in links]
        return nodes

    def to_bytes(self):
        return encode([self.values, self.targets, self.reused]) + encode_list(self.encoded)
