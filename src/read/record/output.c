/* Records in their order, with the lines between them. Each such line waits for the next record,
 * which decides what it was:
 *
 * - Words, a count or a date above the first board or above a grid are a title.
 * - Other words get a warning, as do nine lines that each hold a row among words.
 * - A stub may be what is left of a board, so it is damage. Among one-line boards each stub keeps
 *   its place; elsewhere the stubs and halves of one damaged grid count once.
 *
 * In strict reading, titles and warnings are errors. */
#include "read/record/output.h"

#include "read/board/refuse.h"

enum {
    TITLE_NUMBERS = 3 /* more lines of numbers than this are data */
};

typedef enum {
    ABOVE_GRID,
    ABOVE_LINE,
    ABOVE_OTHER,
    ABOVE_MORE_TEXT,
    ABOVE_NOTHING
} text_position;

void sudokuval_begin_output(output *out, sudokuval_options options) {
    memset(out, 0, offsetof(output, text.lines));
    memset(&out->entries, 0, offsetof(queue, entries));
    out->strict = options & SUDOKUVAL_STRICT;
    out->policy = out->strict && (options & SUDOKUVAL_ANSWERS) ? TEXT_IS_ANSWER : TEXT_IS_STRAY;
}

bool sudokuval_output_rests(const output *out, uint64_t *state) {
    *state = mix(mix(mix(*state, out->boards > 0), out->after_line), out->after_stub);
    return out->text.count == 0 && out->entries.delivered == out->entries.count;
}

void sudokuval_emit_copy(output *out, sudokuval_part part, sudokuval_place place, extent bytes) {
    if (out->copies) {
        entry *added = sudokuval_enqueue(&out->entries, SUDOKUVAL_BOARD, place);
        added->is_copy = true;
        added->part = part;
        added->bytes = bytes;
    }
}

static found_board *add_trouble(output *out, sudokuval_kind kind, sudokuval_place place) {
    out->boards += kind == SUDOKUVAL_DAMAGED;
    return &sudokuval_enqueue(&out->entries, kind, place)->board;
}

static const char *advice_for(const text_line *text) {
    const bool may_be_remark =
        text->kind == TEXT_NUMBER || (text->has_words && text->kind != TEXT_CODE);
    return may_be_remark ? "; if it is a note, start the line with #" : "";
}

static void refuse_stub(output *out, const text_line *text) {
    found_board *damage = add_trouble(out, SUDOKUVAL_DAMAGED, text->place);
    const char *size = text->has_words ? NULL : sudokuval_other_size(text->width);
    sudokuval_fault(damage, text->place, "cell-count",
                    "'%s' is neither a board of 81 cells nor a row of 9%s%s%s%s",
                    sudokuval_quote(&text->start).text, size ? " (" : "", size ? size : "",
                    size ? " is not read)" : "", advice_for(text));
}

static void refuse_text(output *out, sudokuval_kind kind, const text_line *text) {
    found_board *stray = add_trouble(out, kind, text->place);
    const quotation shown = sudokuval_quote(&text->start);
    if (kind == SUDOKUVAL_DAMAGED && out->policy == TEXT_IS_RECORD) {
        sudokuval_fault(stray, text->place, "missing-board",
                        "this line is no record with the fields that were asked for");
    } else if (text->kind == TEXT_BRACKETS) {
        sudokuval_fault(stray, text->place, "stray-text", "these brackets hold no 9x9 board");
    } else if (text->kind == TEXT_ROW) {
        sudokuval_fault(stray, text->place, "stray-text", "row '%s' has no board", shown.text);
    } else {
        sudokuval_fault(stray, text->place, "stray-text", "'%s' is not a board%s", shown.text,
                        kind == SUDOKUVAL_DAMAGED ? "" : advice_for(text));
    }
}

static bool is_title(const output *out, text_kind kind, text_position where) {
    const bool has_titles = where == ABOVE_GRID || out->boards == 0;
    switch (kind) {
    case TEXT_WORDS:
    case TEXT_CODE:
        return has_titles;
    case TEXT_WITH_ROW:
        return has_titles && out->text.with_rows < 9;
    case TEXT_NUMBER:
        return has_titles && where != ABOVE_NOTHING && out->text.numbers <= TITLE_NUMBERS;
    default:
        return false;
    }
}

static bool takes_a_place(const output *out, text_position where) {
    const bool none_follows = where == ABOVE_NOTHING || where == ABOVE_MORE_TEXT;
    const bool all_failed = out->policy == TEXT_IS_ANSWER && out->boards == 0;
    return out->policy != TEXT_IS_STRAY &&
           (where == ABOVE_LINE || (none_follows && (out->after_line || all_failed)));
}

static void settle_line(output *out, const text_line *text, bool title, text_position where) {
    const bool is_stub = text->kind == TEXT_STUB || (text->kind == TEXT_NUMBER && !title);
    bool is_record = is_stub || text->kind == TEXT_BRACKETS || text->kind == TEXT_ROW;
    if (takes_a_place(out, where)) {
        refuse_text(out, SUDOKUVAL_DAMAGED, text);
        is_record = out->after_line = true;
    } else if (is_stub) {
        if (!out->after_stub || out->after_line || where == ABOVE_LINE) {
            refuse_stub(out, text);
        }
        out->after_stub = true;
    } else {
        out->passed_over++;
        if (out->strict || !title) {
            refuse_text(out, out->strict ? SUDOKUVAL_ERROR : SUDOKUVAL_WARNING, text);
        }
    }
    if (is_record && text->bytes.end > text->bytes.start) {
        sudokuval_emit_copy(out, SUDOKUVAL_PART_NO_BOARD, text->place, text->bytes);
    }
}

/* Whether each is a title is decided before any counts as a board. */
static void settle(output *out, size_t count, text_position where) {
    waiting_text *waiting = &out->text;
    bool titles[TEXT_LIMIT];
    for (size_t i = 0; i < count; i++) {
        titles[i] = is_title(out, waiting->lines[(waiting->first + i) % TEXT_LIMIT].kind, where);
    }
    for (size_t i = 0; i < count; i++) {
        settle_line(out, &waiting->lines[(waiting->first + i) % TEXT_LIMIT], titles[i], where);
    }
    waiting->count -= count;
    waiting->first = waiting->count > 0 ? (waiting->first + count) % TEXT_LIMIT : 0;
    if (where != ABOVE_MORE_TEXT) {
        waiting->numbers = waiting->with_rows = 0;
    }
}

void sudokuval_hold_text(output *out, const text_line *text) {
    waiting_text *waiting = &out->text;
    if (waiting->count == TEXT_LIMIT) {
        settle(out, 1, ABOVE_MORE_TEXT);
    }
    waiting->lines[(waiting->first + waiting->count++) % TEXT_LIMIT] = *text;
    waiting->numbers += text->kind == TEXT_NUMBER;
    waiting->with_rows += text->kind == TEXT_WITH_ROW;
    out->text_lines++;
}

void sudokuval_take_back_text(output *out, uint64_t first_line) {
    waiting_text *waiting = &out->text;
    for (; waiting->count > 0; waiting->count--) {
        const text_line *last = &waiting->lines[(waiting->first + waiting->count - 1) % TEXT_LIMIT];
        if (last->place.line < first_line) {
            break;
        }
        waiting->numbers -= last->kind == TEXT_NUMBER;
    }
}

void sudokuval_settle_text(output *out, record_form form) {
    static const text_position positions[] = {[FORM_LINE] = ABOVE_LINE,
                                              [FORM_ROW] = ABOVE_OTHER,
                                              [FORM_GRID] = ABOVE_GRID,
                                              [FORM_OTHER] = ABOVE_OTHER};
    if (out->text.count > 0) {
        settle(out, out->text.count, positions[form]);
    }
}

void sudokuval_settle_last_text(output *out) {
    settle(out, out->text.count, ABOVE_NOTHING);
}

/* Whether these rows are the rest of a grid that a little text has cut in two. */
static bool is_rest_of_grid(const output *out, const found_board *board) {
    return board->short_rows > 0 && out->short_rows > 0 &&
           out->short_rows + board->short_rows <= 9 && out->text.count > 0 &&
           out->text.count <= LONGEST_INTERRUPTION && !out->after_line;
}

bool sudokuval_emit(output *out, const found_board *board, const found_board *solution,
                    record_form form) {
    if (is_rest_of_grid(out, board)) {
        out->short_rows += board->short_rows;
        sudokuval_take_back_text(out, 0);
        return false;
    }
    const bool is_lone_row = board->short_rows == 1;
    sudokuval_settle_text(out, is_lone_row && !out->after_line ? FORM_GRID : form);
    out->boards++;
    out->after_line = is_lone_row ? out->after_line : form == FORM_LINE;
    out->short_rows = board->short_rows;
    out->after_stub = board->short_rows > 0;

    const found_board *faulty = solution && solution->trouble && !board->trouble ? solution : board;
    const sudokuval_kind sound_kind = solution ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD;
    entry *added = sudokuval_enqueue(
        &out->entries, faulty->trouble ? SUDOKUVAL_DAMAGED : sound_kind, board->place);
    sudokuval_copy_board(&added->board, faulty);
    added->board.place = board->place;
    if (added->kind == SUDOKUVAL_PAIR) {
        sudokuval_copy_board(&added->solution, solution);
    }
    return true;
}

void sudokuval_emit_trouble(output *out, sudokuval_kind kind, const found_board *trouble) {
    if (kind == SUDOKUVAL_ERROR) {
        sudokuval_settle_text(out, FORM_OTHER);
    }
    sudokuval_copy_board(add_trouble(out, kind, trouble->place), trouble);
}
