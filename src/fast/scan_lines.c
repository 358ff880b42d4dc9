/* Lines that hold their boards as the last one did: alone, among short fields, or in columns.
 *
 * It knows a small part of what the ordinary reader knows, and gives up on anything that could
 * mean more: a long field or many short ones, a + as in 5.3E+80, a byte outside ASCII, a quoted
 * separator, and ahead of a board, whatever could open a comment, brackets or markup. */
#include "fast/scan.h"

static bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

static bool may_be_board(span rest) {
    return length_of(rest) > SUDOKUVAL_CELLS && is(*rest.start, CELL) &&
           (is(rest.start[SUDOKUVAL_CELLS], PARTS_FIELDS) ||
            ends_line(rest.start[SUDOKUVAL_CELLS]));
}

/* A line as it is being scanned. */
typedef struct {
    span rest;
    size_t column;
    bool quoted;
} cursor;

/* Takes the character after a field. */
static inline bool take_parting(cursor *at, char separator, classes banned) {
    const char c = *at->rest.start++;
    at->quoted ^= c == '"';
    at->column += c == separator;
    return is(c, PARTS_FIELDS & ~banned) && !(c == separator && at->quoted);
}

static inline bool take_plain_field(cursor *at, classes banned) {
    const char *end = at->rest.start;
    while ((signed char)*end >= ' ' && !is(*end, PARTS_FIELDS | PLUS | banned)) {
        end++;
    }
    const bool short_enough = end - at->rest.start <= LONGEST_PLAIN_FIELD;
    at->rest.start = end;
    return short_enough;
}

static const char *scan_line(const table_state *table, size_t boards, span bytes,
                             record_batch *batch) {
    const char separator = (char)(table->open ? table->shape.separator : '\0');
    /* Outside a table, a pair in columns would open one. */
    const classes banned = !table->open && boards == 2 ? PARTS_COLUMNS : 0;
    const classes banned_ahead = banned | HASH | SLASH | OPENER;
    cursor at = {.rest = bytes};
    if (*skip(bytes, BLANK) == '<') {
        return NULL;
    }

    for (size_t board = 0; board < boards; board++) {
        const size_t column = table->open ? table->shape.columns[board] : 0;
        if (board > 0 && !take_parting(&at, separator, banned_ahead)) {
            return NULL;
        }
        while (at.column != column || !may_be_board(at.rest)) {
            if (!take_plain_field(&at, banned_ahead) ||
                !take_parting(&at, separator, banned_ahead)) {
                return NULL;
            }
        }
        batch->fields[board][batch->count] = at.rest.start;
        at.rest.start += SUDOKUVAL_CELLS;
    }
    while (!ends_line(*at.rest.start)) {
        if (!take_parting(&at, separator, banned) || !take_plain_field(&at, banned)) {
            return NULL;
        }
    }
    const bool room_for_pieces =
        boards == 1 && at.rest.start - bytes.start >= SUDOKUVAL_CELLS + PIECES_OF_A_BOARD;
    return room_for_pieces ? NULL : after_line_end(at.rest.start);
}

/* The commonest lines by far: a board and nothing else. */
static size_t scan_bare_lines(span bytes, size_t most, record_batch *batch) {
    const bool crlf = length_of(bytes) > SUDOKUVAL_CELLS && bytes.start[SUDOKUVAL_CELLS] == '\r';
    const size_t stride = SUDOKUVAL_CELLS + 1 + (size_t)crlf;
    if (length_of(bytes) < most * stride) {
        most = length_of(bytes) / stride;
    }
    size_t count = 0;
    for (const char *at = bytes.start; count < most; at += stride, count++) {
        if (at[stride - 1] != '\n' || (crlf && at[SUDOKUVAL_CELLS] != '\r')) {
            break;
        }
        batch->fields[0][count] = at;
        batch->starts[count + 1] = at + stride;
    }
    return count;
}

void sudokuval_scan_lines(const table_state *table, size_t boards, span bytes, size_t most,
                          record_batch *batch) {
    batch->starts[0] = bytes.start;
    batch->count = !table->open && boards == 1 ? scan_bare_lines(bytes, most, batch) : 0;
    while (batch->count < most) {
        const char *next =
            scan_line(table, boards, (span){batch->starts[batch->count], bytes.end}, batch);
        if (!next) {
            break;
        }
        batch->starts[++batch->count] = next;
    }
}
