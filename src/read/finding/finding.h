/* What has been found, in order. The scanner appends to this list, pairing links its entries, and
 * the reader hands them out as records. */
#pragma once

#include "base/trouble.h"
#include "read/finding/name.h"
#include "read/input/list.h"

static const uint8_t FEWEST_GIVENS = 17;   /* of a proper puzzle */
static const uint8_t NEARLY_COMPLETE = 72; /* filled cells; fewer may be a solver's single step */

typedef enum {
    FOUND_BOARD,
    FOUND_DAMAGE,   /* a board that cannot be read */
    FOUND_ERROR,    /* other trouble */
    FOUND_TEXT,     /* a line that is neither a board nor a comment */
    FOUND_LEAD_IN,  /* likewise, but it ends in an open bracket */
    FOUND_TITLE,    /* text above a grid */
    FOUND_NO_BOARD, /* a field that holds none, which matters if a board is paired with it */
    FOUND_NOTHING   /* it turned out not to count */
} finding_kind;

/* How much some cells look like Sudoku. Below LIKE_BOARD they count only where a board belongs. */
typedef enum {
    LIKE_TEXT,
    LIKE_PART, /* they keep the rules, but are few */
    LIKE_BOARD
} board_likeness;

/* What shares the lines of some cells. */
typedef enum {
    AMONG_WORDS,
    AMONG_PUNCTUATION,
    ALONE
} surroundings;

typedef struct {
    sudokuval_place place;
    finding_kind kind;
    name_role role;
    board_likeness likeness;
    surroundings setting;
    uint32_t name_hash; /* of its column or key; 0 in running text */
    uint32_t name;      /* where `texts` has that name */
    uint32_t element;   /* its number in a JSON list, or the brackets before it on its line */
    uint32_t details;   /* 1 + its index in `errors`, or of its first in `places`; 0 if packed */
    int32_t to_puzzle;  /* how far on in the list the puzzle is that it solves; otherwise 0 */
    sudokuval_board board;
    uint8_t filled;    /* how many of its cells are */
    uint8_t selection; /* 1 or 2 in the first or second selected field; otherwise 0 */
    char bracket;      /* the last before it on its line, if that is an opening one */
    bool is_whole;     /* it is all of its field, and not part of a sentence or a link */
    bool is_grid;      /* it has rows on several lines */
    bool is_in_column; /* its list is an object with numbers for keys, as pandas writes one */
    bool is_recalled;  /* it is a puzzle that was reported earlier, and its cells have no places */
    bool is_sound;     /* it is known to have no conflict */
    bool has_solution;
} finding;

typedef struct {
    trouble_code code;
    sudokuval_place place;
    size_t message; /* where `texts` has it */
} finding_error;

typedef struct {
    memory_pool *memory;
    LIST(finding) list;
    size_t ready; /* how many of them later input cannot change */
    LIST(sudokuval_place) places;
    LIST(finding_error) errors;
    LIST(char) texts;     /* each ends in NUL */
    LIST(void *) scratch; /* room for pairing to keep pointers to them */
    finding spare;        /* stands in for a new one when memory is short */
} findings;

/* Loops over the findings from index `from` on, to which the loop must add none. */
// NOLINTBEGIN(bugprone-macro-parentheses): `it` is a name to declare
#define FOR_EACH_FINDING(it, found, from)                                                          \
    for (finding *it = (found)->list.at + (from); it < (found)->list.at + (found)->list.count; it++)
// NOLINTEND(bugprone-macro-parentheses)

finding *sudokuval_add_finding(findings *found, finding_kind kind, sudokuval_place place);

/* Makes it damage, unless it is an error. The message is made as by printf(). */
void sudokuval_set_error(findings *found, finding *it, trouble_code code, sudokuval_place place,
                         const char *format, ...) __attribute__((format(printf, 5, 6)));

#define SET_ERROR(found, it, code, ...)                                                            \
    sudokuval_set_error(found, it, code, (it)->place, __VA_ARGS__)

#define ADD_ERROR(found, kind, code, place, ...)                                                   \
    sudokuval_set_error(found, sudokuval_add_finding(found, kind, place), code, place, __VA_ARGS__)

/* Stores text for a message, and returns where `texts` has it. */
uint32_t sudokuval_store_text(findings *found, const char *text);

/* Gives a board the 81 places of its cells. */
void sudokuval_set_places(findings *found, finding *board, const sudokuval_place *places);
sudokuval_place sudokuval_locate_cell(const findings *found, const finding *board, size_t index);

/* The last finding from `from` on that gets a verdict, or NULL. */
finding *sudokuval_last_verdict(const findings *found, size_t from);
void sudokuval_remove_ready(findings *found);

static inline bool is_complete(const finding *it) {
    return it->filled == SUDOKUVAL_CELLS;
}

static inline bool is_text(const finding *it) {
    return it->kind == FOUND_TEXT || it->kind == FOUND_LEAD_IN;
}

static inline bool gets_verdict(const finding *it) {
    return it->kind == FOUND_BOARD || it->kind == FOUND_DAMAGE;
}

/* Whether it gets a verdict wherever it stands. */
static inline bool is_certain(const finding *it) {
    return gets_verdict(it) && it->likeness == LIKE_BOARD;
}

static inline bool is_unpaired(const finding *it) {
    return gets_verdict(it) && !it->has_solution && it->to_puzzle == 0;
}

static inline bool is_in_field(const finding *it) {
    return it->name_hash != 0;
}

/* For a message. */
static inline const char *name_of(const findings *found, const finding *it) {
    const bool has_one = is_in_field(it) && it->name + 1 < found->texts.count;
    return has_one && found->texts.at[it->name] ? found->texts.at + it->name : "NAME";
}
