/* A piece of text inside a container, such as a string or a field: decoded and folded, with the way
 * back from each character to its place in the container. */
#ifndef SUDOKUVAL_TEXT_PIECE_H
#define SUDOKUVAL_TEXT_PIECE_H

#include "read/text/escapes.h"
#include "read/text/source.h"

/* The bytes as they stand in the container. */
typedef struct {
    span bytes;
    sudokuval_place place;
    escapes used;
    bool nested; /* the container is itself a piece, whose columns run on over line ends */
} excerpt;

/* An excerpt of what a source has ahead, which starts at `place`. */
static inline excerpt excerpt_of(const source *in, span bytes, sudokuval_place place,
                                 escapes used) {
    return (excerpt){bytes, place, used, in_piece(in)};
}

/* Where a character of the decoded text came from. */
typedef struct {
    size_t offset;
    const char *byte;
    sudokuval_place place;
} checkpoint;

enum {
    CHECKPOINT_GAP = 512 /* characters between two, and so the most that a look-up decodes again */
};

/* Free memory for decoding, with a checkpoint for each CHECKPOINT_GAP of text and one for each
 * piece that may be open. */
typedef struct {
    char *text;
    size_t size;
    checkpoint *checkpoints;
} workspace;

typedef struct {
    excerpt from;
    span text;
    const checkpoint *checkpoints; /* NULL if `text` is the bytes themselves */
    checkpoint last;               /* of the last look-up, which the next most often follows */
    size_t plain_size;             /* of the bytes from there on that stand for themselves */
} piece;

/* Whether the bytes are their own decoded text, and so need no room. */
bool sudokuval_is_verbatim(const excerpt *from);

/* Takes what it needs from `room`, which must have as many bytes as the excerpt. */
void sudokuval_open_piece(piece *opened, const excerpt *from, workspace *room);

/* Turns places in the piece, as its source counts them, into those in its container. */
void sudokuval_place_outside(piece *in, sudokuval_place *places, size_t count);

/* The excerpt from a later byte on, which must start a character. */
excerpt sudokuval_excerpt_from(const excerpt *whole, const char *start);

/* Where to cut text that is too long to search at once. */
typedef struct {
    size_t size;
    bool safe; /* no board can span the cut */
} cut;

cut sudokuval_find_cut(span text);

#endif
