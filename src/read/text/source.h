/* What a layout reads from: a window on the input, or a decoded piece of it.
 *
 * Looking ahead goes by index from the first unread byte, since it may move the window. */
#ifndef SUDOKUVAL_TEXT_SOURCE_H
#define SUDOKUVAL_TEXT_SOURCE_H

#include "core/inline.h"
#include "read/text/span.h"
#include "read/text/stream.h"

enum {
    LINE_LIMIT = 1 << 20,    /* the longest line, and the furthest that anything looks ahead */
    HISTORY_LIMIT = 1 << 16, /* how far back a pin holds, such as that on a table's header */
    RETAIN_LIMIT = HISTORY_LIMIT + LINE_LIMIT + 2 * LONGEST_UTF8,
    WINDOW_PADDING = 32, /* a NUL follows the bytes, and vector loads may run past it */
    WINDOW_SIZE = RETAIN_LIMIT + CHUNK_SIZE + WINDOW_PADDING
};

#define NO_PIN UINT64_MAX

typedef struct {
    uint64_t offset;
    sudokuval_place place;
} position;

/* Bytes of the input, by their offsets. */
typedef struct {
    uint64_t start;
    uint64_t end;
} extent;

typedef struct {
    span unread;
    sudokuval_place place; /* in a piece, the column is the offset plus one, on every line */
    bool after_cr;         /* a line feed next would belong to the line before */
    bool waits_for_lf;     /* do not take a CR before the next byte is known */
    uint64_t pin;          /* keep the bytes from this offset on */
    uint64_t wasted;       /* bytes looked at in vain */
    const char *first;     /* of the bytes that are kept */
    uint64_t first_offset;
    stream *bytes; /* NULL in a piece */
    char *window;
} source;

/* Why there is no byte at an index. */
typedef enum {
    STOP_END,
    STOP_NUL,
    STOP_FAILED,
    STOP_TOO_FAR
} stop_reason;

/* `window` has room for WINDOW_SIZE bytes. */
void sudokuval_open_input(source *in, stream *bytes, char *window);

/* `text` is folded. */
void sudokuval_open_text(source *in, span text);

static inline bool in_piece(const source *in) {
    return in->bytes == NULL;
}

ALWAYS_INLINE uint64_t offset_of(const source *in) {
    return in->first_offset + (uint64_t)(in->unread.start - in->first);
}

static inline position position_of(const source *in) {
    return (position){offset_of(in), in->place};
}

/* Bytes that have been looked at. */
static inline span span_ahead(const source *in, size_t start, size_t end) {
    return (span){in->unread.start + start, in->unread.start + end};
}

/* Whether the window still has the bytes from this offset on. */
static inline bool is_kept(const source *in, uint64_t offset) {
    return offset >= in->first_offset;
}

static inline span kept_bytes(const source *in, extent bytes) {
    return (span){in->first + (bytes.start - in->first_offset),
                  in->first + (bytes.end - in->first_offset)};
}

/* How many bytes can be looked at without reading on. */
ALWAYS_INLINE size_t visible_size(const source *in) {
    return length_of(in->unread) <= LINE_LIMIT ? length_of(in->unread) : LINE_LIMIT + 1;
}

char sudokuval_read_up_to(source *in, size_t index);

/* Reads on if need be. '\0' if there is no such byte, and sudokuval_stop_at() then says why. */
static inline char byte_at(source *in, size_t index) {
    if (index < length_of(in->unread) && index <= LINE_LIMIT) {
        return in->unread.start[index];
    }
    return sudokuval_read_up_to(in, index);
}

stop_reason sudokuval_stop_at(const source *in, size_t index);

character sudokuval_character_at(source *in, size_t index);

bool sudokuval_is_ahead(source *in, size_t index, const char *text);

/* The index of the next line end, NUL or byte in `stops`, or of where the bytes stop. Adds the
 * classes that it passed to `seen`. */
size_t sudokuval_find_ahead(source *in, size_t index, classes stops, classes *seen);

/* Looking ahead in vain is rationed, which keeps time linear. */
bool sudokuval_may_look_ahead(const source *in);

/* Takes bytes that hold no line end and need no folding. */
ALWAYS_INLINE void take_plain(source *in, size_t size) {
    in->unread.start += size;
    in->place.column += size;
}

/* Takes the rest of a line, its line end included. */
static inline void take_whole_line(source *in, size_t size) {
    in->unread.start += size;
    in->place.line++;
    in->place.column = in_piece(in) ? in->place.column + size : 1;
}

/* Takes any bytes that have been looked at. */
void sudokuval_take(source *in, size_t size);

/* Passes over what takes no column at a line's start: the LF of a CRLF, and a byte-order mark. */
void sudokuval_start_line(source *in);

/* Of the next `size` bytes, and the line end after them. */
extent sudokuval_extent_of_line(source *in, size_t size);

/* Takes a line end if one is next, and says whether. */
bool sudokuval_take_line_end(source *in);

/* Takes all up to the line's end, however far that is. */
void sudokuval_skip_line(source *in);

/* Takes all up to and including `end`. Returns false if it never comes. */
bool sudokuval_skip_past(source *in, const char *end);

/* Goes back to a position that a pin has held. */
void sudokuval_rewind(source *in, position to);

#endif
