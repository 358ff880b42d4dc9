#include "read/text/piece.h"

#include <assert.h>

#include "core/block.h"

enum {
    SAFE_GAP = 32 /* letters and spaces in a row: more than any layout has between two cells */
};

/* The bytes that may not stand for themselves. */
static classes special_in(const excerpt *from) {
    if (from->used == ESCAPES_NONE) {
        return from->nested ? 0 : LINE_END | UNFOLDED;
    }
    return LINE_END | UNFOLDED | (from->used == ESCAPES_DOUBLED_QUOTE ? QUOTE : ESCAPE) |
           (from->used & ESCAPES_PLUS ? PLUS : 0);
}

/* As find(), but quick to pass over long text. */
static const char *find_special(span text, classes special) {
    for (; length_of(text) >= BLOCK_SIZE; text.start += BLOCK_SIZE) {
        const block bytes = load_block(text.start);
        const block escapes_or_quotes = between(bytes, '"', '\'') | equal_to(bytes, '\\') |
                                        equal_to(bytes, '`') | equal_to(bytes, '+');
        if (!is_zero(~between(bytes, ' ', '~')) ||
            ((special & (ESCAPE | QUOTE)) && !is_zero(escapes_or_quotes))) {
            break;
        }
    }
    return find(text, special);
}

bool sudokuval_is_verbatim(const excerpt *from) {
    return find_special(from->bytes, special_in(from)) == from->bytes.end;
}

static char decode_one(const excerpt *from, checkpoint *at) {
    const character next = sudokuval_unescape((span){at->byte, from->bytes.end}, from->used);
    span bytes = {at->byte, at->byte + next.size};
    bytes.start = find(bytes, LINE_END);
    if (!from->nested && !is_empty(take_all(&bytes, LINE_END))) {
        at->place = (sudokuval_place){at->place.line + 1, 1 + length_of(bytes)};
    } else {
        at->place.column += in_class(*at->byte, UNFOLDED) ? 1 : next.size;
    }
    at->byte += next.size;
    at->offset++;
    return next.folded;
}

/* Moves on to the character at `offset`, or to the end. Stores the text unless `text` is NULL. */
static void decode_up_to(const excerpt *from, checkpoint *at, size_t offset, char *text) {
    const classes special = special_in(from);
    while (at->offset < offset && at->byte < from->bytes.end) {
        const size_t left = (size_t)(from->bytes.end - at->byte);
        const size_t most = left < offset - at->offset ? left : offset - at->offset;
        const span plain = {at->byte, find_special((span){at->byte, at->byte + most}, special)};
        if (is_empty(plain)) {
            const char decoded = decode_one(from, at);
            if (text) {
                text[at->offset - 1] = decoded;
            }
            continue;
        }
        if (text) {
            memcpy(text + at->offset, plain.start, length_of(plain));
        }
        at->byte = plain.end;
        at->offset += length_of(plain);
        at->place.column += length_of(plain);
    }
}

void sudokuval_open_piece(piece *opened, const excerpt *from, workspace *room) {
    checkpoint at = {.byte = from->bytes.start, .place = from->place};
    *opened = (piece){.from = *from, .text = from->bytes, .last = at};
    if (sudokuval_is_verbatim(from)) {
        opened->plain_size = length_of(from->bytes);
        return;
    }

    assert(length_of(from->bytes) <= room->size);
    opened->checkpoints = room->checkpoints;
    for (size_t due = 0; at.offset == due; due += CHECKPOINT_GAP) {
        *room->checkpoints++ = at;
        decode_up_to(from, &at, due + CHECKPOINT_GAP, room->text);
    }
    opened->text = (span){room->text, room->text + at.offset};
    room->text += at.offset;
    room->size -= at.offset;
}

static void look_up(piece *in, size_t offset) {
    if (offset < in->last.offset || offset - in->last.offset > offset % CHECKPOINT_GAP) {
        in->last = in->checkpoints[offset / CHECKPOINT_GAP];
    }
    decode_up_to(&in->from, &in->last, offset, NULL);
    span ahead = {in->last.byte, in->from.bytes.end};
    if (length_of(ahead) > CHECKPOINT_GAP) {
        ahead.end = ahead.start + CHECKPOINT_GAP;
    }
    in->plain_size = (size_t)(find_special(ahead, special_in(&in->from)) - ahead.start);
}

void sudokuval_place_outside(piece *in, sudokuval_place *places, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const size_t offset = (size_t)places[i].column - 1;
        assert(offset <= length_of(in->text));
        if (offset < in->last.offset || offset - in->last.offset > in->plain_size) {
            look_up(in, offset);
        }
        places[i] = in->last.place;
        places[i].column += offset - in->last.offset;
    }
}

excerpt sudokuval_excerpt_from(const excerpt *whole, const char *start) {
    const excerpt before = {{whole->bytes.start, start}, whole->place, ESCAPES_NONE, whole->nested};
    checkpoint at = {.byte = before.bytes.start, .place = before.place};
    decode_up_to(&before, &at, length_of(before.bytes), NULL);
    return (excerpt){{start, whole->bytes.end}, at.place, whole->used, whole->nested};
}

static bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Not the first byte of box drawing or of a full-width digit, either. */
static bool is_far_from_cells(char byte) {
    return !in_class(byte, CELL | ESCAPE) && byte != '\xE2' && byte != '\xEF';
}

cut sudokuval_find_cut(span text) {
    const char *earliest = text.start + length_of(text) / 2;
    const char *gap_end = text.end;
    for (const char *at = text.end; at-- > earliest;) {
        if (!is_far_from_cells(*at)) {
            gap_end = at;
        } else if (gap_end - at >= SAFE_GAP && in_class(*at, LETTER | UNFOLDED)) {
            /* The middle of the gap is past the end of any escape. */
            const char *middle = at + SAFE_GAP / 2;
            while (continues_character(*middle) && middle > at) {
                middle--;
            }
            return (cut){(size_t)(middle - text.start), true};
        }
    }
    /* Not after a backslash, which would free an escaped quote. */
    const char *end = text.end - 1;
    while (end > earliest && (end[-1] == '\\' || continues_character(*end))) {
        end--;
    }
    return (cut){(size_t)(end - text.start), false};
}
