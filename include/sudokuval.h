/* sudokuval: check 9x9 Sudoku boards, and read them in the forms that people save them in.
 *
 * To check one string, call sudokuval_parse() and then sudokuval_check().
 *
 * The library never prints or exits and has no global state. Reading allocates as it goes; checking
 * and solving never do. Threads may share anything but a reader. A call needs under 64 KiB of
 * stack, beyond what its callbacks use. If one of those throws, the reader can still be freed, but
 * not used.
 *
 * Later releases may add functions, options and problem codes. They keep every name and value that
 * is here, and every struct its size and layout. Boards from a reader get a new problem code only
 * under a new option, and sudokuval_code_name() names it. */
#ifndef SUDOKUVAL_H
#define SUDOKUVAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These are all that the shared library exports. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

#define SUDOKUVAL_VERSION "1.3.0"

/* That of the library in use, which may be later than the header's. */
const char *sudokuval_version(void);

/* Options, joined with |. Each function obeys those that concern it and ignores the others. */
typedef uint32_t sudokuval_options;
enum {
    SUDOKUVAL_COMPLETE = 1 << 0, /* every cell must be filled */
    SUDOKUVAL_SOLVABLE = 1 << 1, /* the board must have a solution */
    SUDOKUVAL_UNIQUE = 1 << 2,   /* the board must have exactly one solution */
    SUDOKUVAL_STRICT = 1 << 3,   /* titles and other stray text are errors */
    SUDOKUVAL_NO_SIMD = 1 << 4,  /* run the portable code; the results are the same */
    SUDOKUVAL_ANSWERS = 1 << 5,  /* the caller ties boards to puzzles; see sudokuval_read() */
    SUDOKUVAL_MINIMAL = 1 << 6   /* as UNIQUE, and no given can be left out */
};

/* ---- Checking ---- */

enum {
    SUDOKUVAL_CELLS = 81
};

/* A grid in reading order: rRcC is cells[9 * (R - 1) + (C - 1)]. A filled cell is a character from
 * '1' to '9' or an integer from 1 to 9. An empty one is 0, -1 or any other character from ' ' on.
 * What is left, 10 to 31 and below -1 as a signed char, is a bad cell. The library writes
 * characters, with '.' for empty and no terminating NUL.
 *
 * Fill it from text with sudokuval_parse(), which refuses a mistyped or missing cell. */
typedef struct sudokuval_board {
    char cells[SUDOKUVAL_CELLS];
} sudokuval_board;

typedef enum sudokuval_code {
    SUDOKUVAL_ROW_CONFLICT = 1,    /* `digit` at `cell` already stands at `earlier_cell` */
    SUDOKUVAL_COLUMN_CONFLICT = 2, /* likewise */
    SUDOKUVAL_BOX_CONFLICT = 3,    /* likewise */
    SUDOKUVAL_EMPTY_CELL = 4,      /* `cell` is the first empty one */
    SUDOKUVAL_CHANGED_GIVEN = 5,   /* the solution has another digit than `digit` at `cell` */
    SUDOKUVAL_NO_SOLUTION = 6,
    SUDOKUVAL_MANY_SOLUTIONS = 7,  /* `solutions` holds two, which differ at `cell` */
    SUDOKUVAL_REDUNDANT_GIVEN = 8, /* without `digit` at `cell`, there is still one solution */
    SUDOKUVAL_BAD_CELL = 9         /* `cell` is neither filled nor empty */
} sudokuval_code;

/* Fields that its code does not mention are zero. */
typedef struct sudokuval_problem {
    sudokuval_code code;
    bool in_solution; /* it is in the solution of a pair, not in the board */
    int digit;        /* 1 to 9 */
    int cell;         /* an index into `cells` */
    int earlier_cell;
    sudokuval_board solutions[2];
} sudokuval_problem;

/* Checks that no digit repeats in a row, column or box, and whatever `options` add. Unless
 * `solution` is NULL, it must be complete, free of conflicts and true to the board's givens.
 *
 * Stores the first `capacity` problems and returns how many it stored: 0 means valid. With a
 * `capacity` of 0 it stores none, and returns 1 for an invalid board.
 *
 * If there are bad cells, they are the only problems. Otherwise the order is the board's conflicts,
 * the solution's, an empty cell, changed givens; within each, reading order. Solutions are counted
 * only if all that passed, and givens are tried last. */
size_t sudokuval_check(const sudokuval_board *board, const sudokuval_board *solution,
                       sudokuval_options options, sudokuval_problem *problems, size_t capacity);

/* The stable name of a code, such as "row-conflict". Never NULL. */
const char *sudokuval_code_name(sudokuval_code code);

/* Counts the board's solutions, exactly, up to `limit`, and returns the count. A board with a
 * conflict or a bad cell has none. If it finds any and `solution` is not NULL, stores one, which is
 * the same on every CPU. */
uint64_t sudokuval_solve(const sudokuval_board *board, sudokuval_options options, uint64_t limit,
                         sudokuval_board *solution);

/* A cell that may be the one mistake in a board: with it emptied, there is a solution. */
typedef struct sudokuval_suspect {
    int cell;
    int digit; /* that belongs there if there is then exactly one solution; otherwise 0 */
} sudokuval_suspect;

/* Stores the first `capacity` suspects, in reading order, and returns how many it stored. A board
 * that has a solution has none. */
size_t sudokuval_find_suspects(const sudokuval_board *board, sudokuval_options options,
                               sudokuval_suspect *suspects, size_t capacity);

/* ---- Reading ---- */

/* Both count from 1. A column counts characters. Line 0 stands for the input as a whole. */
typedef struct sudokuval_place {
    uint64_t line;
    uint64_t column;
} sudokuval_place;

/* This list is closed: later releases add no kind. */
typedef enum sudokuval_kind {
    SUDOKUVAL_BOARD = 1,   /* `board` is set */
    SUDOKUVAL_PAIR = 2,    /* `board` is a puzzle, and `solution` claims to solve it */
    SUDOKUVAL_DAMAGED = 3, /* a board or pair that cannot be read; it keeps its place in order */
    SUDOKUVAL_ERROR = 4,   /* other trouble: a failed read, a limit, no board at all */
    SUDOKUVAL_WARNING = 5  /* "stray-text": words were passed over */
} sudokuval_kind;

typedef struct sudokuval_record {
    sudokuval_kind kind;
    sudokuval_place place; /* where it starts: for a board or a pair, the board's first cell */
    sudokuval_board board;
    sudokuval_board solution;

    /* For the last three kinds: */
    const char *trouble; /* a stable name, such as "cell-count"; otherwise NULL */
    sudokuval_place trouble_place;
    char message[256]; /* one line of UTF-8 for people; its wording may change */
} sudokuval_record;

/* Reads `size` bytes of text, in any layout. Returns true, with the board or pair in `record`, if
 * it holds exactly one and no trouble; words around it, which a reader only warns of, may be there.
 * Otherwise `record` has the first trouble, which for a second board is "too-many-boards".
 *
 * A puzzle followed by its answer, right or wrong, is one pair. Give a pair's `solution` to
 * sudokuval_check(), or only its puzzle is checked. */
bool sudokuval_parse(const char *text, size_t size, sudokuval_record *record);

/* Stores up to `size` bytes and returns how many: 0 at the end, negative on failure. Like read(2),
 * it should return what has arrived rather than wait for more. */
typedef ptrdiff_t sudokuval_read_fn(void *context, char *buffer, size_t size);

typedef struct sudokuval_reader sudokuval_reader;

/* Makes a reader for one input, of any layout and size. Returns NULL if memory is short.
 *
 * It asks `read` for up to 256 KiB at a time, and holds one line, string or record, which may be
 * 64 MiB long. Brackets may nest 64 deep. Past that, or out of memory, an error ends the input.
 * It also holds up to 256 MiB of boards in the lists of one JSON object, until their answers come.
 */
sudokuval_reader *sudokuval_reader_new(sudokuval_read_fn *read, void *context,
                                       sudokuval_options options);

/* Accepts NULL. */
void sudokuval_reader_free(sudokuval_reader *reader);

/* Stores the next record, or returns false when there are no more. Every input gives at least one
 * record that is not a warning, and a failed read gives an error with the name "read-failed".
 *
 * A board is an answer if its record, its name, its cells or its turn ties it to a puzzle; the
 * formats page has the rules. An answer that cannot be checked is damage, never a warning. One that
 * no line, row or object pairs comes as a board of its own, or as a pair with the earlier puzzle if
 * it changes a given or is unfinished. So if every record passes sudokuval_check(), every board
 * outside a comment keeps the rules, and every answer solves its puzzle.
 *
 * With SUDOKUVAL_ANSWERS only records make pairs, and with SUDOKUVAL_STRICT too, a line of text
 * among one-line boards is a damaged board. */
bool sudokuval_read(sudokuval_reader *reader, sudokuval_record *record);

/* Where a cell stands in the input, for the board or pair that sudokuval_read() has just given. Its
 * line is 0 if there is no such cell, as after other records or after the short cut. */
sudokuval_place sudokuval_locate(const sudokuval_reader *reader, bool in_solution, int cell);

/* How many lines of text so far were neither boards nor comments, and were passed over. */
uint64_t sudokuval_lines_passed_over(const sudokuval_reader *reader);

enum {
    SUDOKUVAL_LONGEST_NAME = 240 /* in bytes */
};

/* Reads just the columns or keys with these names, which it copies. Each row or object then gives
 * one record: a pair, or a board if `answer` is NULL, or damage. Two lists of boards give a pair
 * for each place in them, and so does a list of answers. Names are those of the command's --fields.
 * Returns false if a name is empty or too long, or reading has begun. */
bool sudokuval_select_fields(sudokuval_reader *reader, const char *puzzle, const char *answer);

/* What some bytes of the input are. This list is closed. */
typedef enum sudokuval_part {
    SUDOKUVAL_PART_HEADER = 1,   /* of a table */
    SUDOKUVAL_PART_RECORD = 2,   /* a line or a row, with the boards given since the last call */
    SUDOKUVAL_PART_PASSING = 3,  /* several such, which the short cut is about to give */
    SUDOKUVAL_PART_NO_BOARD = 4, /* a line or a row that should have had a board */
    SUDOKUVAL_PART_UNCOPIED = 5  /* no bytes: they were no line or row */
} sudokuval_part;

/* `bytes` are UTF-8, end in their line end if they have one, and last until the call returns. It
 * must not use the reader. */
typedef void sudokuval_copy_fn(void *context, sudokuval_part part, sudokuval_place place,
                               const char *bytes, size_t size);

/* Has the reader call `copy` with each header, line of boards and row, in order, from within the
 * next call that reads on. Returns false if reading has begun. */
bool sudokuval_copy_records(sudokuval_reader *reader, sudokuval_copy_fn *copy, void *context);

/* An optional short cut for bulk input, to call between calls of sudokuval_read(). Takes up to
 * `capacity` of the next records that it can quickly prove to pass sudokuval_check() with
 * `options`, stores them unless `records` is NULL, and returns how many it took. It never waits
 * for input, and 0 says nothing about the next record. */
size_t sudokuval_read_passing(sudokuval_reader *reader, sudokuval_options options,
                              sudokuval_record *records, size_t capacity);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
