# Each depot that the parcel can reach gives a linear equation for its expected trips. Gaussian
# elimination solves them in fractions. O(n³) operations and O(n²) space.
from fractions import Fraction


class Solution:
    def expectedTrips(self, chutes: list[list[int]]) -> str:
        depots = [0]
        for depot in depots:
            depots.extend(set(chutes[depot]).difference(depots))
        rows = []  # a constant, and then a coefficient for each depot
        for depot in depots:
            exits = chutes[depot]
            own = max(len(exits), 1)
            rows.append([len(exits)] + [own * (to == depot) - exits.count(to) for to in depots])
        while rows:
            *last, pivot = rows.pop()
            if pivot == 0:
                return "infinite"
            for row in rows:
                share = Fraction(row.pop(), pivot)
                row[:] = [entry - share * other for entry, other in zip(row, last)]
        trips = Fraction(last[0], pivot)
        return f"{trips.numerator}/{trips.denominator}"
