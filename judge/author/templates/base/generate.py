# Run as: generate.py SEED SIZE GROUP SHAPE
import random
import sys

seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
# Small inputs get small values, so that ties are common.
reach = size if size <= 20 else 1_000_000
print(size)
print(*(random.randint(-reach, reach) for _ in range(size)))
