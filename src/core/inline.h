/* For the few functions and loops that bulk input spends its time in, whatever the build. */
#pragma once

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
