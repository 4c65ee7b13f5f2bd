// libstdc++'s debug mode checks a whole range before each binary search or heap operation, which
// would make those linear. This stands in front of its header, and leaves the other checks.
#pragma GCC system_header
#include_next <debug/debug.h>

#undef __glibcxx_requires_partitioned_lower
#undef __glibcxx_requires_partitioned_upper
#undef __glibcxx_requires_partitioned_lower_pred
#undef __glibcxx_requires_partitioned_upper_pred
#undef __glibcxx_requires_heap
#undef __glibcxx_requires_heap_pred

#define __glibcxx_requires_partitioned_lower(...)
#define __glibcxx_requires_partitioned_upper(...)
#define __glibcxx_requires_partitioned_lower_pred(...)
#define __glibcxx_requires_partitioned_upper_pred(...)
#define __glibcxx_requires_heap(...)
#define __glibcxx_requires_heap_pred(...)
