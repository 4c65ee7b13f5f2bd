from typing import Optional

GAP = "#"


# Preorder, with a mark for each missing child, can be read back in the order in which it was
# written. O(n) time and space.
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        words = []

        def write(node: Optional[TreeNode]) -> None:
            if node is None:
                words.append(GAP)
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return ",".join(words)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        words = iter(data.split(","))

        def read() -> Optional[TreeNode]:
            word = next(words)
            return None if word == GAP else TreeNode(int(word), read(), read())

        return read()
