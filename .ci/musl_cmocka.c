/* Debian builds cmocka for glibc only. These are the five functions it needs that musl lacks. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#define GLIBC_NAME(name) __asm__("__" name "_chk")

int glibc_printf(int flag, const char *format, ...) GLIBC_NAME("printf");
int glibc_fprintf(FILE *stream, int flag, const char *format, ...) GLIBC_NAME("fprintf");
int glibc_snprintf(char *text, size_t size, int flag, size_t room, const char *format, ...)
    GLIBC_NAME("snprintf");
int glibc_vsnprintf(char *text, size_t size, int flag, size_t room, const char *format,
                    va_list arguments) GLIBC_NAME("vsnprintf");
void glibc_longjmp(sigjmp_buf place, int value) GLIBC_NAME("longjmp");

#define RETURN_WITH_ARGUMENTS(call)                                                                \
    (void)flag;                                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const int result = call;                                                                       \
    va_end(arguments);                                                                             \
    return result

int glibc_printf(int flag, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vprintf(format, arguments));
}

int glibc_fprintf(FILE *stream, int flag, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vfprintf(stream, format, arguments));
}

int glibc_snprintf(char *text, size_t size, int flag, size_t room, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(glibc_vsnprintf(text, size, flag, room, format, arguments));
}

int glibc_vsnprintf(char *text, size_t size, int flag, size_t room, const char *format,
                    va_list arguments) {
    (void)flag;
    return vsnprintf(text, size < room ? size : room, format, arguments);
}

void glibc_longjmp(sigjmp_buf place, int value) {
    siglongjmp(place, value);
}
