/* The input as UTF-8, in one buffer that grows to hold the unit being read: a line, a row or a JSON
 * value. Offsets count from the start of that unit. Looking further may move the buffer, so spans
 * last only until then. A block may be loaded from any byte of it, since zeros follow the last. */
#pragma once

#include "base/trouble.h"
#include "read/input/encoding.h"
#include "read/input/list.h"

enum {
    MIB = 1 << 20,
    LARGEST_UNIT = 64 * MIB,
    PADDING = 2 * BLOCK_SIZE,
    END_OF_INPUT = -1
};

typedef struct {
    sudokuval_read_fn *read;
    void *context;
    memory_pool *memory;
    LIST(char) bytes;
    size_t start;          /* of the unit, in `bytes` */
    sudokuval_place place; /* likewise */
    uint64_t position;     /* likewise, in bytes of UTF-8 */
    size_t first_kept;     /* in `bytes`; earlier units are still there from this on */
    LIST(char) undecoded;  /* bytes of UTF-16, or of an encoding that is not known yet */
    input_encoding encoding;
    bool has_ended;
    trouble_code trouble; /* that has ended it, just after `bytes` */
    const char *message;  /* for that trouble */
} input;

/* Returns false if the input ends, or fails, before this offset. A NUL there ends it too. */
bool sudokuval_read_up_to(input *in, size_t offset);

/* Ends the input at this offset, as nothing after it is worth reading. */
void sudokuval_abandon_input(input *in, size_t offset);

/* The offset after the line end at `offset`. After a CR it waits for the next byte. */
size_t sudokuval_skip_line_end(input *in, size_t offset);

/* Makes the unit start `size` bytes further on, at `place`. */
void sudokuval_move_on(input *in, size_t size, sudokuval_place place);

/* For text in the buffer. */
sudokuval_place sudokuval_place_after(sudokuval_place place, span text);

static inline int byte_at(input *in, size_t offset) {
    const bool is_held = in->start + offset < in->bytes.count && in->bytes.at[in->start + offset];
    if (!is_held && !sudokuval_read_up_to(in, offset)) {
        return END_OF_INPUT;
    }
    return (unsigned char)in->bytes.at[in->start + offset];
}

static inline bool is_line_end(int byte) {
    return byte == '\n' || byte == '\r' || byte == END_OF_INPUT;
}

static inline span text_of(const input *in, extent at) {
    return (span){in->bytes.at + in->start + at.from, at.to - at.from};
}

static inline span text_up_to(const input *in, size_t end) {
    return text_of(in, (extent){0, end});
}

/* All that has arrived, from the start of the unit on. */
static inline span buffered(const input *in) {
    return text_up_to(in, in->bytes.count - in->start);
}

/* Goes through the buffer to this byte, the other, or a control character. */
ALWAYS_INLINE const char *skip_text(const char *at, char stop, char other) {
    for (;; at += BLOCK_SIZE) {
        const block bytes = load_block(at);
        const block stops = equal_to(bytes, stop) | equal_to(bytes, other) | (block)(bytes < ' ');
        if (bits_of(stops)) {
            return at + first_of(stops);
        }
    }
}

/* The offset of this byte, or else of the line end. */
static inline size_t find_in_line(input *in, size_t offset, char stop) {
    for (;;) {
        const int c = byte_at(in, offset);
        if (c == stop || is_line_end(c)) {
            return offset;
        }
        const char *unit = in->bytes.at + in->start;
        offset = (size_t)(skip_text(unit + offset + 1, stop, stop) - unit);
    }
}

static inline size_t find_line_end(input *in, size_t offset) {
    return find_in_line(in, offset, '\n');
}

/* The offset of the first byte that is none of these. */
static inline size_t skip_bytes(input *in, size_t offset, const char *set) {
    while (is_one_of(byte_at(in, offset), set)) {
        offset++;
    }
    return offset;
}
