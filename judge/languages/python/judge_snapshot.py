"""Writes values down for a trace. It reads them through the built-in types, so none of the attempt's code runs."""

import types
from array import array
from collections import OrderedDict, deque

HAS_NO_VALUE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, property)
PRINTS_ITSELF = set("NoneType bool float complex range bytes Fraction Decimal".split())
SEQUENCES = {list: "list", deque: "list", array: "list", bytearray: "list", tuple: "tuple", set: "set", frozenset: "set"}
LIBRARIES = set("builtins fractions decimal".split())
EXACT = 2**53


def is_data(value):
    """Whether a variable with this value is worth showing."""
    kind = type(value)
    if issubclass(kind, HAS_NO_VALUE):
        return False
    return kind.__module__ not in ("functools", "typing", "__future__") and kind not in (staticmethod, classmethod)


def is_plain(value):
    kind = type(value)
    return kind in (int, str, float, bool, type(None)) or kind is tuple and all(map(is_plain, value))


def fields_of(value):
    """An instance's own fields, then those that it has from its classes."""
    try:
        fields = dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        fields = {}
    for kind in type(value).__mro__[:-1]:
        for name, member in vars(kind).items():
            if type(member) is types.MemberDescriptorType:
                try:
                    fields.setdefault(name, member.__get__(value))
                except AttributeError:
                    pass
            elif not name.startswith("_") and not hasattr(type(member), "__get__"):
                fields.setdefault(name, member)
    return {name: field for name, field in fields.items() if is_data(field)}


def entries_of(value):
    entries = dict.items(value)
    # Only its own iterator knows the order after `move_to_end`, and that hashes the keys.
    if issubclass(type(value), OrderedDict) and all(map(is_plain, dict.keys(value))):
        return [(key, dict.__getitem__(value, key)) for key in OrderedDict.__iter__(value)]
    return entries


def error_text(error):
    kind = type(error)
    is_built_in = type(kind.__str__) is type(Exception.__str__) and is_plain(error.args)
    message = str(error) if is_built_in else ""
    return kind.__name__ + (": " + message if message else "")


class Snapshots:
    """Numbers objects by identity. It holds them for one step only, so that they are still freed."""

    def __init__(self, limits, own_modules):
        self.limits, self.own_modules = limits, own_modules
        self.count, self.now = 0, {}

    def begin(self):
        self.before, self.now, self.waiting, self.room = self.now, {}, deque(), self.limits["values"]

    def value(self, value):
        kind, most = type(value), self.limits["items"]
        if kind is int:
            bits = value.bit_length()
            return value if bits < 54 else {"text": str(value) if bits < 1000 else "an integer of %d bits" % bits}
        if kind is str:
            return value if len(value) <= most else value[:most] + "…"
        if kind.__name__ in PRINTS_ITSELF and kind.__module__ in LIBRARIES:
            return {"text": repr(value)[:most]}
        if issubclass(kind, BaseException):
            return {"text": error_text(value)[:most]}
        if not (issubclass(kind, (dict, *SEQUENCES)) or kind.__module__ in self.own_modules or self.inner(value) is not None):
            return {"text": "<%s>" % kind.__name__}
        known = self.now.get(id(value))
        if not known:
            if self.room <= 0:
                return {"text": "…"}
            self.room -= 1
            known = self.now[id(value)] = self.before.get(id(value)) or self.numbered(value)
            self.waiting.append(known)
        return {"id": known["id"]}

    def numbered(self, value):
        self.count += 1
        return {"id": self.count, "value": value, "written": None}

    def inner(self, value):
        """The items of a library's container."""
        module = type(value).__module__
        if module.startswith("sortedcontainers"):
            return list(value)
        return getattr(value, "queue", None) if module == "queue" else None

    def changed_objects(self):
        changed = {}
        while self.waiting:
            known = self.waiting.popleft()
            written = self.object(known["value"])
            if written != known["written"]:
                changed[known["id"]] = known["written"] = written
        self.before = None
        return changed

    def object(self, value):
        kind, keys = type(value), None
        base = next((base for base in SEQUENCES if issubclass(kind, base)), None)
        if base:
            shape, size, items = SEQUENCES[base], base.__len__(value), base.__iter__(value)
        elif issubclass(kind, dict):
            shape, size, keys = "map", dict.__len__(value), entries_of(value)
        elif kind.__module__ in self.own_modules:
            keys = fields_of(value).items()
            shape, size = "instance", len(keys)
        else:
            items = self.inner(value)
            shape, size = "list", len(items)
        kept = range(max(0, min(size, self.limits["items"], self.room)))
        self.room -= len(kept)
        written = {"kind": shape}
        if keys is not None:
            pairs = [pair for _, pair in zip(kept, keys)]
            written["keys"] = [self.value(key) for key, _ in pairs]
            items = [item for _, item in pairs]
        written["items"] = [
            item if type(item) is int and -EXACT < item < EXACT else self.value(item) for _, item in zip(kept, items)
        ]
        if kind not in (list, tuple, set, dict):
            written["type"] = kind.__name__
        if size > len(kept):
            written["more"] = size - len(kept)
        return written
