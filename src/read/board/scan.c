#include "read/board/scan.h"

#include "read/board/judge.h"
#include "read/board/refuse.h"

enum {
    /* A slip costs a character of a packed board, or joins two groups of nine. */
    PACKED_SLIP = 1,
    GROUPED_SLIP = 24,
    /* Fewer cells before a slip leave enough after it to be near a board on their own. */
    FEWEST_BEFORE_SLIP = SUDOKUVAL_CELLS - NEAR_GROUPED_CELLS - 3
};

/* Takes the next run of cell characters off the front of `rest`. */
static bool next_run(span *rest, span *run) {
    rest->start = find(*rest, CELL);
    *run = take_all(rest, CELL);
    return !is_empty(*run);
}

static span without(span run, const char *punctuation) {
    while (take_one_of(&run, punctuation)) {
    }
    while (!is_empty(run) && strchr(punctuation, run.end[-1])) {
        run.end--;
    }
    return run;
}

/* The board in a run of cell characters, if it has exactly one, or else the run. */
static span board_in(span run, bool among_words) {
    const bool emphasised = starts_with(run, "**") && run.end[-1] == '*';
    if (length_of(run) <= SUDOKUVAL_CELLS || !(among_words || emphasised)) {
        return run;
    }
    const span dotted = without(run, "?*_-");
    if (sudokuval_is_bare_board(dotted)) {
        return dotted;
    }
    const span digits = without(run, ".?*_-");
    return length_of(digits) == SUDOKUVAL_CELLS && only(digits, DIGIT) ? digits : run;
}

/* Inside a longer field, 81 dashes or stars are decoration. */
static bool is_exact(span run) {
    return length_of(run) == SUDOKUVAL_CELLS && holds(run, DIGIT | DOT);
}

static bool has_exact_run(span field, bool among_words) {
    for (span run; next_run(&field, &run);) {
        if (is_exact(board_in(run, among_words))) {
            return true;
        }
    }
    return false;
}

static bool next_in_field(packed_scan *scan, sighting *next) {
    for (span run; next_run(&scan->field, &run);) {
        span text = board_in(run, scan->among_words);
        if (!is_exact(text)) {
            if (length_of(run) < NEAR_CELLS || !sudokuval_has_givens(run)) {
                continue;
            }
            span rest = scan->field;
            if (next_run(&rest, &run) && run.start - text.end == PACKED_SLIP && !is_exact(run)) {
                text.end = run.end;
                scan->field = rest;
            }
        }
        *next = (sighting){SEEN_PACKED, text, length_of(text),
                           is_exact(text) && !scan->field_has_words};
        return true;
    }
    return false;
}

static bool has_other_letters(span field) {
    for (const char *at = field.start; at < field.end; at++) {
        if (in_class(*at, LETTER) && !in_class(*at, CELL)) {
            return true;
        }
    }
    return false;
}

/* Slashes do not part fields, so a board with slashes between its rows looks like a damaged one. */
static bool is_in_groups(span field) {
    span rest = field;
    sighting groups;
    return holds(field, SLASH) && sudokuval_next_grouped(field, &rest, &groups) &&
           groups.kind == SEEN_GROUPED && groups.cells == SUDOKUVAL_CELLS;
}

bool sudokuval_next_packed(packed_scan *scan, sighting *next) {
    while (!next_in_field(scan, next)) {
        span field;
        if (!next_token(&scan->rest, FIELD_SEPARATORS, &field)) {
            return false;
        }
        const size_t length = length_of(field);
        if (sudokuval_is_bare_board(field) ||
            (sudokuval_is_board_field(field) && !has_exact_run(field, scan->among_words) &&
             !is_in_groups(field))) {
            *next = (sighting){SEEN_PACKED, field, length, true};
            return true;
        }
        if (length >= NEAR_CELLS) {
            scan->field = field;
            scan->field_has_words = has_other_letters(field);
        }
    }
    return true;
}

bool sudokuval_holds_packed(span text) {
    packed_scan scan = scan_packed(text, false);
    sighting seen;
    return sudokuval_next_packed(&scan, &seen);
}

/* Groups of one width, with only separators between them. */
typedef struct {
    span text;
    size_t width;
    size_t cells;
    const char *board_end; /* after the first 81 cells */
    bool has_slip;
} chain;

static bool touches_letter(span all, span run) {
    return (run.start > all.start && in_class(run.start[-1], LETTER)) ||
           (run.end < all.end && in_class(*run.end, LETTER));
}

/* Two commas would have an empty cell between them. */
static bool joins_groups(span gap) {
    return only(gap, CELL_SEPARATORS | SPACE | QUOTE | PLUS) &&
           count_of(gap, COMMA | SEMICOLON) <= 1;
}

static chain chain_from(span all, span rest, span first) {
    chain groups = {.text = first, .width = length_of(first), .cells = length_of(first)};
    for (span run; next_run(&rest, &run);) {
        const bool ends_sentence = groups.cells + groups.width == SUDOKUVAL_CELLS &&
                                   length_of(run) == groups.width + 1 && run.end[-1] == '.' &&
                                   !holds((span){first.start, run.end - 1}, DOT);
        run.end -= ends_sentence;
        if (length_of(run) != groups.width || touches_letter(all, run) ||
            !joins_groups((span){groups.text.end, run.start})) {
            break;
        }
        groups.text.end = run.end;
        groups.cells += groups.width;
        groups.board_end = groups.cells == SUDOKUVAL_CELLS ? run.end : groups.board_end;
    }
    return groups;
}

static bool is_board_or_pair(const chain *groups) {
    return groups->cells == SUDOKUVAL_CELLS || groups->cells == PAIR_CELLS;
}

/* Adds the groups that go on after a slip, if together they come near a board. */
static void join_after_slip(span all, span rest, chain *groups) {
    for (span run; next_run(&rest, &run) && run.start - groups->text.end <= GROUPED_SLIP;) {
        if (length_of(run) == groups->width && !touches_letter(all, run)) {
            const chain more = chain_from(all, rest, run);
            if (!is_board_or_pair(&more) && groups->cells + more.cells >= NEAR_GROUPED_CELLS) {
                groups->text.end = more.text.end;
                groups->cells += more.cells;
                groups->has_slip = true;
            }
            return;
        }
    }
}

static bool stands_apart(span all, span text) {
    return (text.start == all.start || in_class(text.start[-1], FIELD_SEPARATORS)) &&
           (text.end == all.end || in_class(*text.end, FIELD_SEPARATORS));
}

bool sudokuval_next_grouped(span all, span *rest, sighting *next) {
    for (span run; next_run(rest, &run);) {
        const size_t width = length_of(run);
        if ((width != 1 && width != 3 && width != 9) || touches_letter(all, run)) {
            continue;
        }
        chain groups = chain_from(all, *rest, run);
        const bool exact = is_board_or_pair(&groups);
        if (exact) {
            groups.text.end = groups.board_end;
            groups.cells = SUDOKUVAL_CELLS;
        } else if (groups.cells >= FEWEST_BEFORE_SLIP) {
            join_after_slip(all, (span){groups.text.end, rest->end}, &groups);
        }
        rest->start = groups.text.end;

        if (groups.cells >= (width == 3 ? NEAR_GROUPED_CELLS : NEAR_CELLS) &&
            (exact ? holds(groups.text, DIGIT | DOT) : sudokuval_has_givens(groups.text)) &&
            !sudokuval_is_statistics(groups.text)) {
            *next = (sighting){groups.has_slip ? SEEN_UNEVEN : SEEN_GROUPED, groups.text,
                               groups.cells, stands_apart(all, groups.text)};
            return true;
        }
    }
    return false;
}

bool sudokuval_next_spread(span all, span *rest, size_t least, sighting *next) {
    const span text = trimmed(*rest, SPACE);
    if (length_of(text) < least) {
        return false;
    }
    while (sudokuval_next_grouped(all, rest, next)) {
        if (next->cells >= least) {
            return true;
        }
    }
    *next = (sighting){SEEN_UNEVEN, text, sudokuval_cells_in_runs(text, ROW_RUN), false};
    return next->cells >= NEAR_COLUMN_CELLS && count_of(text, DIGIT) >= FEWEST_GIVENS;
}

static void judge_groups(found_board *into, const line *from, const sighting *seen) {
    begin_board(into, place_of(from, seen->text.start));
    if (seen->kind == SEEN_UNEVEN) {
        sudokuval_fault(into, into->place, "cell-count",
                        "here are %zu cells, with something else among them; expected 81 in a row",
                        seen->cells);
    } else if (seen->cells != SUDOKUVAL_CELLS) {
        sudokuval_refuse_count(into, into->place, seen->cells);
    } else {
        cell_list cells;
        clear_cells(&cells);
        for (span rest = seen->text, run; next_run(&rest, &run);) {
            sudokuval_add_chars(&cells, from, run);
        }
        sudokuval_judge(into, &cells, 0);
    }
}

void sudokuval_judge_sighting(found_board *into, const line *from, const sighting *seen) {
    if (seen->kind != SEEN_PACKED) {
        judge_groups(into, from, seen);
    } else {
        sudokuval_judge_field(into, from, seen->text);
        /* Among other text, a spreadsheet's number is just a number. */
        into->size = length_of(seen->text) < NEAR_CELLS ? 0 : into->size;
    }
    into->whole = seen->whole;
}
