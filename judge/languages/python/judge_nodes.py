"""The node classes that an attempt finds defined. On all of them, `val` and `value` are one."""

import builtins

LINKS = {"linked": ["next"], "tree": ["left", "right"], "random": ["next", "random"], "graph": ["neighbors"]}
CLASS_NAMES = {"linked": "ListNode", "tree": "TreeNode", "random": "Node", "graph": "Node"}

value_field = "val"


class ListNode:
    def __init__(self, val=0, next=None, value=None):
        if value_field == "val":
            self.val = val if value is None else value
        else:
            self.value = val if value is None else value
        self.next = next


class TreeNode:
    def __init__(self, val=0, left=None, right=None, value=None):
        if value_field == "val":
            self.val = val if value is None else value
        else:
            self.value = val if value is None else value
        self.left, self.right = left, right


class GraphNode:
    def __init__(self, val=0, neighbors=None, value=None):
        setattr(self, value_field, val if value is None else value)
        self.neighbors = [] if neighbors is None else neighbors


class RandomNode:
    def __init__(self, x=0, next=None, random=None, val=None, value=None):
        setattr(self, value_field, val if val is not None else x if value is None else value)
        self.next, self.random = next, random


CLASSES = {"linked": ListNode, "tree": TreeNode, "random": RandomNode, "graph": GraphNode}


def provide(kinds, field):
    """Nodes hold their value under `field`. The other name is a property, which is slower."""
    global value_field
    value_field = field
    alias = property(lambda node: getattr(node, field), lambda node, value: setattr(node, field, value))
    for kind in {"linked", "tree", *kinds}:
        setattr(CLASSES[kind], "value" if field == "val" else "val", alias)
        CLASSES[kind].__name__ = CLASSES[kind].__qualname__ = CLASS_NAMES[kind]
        globals()[CLASS_NAMES[kind]] = CLASSES[kind]
        setattr(builtins, CLASS_NAMES[kind], CLASSES[kind])


def own_maker(own_class):
    """Makes nodes of the attempt's own class, whatever its constructor takes."""

    def make(value):
        try:
            node = own_class(value)
        except TypeError:
            node = own_class.__new__(own_class)
        setattr(node, "value" if hasattr(node, "value") else "val", value)
        return node

    return make


def build(groups, makers):
    """The nodes of the input's table. Each field is spelled out, since `setattr` takes twice as long."""
    nodes = [None]
    for kind, values, *fields in groups:
        group = list(map(makers.get(kind, CLASSES[kind]), values))
        # None stays last, where -1 finds it.
        nodes[-1:-1] = group
        if kind == "linked":
            for node, following in zip(group, *fields):
                node.next = nodes[following]
        elif kind == "tree":
            for node, left, right in zip(group, *fields):
                node.left, node.right = nodes[left], nodes[right]
        elif kind == "random":
            for node, following, other in zip(group, *fields):
                node.next, node.random = nodes[following], nodes[other]
        else:
            for node, neighbors in zip(group, *fields):
                node.neighbors = [nodes[each] for each in neighbors]
    nodes.pop()
    return nodes


def is_node(value):
    return hasattr(value, "val") or hasattr(value, "value")


def chain_from(node):
    """A list's nodes, or None if it runs in a circle. Brent's method finds that without a set."""
    chain = []
    while True:
        mark = node
        for _ in range(len(chain) + 1):
            chain.append(node)
            node = getattr(node, "next", None)
            if node is None:
                return chain
            if node is mark:
                return None


def values_of(nodes):
    try:
        return list(map(getattr, nodes, [value_field] * len(nodes)))
    except AttributeError:
        return [getattr(node, "val", getattr(node, "value", None)) for node in nodes]
