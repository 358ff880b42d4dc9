/* What a layout hands on. A step of a layout queues events, and all are taken before the next.
 *
 * A layout has no way to drop text that may hold a board: it gives it to sudokuval_hand_on(). */
#ifndef SUDOKUVAL_LAYOUT_EVENTS_H
#define SUDOKUVAL_LAYOUT_EVENTS_H

#include "read/board/classify.h"
#include "read/board/padding.h"
#include "read/board/spare.h"
#include "read/text/piece.h"

typedef enum {
    EVENT_OPEN,    /* a group of boards that may belong together */
    EVENT_CLOSE,   /* the innermost group */
    EVENT_NAME,    /* a key or a column: all up to EVENT_END is its value */
    EVENT_END,     /* of that value */
    EVENT_BOARD,   /* sound or damaged */
    EVENT_TEXT,    /* a piece to be searched for boards */
    EVENT_LINE,    /* a line that is no board */
    EVENT_HEADER,  /* a table's, which takes back any lines from it on */
    EVENT_BROKEN,  /* damage that ends all groups but a line */
    EVENT_WARNING, /* that holds whatever the options are */
    EVENT_ERROR,
    EVENT_STOP /* an error that ends the input, if it has trouble; else just the end */
} event_kind;

typedef enum {
    GROUP_LINE,
    GROUP_ROW,       /* of a table that other text may follow */
    GROUP_BOUND_ROW, /* of a table whose rows must all be alike */
    GROUP_BRACKETS,
    GROUP_TAG,
    GROUP_PIECE
} group_kind;

/* How a record stands in the input. */
typedef enum {
    FORM_LINE,
    FORM_ROW,
    FORM_GRID,
    FORM_OTHER /* markup, or brackets over several lines */
} record_form;

typedef struct {
    event_kind kind;
    sudokuval_place place;
    record_form form; /* of a close, or of a board outside all groups */
    extent bytes;     /* likewise, or of a header */
    union {
        struct {
            group_kind kind;
            uint64_t table; /* which one a row belongs to */
        } group;
        struct {
            bool has_text;   /* besides its boards */
            text_line empty; /* what a line or a row is if it held no board */
        } close;
        struct {
            excerpt text;
            size_t column;
            bool required; /* it must hold a board */
            bool quoted;
        } name;
        struct {
            bool is_reference; /* a variable or a call, which may stand for a board */
            spare unused;
        } end;
        struct {
            bool in_brackets; /* so it is no field of its line */
            span label;       /* the word before it, as in solution=... */
        } found;
        excerpt text;
        text_line line;
    };
    found_board board; /* or the trouble */
} event;

enum {
    DEPTH_LIMIT = 64,       /* of brackets */
    PIECE_DEPTH_LIMIT = 16, /* in a piece, which bounds the memory of pieces within pieces */
    /* A step gives the grids of a window and the lines of a series, or opens every bracket. */
    EVENT_LIMIT = GRID_WINDOW + 32
};
_Static_assert((int)DEPTH_LIMIT <= (int)GRID_WINDOW, "the queue has room to open every bracket");

typedef struct {
    size_t count;
    size_t taken;
    uint64_t last_board_line;
    uint64_t judgements; /* how often a rule was used that goes by the values of cells */
    spare_list *spares;  /* NULL unless they are wanted */
    event items[EVENT_LIMIT];
} events;

/* Leaves the payload for the caller to set. */
event *sudokuval_add_event(events *out, event_kind kind, sudokuval_place place);

void sudokuval_open_group(events *out, group_kind group, sudokuval_place place);

event *sudokuval_close_group(events *out, record_form form, extent bytes);

event *sudokuval_add_name(events *out, excerpt text);

event *sudokuval_end_value(events *out, sudokuval_place place);

/* Returns the board, begun, for the caller to judge or fault. */
found_board *sudokuval_add_board(events *out, sudokuval_place place);

/* The same for a board that is a record in itself. */
found_board *sudokuval_add_record(events *out, sudokuval_place place, record_form form,
                                  extent bytes);

/* Likewise for the other kinds that carry trouble. */
found_board *sudokuval_add_trouble(events *out, event_kind kind, sudokuval_place place);

/* The event last added. */
static inline event *last_event(events *out) {
    return &out->items[out->count - 1];
}

static inline bool may_hold_board(span text) {
    return length_of(text) >= NEAR_CELLS || (starts_in(text, DIGIT | SPACE) &&
                                             sudokuval_is_spreadsheet_number(trimmed(text, SPACE)));
}

/* Queues the text for the search, unless it is too short to come near a board. */
void sudokuval_hand_on(events *out, excerpt text);

/* The same for the next part of text that runs beyond LINE_LIMIT. It takes that part. */
void sudokuval_hand_on_part(events *out, source *in, escapes used);

void sudokuval_warn_of_cut(found_board *warning);

#endif
