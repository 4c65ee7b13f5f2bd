"""The names that a call may use without importing them. A module is loaded only for a name that is missing."""

import builtins
import sys
from opcode import opname

# Where two have a name, the first wins. The slow ones come last.
OPENED = "collections itertools functools operator heapq bisect math typing string re random".split()
MODULES = [*OPENED, "sys", "copy", "sortedcontainers"]
ELSEWHERE = dict.fromkeys(["SortedList", "SortedKeyList", "SortedDict", "SortedSet"], "sortedcontainers")
ELSEWHERE["deepcopy"] = "copy"
NODE_CLASSES = {"ListNode", "TreeNode", "Node"}
GLOBAL_SHIFT = int(sys.implementation.name == "cpython" and sys.version_info >= (3, 11))


def unbound_names(code):
    """The global names that `code` reads and does not itself assign."""
    read, assigned, high = set(), set(), 0
    instructions = code.co_code
    for operation, low in zip(map(opname.__getitem__, instructions[::2]), instructions[1::2]):
        argument = high | low
        high = argument << 8 if operation == "EXTENDED_ARG" else 0
        if operation == "LOAD_GLOBAL":
            read.add(code.co_names[argument >> GLOBAL_SHIFT])
        elif operation in ("LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
            read.add(code.co_names[argument])
        elif operation in ("STORE_NAME", "STORE_GLOBAL"):
            assigned.add(code.co_names[argument])
    inner = [unbound_names(each) for each in code.co_consts if isinstance(each, type(code))]
    # What a class assigns does not hide a global from its methods.
    hidden = assigned if code.co_name == "<module>" else set()
    return (read - assigned).union(*inner) - hidden


def customary_names(code):
    found = {}
    for name in unbound_names(code) - NODE_CLASSES:
        if name.startswith("_") or hasattr(builtins, name):
            continue
        try:
            if name in MODULES:
                found[name] = __import__(name)
                continue
            for module in map(__import__, [ELSEWHERE[name]] if name in ELSEWHERE else OPENED):
                if name in getattr(module, "__all__", vars(module)):
                    found[name] = getattr(module, name)
                    break
        except ImportError:
            # The attempt's NameError gets advice on how to install it.
            pass
    return found
