/* What has been found, in order. The scanner and the containers record facts about each finding,
 * pairing links them, judge.c says what each one is, and the reader hands them out as records. */
#pragma once

#include "base/trouble.h"
#include "read/finding/role.h"
#include "read/input/list.h"
#include "read/input/span.h"

enum {
    NEARLY_COMPLETE = 72 /* filled cells; fewer may be a solver's single step */
};

typedef enum ONE_BYTE {
    FOUND_CELLS,       /* that may be a board */
    FOUND_WORDS,       /* a line that is neither cells nor a comment */
    FOUND_EMPTY_FIELD, /* with no board, which matters if a board is paired with it */
    FOUND_LOSS,        /* a line or a record that has lost its board */
    FOUND_ERROR        /* trouble that stands for no board */
} finding_kind;

/* How much some cells look like Sudoku. */
typedef enum ONE_BYTE {
    LIKE_TEXT,
    LIKE_PART, /* they keep the rules, but are few */
    LIKE_BOARD
} board_likeness;

/* What shares the lines of some cells. */
typedef enum ONE_BYTE {
    AMONG_WORDS,
    AMONG_PUNCTUATION,
    ALONE
} surroundings;

/* A spot where only a board would stand. */
typedef enum ONE_BYTE {
    SPOT_NONE,
    SPOT_OWN_LINE, /* in a list of boards */
    SPOT_REMNANT,  /* just under a board or at the very end, where a cut leaves a few cells */
    SPOT_GAME      /* of OpenSudoku */
} board_spot;

/* What else the record of a finding holds. */
typedef enum ONE_BYTE {
    COMPANY_UNKNOWN, /* the record has not ended */
    COMPANY_NONE,    /* no certain board */
    COMPANY_SIBLING, /* one under the same name */
    COMPANY_PUZZLE,  /* one that is named as a puzzle */
    COMPANY_BOARD    /* any other */
} record_company;

/* What a line of text stands above. */
typedef enum ONE_BYTE {
    HEADS_NOTHING,
    HEADS_GRID,
    HEADS_BRACKETS /* a board whose brackets it opens */
} text_heading;

/* The number of an entry in `faults`, from 1. */
typedef uint32_t fault_number;
enum {
    NO_FAULT = 0
};

/* The number of a selected field; any other has 0. */
enum {
    PUZZLE_FIELD = 1,
    ANSWER_FIELD = 2
};

/* Of a finding in a column or under a key. In running text all are zero. */
typedef struct {
    uint32_t hash;         /* of that name */
    uint32_t name;         /* where `texts` has it */
    uint32_t element;      /* its number in a JSON list, from 1 */
    name_role role;        /* what the name says of it */
    uint8_t selection;     /* the number of its field */
    bool is_whole : 1;     /* it is all of the field, and not part of a sentence or a link */
    bool is_wrapped : 1;   /* the field is only cells, in three or more pieces */
    bool ends_in_word : 1; /* the field does */
    bool is_required : 1;  /* the name holds boards, so each field under it must */
    bool is_in_column : 1; /* its list is an object with numbers for keys, as pandas writes one */

} field_facts;

/* What pairing has made of a finding. */
typedef struct {
    int32_t to_puzzle; /* how far on in the list the puzzle is that it solves; otherwise 0 */
    fault_number fault;
    bool has_solution : 1;
    bool is_tied : 1;     /* to a puzzle, though it may be reported by itself */
    bool is_recalled : 1; /* it is a puzzle that was reported earlier, and its cells have no places
                           */
    bool is_example : 1;  /* it stands in a prompt, before the puzzle */
    bool is_omitted : 1;  /* another finding stands for it */
} pairing_result;

/* A long list holds very many, so it is kept small. */
typedef struct {
    sudokuval_place place;
    finding_kind kind;

    /* From the scanner: */
    sudokuval_board board;
    uint8_t filled; /* how many of its cells are */
    board_likeness likeness;
    surroundings setting;
    board_spot spot;
    char bracket;           /* the last before it on its line, if that is an opening one */
    name_role label;        /* what the words before it or the title above it say */
    bool is_grid : 1;       /* it has rows on several lines */
    bool is_set_off : 1;    /* spaces, separators or quotes part it from the rest of its line */
    bool is_sound : 1;      /* it is known to have no conflict */
    bool opens_bracket : 1; /* it is words that leave one open */

    /* From the container: */
    bool is_beside_board : 1; /* on the same line */
    text_heading heads;
    record_company company;

    uint32_t brackets;  /* before it on its line */
    fault_number fault; /* why it cannot be read */
    uint32_t places;    /* 1 + the index of its first in `offsets`; 0 if its cells are packed */
    field_facts field;
    pairing_result pair;
} finding;

typedef struct {
    trouble_code code;
    sudokuval_place place;
    size_t message; /* where `texts` has it */
} finding_fault;

/* Where a cell stands, seen from the first of its board, so that like boards can share these. */
typedef struct {
    uint32_t lines;
    uint32_t columns; /* on a later line, from its start */
} cell_offset;

typedef struct {
    memory_pool *memory;
    LIST(finding) list;
    size_t ready; /* how many of them later input cannot change */
    LIST(cell_offset) offsets;
    LIST(finding_fault) faults;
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

/* Stores a fault, for a finding to refer to. The message is made as by printf(). */
fault_number sudokuval_fault(findings *found, trouble_code code, sudokuval_place place,
                             const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Adds a finding that is nothing but its fault: a loss or an error. */
finding *sudokuval_add_trouble(findings *found, finding_kind kind, trouble_code code,
                               sudokuval_place place, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

/* Stores text for a message, and returns where `texts` has it. */
uint32_t sudokuval_store_text(findings *found, const char *text);

/* Gives a board the 81 places of its cells. */
void sudokuval_set_places(findings *found, finding *board, const sudokuval_place *places);
sudokuval_place sudokuval_locate_cell(const findings *found, const finding *board, size_t index);

/* Takes those that are ready off the list. */
void sudokuval_remove_ready(findings *found);

static inline bool is_complete(const finding *it) {
    return it->filled == SUDOKUVAL_CELLS;
}

/* What pairing has found outranks what the scanner has. */
static inline fault_number fault_of(const finding *it) {
    return it->pair.fault ? it->pair.fault : it->fault;
}

/* Whether its cells stand side by side, with nothing between them. */
static inline bool has_packed_cells(const finding *it) {
    return it->places == 0;
}

/* Whether it is 81 cells that could all be read. */
static inline bool is_readable(const finding *it) {
    return it->kind == FOUND_CELLS && !it->fault;
}

static inline bool is_in_field(const finding *it) {
    return it->field.hash != 0;
}

/* Whether it is a value by itself, and not part of a sentence or a link. */
static inline bool is_whole(const finding *it) {
    return is_in_field(it) ? it->field.is_whole : it->is_set_off;
}

/* What its label and its field's name say together. */
static inline name_role role_of(const finding *it) {
    if (it->field.role == ROLE_NONE) {
        return it->label;
    }
    return role_within(it->label, it->field.role);
}

/* For a message. */
static inline const char *name_of(const findings *found, const finding *it) {
    const bool has_one = is_in_field(it) && it->field.name + 1 < found->texts.count;
    if (!has_one || found->texts.at[it->field.name] == '\0') {
        return "NAME";
    }
    return found->texts.at + it->field.name;
}
