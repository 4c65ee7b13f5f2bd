# Burnside's lemma over the orders of the rows, grouped by their cycle lengths. Tables with blank
# lines go by inclusion and exclusion. O(p(critics) · films · (critics + films)) operations, where
# p counts partitions.
from math import factorial, gcd


def partitions(total, largest):
    if total == 0:
        yield []
    for part in range(min(total, largest), 0, -1):
        for rest in partitions(total - part, part):
            yield [part] + rest


def tables(rows, films, marks):
    """The different tables, with blank rows and columns allowed."""
    total = 0
    for cycles in partitions(rows, rows):
        alike = factorial(rows)
        for length in set(cycles):
            alike //= length ** cycles.count(length) * factorial(cycles.count(length))
        fillings = [marks ** sum(gcd(length, k) for length in cycles) for k in range(films + 1)]
        kept = [1]  # the multisets of columns that this order of the rows keeps, by width
        for width in range(1, films + 1):
            kept.append(sum(fillings[k] * kept[width - k] for k in range(1, width + 1)) // width)
        total += alike * kept[films]
    return total // factorial(rows)


class Solution:
    def countTables(self, critics: int, films: int, stars: int) -> int:
        def with_full_rows(width):
            return tables(critics, width, stars + 1) - tables(critics - 1, width, stars + 1)

        return (with_full_rows(films) - with_full_rows(films - 1)) % 1_000_000_007
