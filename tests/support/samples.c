#include "support/samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char A[] =
    ".....8...9.7......3.591.82......94.7..1.7.9..7.32......76.325.8......2.4...6.....";
const char S[] =
    "612548379987326145345917826258169437461873952793254681176432598539781264824695713";
const char B[] =
    "..2846..........4...41...792.6.7.......6.8.......2.3.198...25...1..........3194..";
const char T[] =
    "792846135351297648864153279236571894149638752578924361987462513413785926625319487";
const char E[] =
    ".................................................................................";

/* Room for a string of `length`, from a ring twice the size that the header promises. */
static char *allocate(size_t length) {
    static char ring[8 << 20];
    static size_t used;
    if (length >= sizeof ring / 2) {
        abort();
    }
    used = used + length < sizeof ring ? used : 0;
    char *start = ring + used;
    used += length + 1;
    start[length] = '\0';
    return start;
}

const char *vtext(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *printed = allocate(length);
    vsnprintf(printed, length + 1, format, arguments);

    const char *result = printed;
    if (strchr(result, '$')) {
        result = replaced(replaced(replaced(result, "$A", A), "$S", S), "$E", E);
        result = replaced(replaced(result, "$B", B), "$T", T);
        result = replaced(replaced(result, "$G", grid(A, PACKED)), "$H", grid(B, PACKED));
    }
    return result;
}

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *result = vtext(format, arguments);
    va_end(arguments);
    return result;
}

static char *append(char *end, const char *piece, size_t length) {
    memcpy(end, piece, length);
    return end + length;
}

const char *repeated(const char *piece, size_t times) {
    char *result = allocate(times * strlen(piece));
    for (char *end = result; times > 0; times--) {
        end = append(end, piece, strlen(piece));
    }
    return result;
}

const char *replaced(const char *whole, const char *old, const char *replacement) {
    const size_t old_length = strlen(old);
    size_t count = 0;
    for (const char *at = whole; (at = strstr(at, old)); at += old_length) {
        count++;
    }
    if (count == 0) {
        return whole;
    }
    char *result = allocate(strlen(whole) + count * strlen(replacement) - count * old_length);
    char *end = result;
    for (const char *at = NULL; (at = strstr(whole, old)); whole = at + old_length) {
        end = append(append(end, whole, (size_t)(at - whole)), replacement, strlen(replacement));
    }
    append(end, whole, strlen(whole));
    return result;
}

const char *with(const char *whole, size_t index, const char *replacement) {
    return text("%.*s%s%s", (int)index, whole, replacement, whole + index + 1);
}

const char *without_row(const char *board, size_t row) {
    return text("%.*s.........%s", (int)(9 * row), board, board + 9 * row + 9);
}

const char *rows(const char *board, size_t first, size_t end, const char *pattern) {
    const char *lines = repeated(pattern, end - first);
    char *result = allocate(strlen(lines));
    board += 9 * first;
    for (size_t i = 0; lines[i]; i++) {
        result[i] = (char)(lines[i] == '@' ? *board++ : lines[i]);
    }
    return result;
}

const char *grid(const char *board, const char *pattern) {
    return rows(board, 0, 9, pattern);
}

const char *csv(const char *board, size_t first, size_t end) {
    return replaced(rows(board, first, end, COMMAS), ".", "");
}

const char *json(const char *board) {
    return replaced(text("[%s]", grid(replaced(board, ".", "0"), ARRAY)), ",]", "]");
}

const char *labelled(const char *board, char first, const char *pattern) {
    const char *all = "";
    for (size_t row = 0; row < 9; row++) {
        const char *label = text("%c", first + (int)row);
        all = text("%s%s", all, replaced(rows(board, row, row + 1, pattern), "^", label));
    }
    return all;
}

const char *cell_labels(const char *prefix) {
    const char *all = "";
    for (int cell = 0; cell < 81; cell++) {
        all = text("%s%s%d,", all, prefix, cell);
    }
    return all;
}
