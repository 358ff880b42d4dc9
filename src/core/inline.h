/* For the few functions and loops that bulk input spends its time in, whatever the build. */
#ifndef SUDOKUVAL_CORE_INLINE_H
#define SUDOKUVAL_CORE_INLINE_H

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 9")

#endif
