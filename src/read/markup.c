/* OpenSudoku XML.
 *
 * - Each <game> has a board in its `data` attribute. All other markup is passed over.
 * - Elements are counted, not matched, which is enough to notice a file that was cut short. */
#include "read/markup.h"

#include "read/reader.h"

enum {
    NAME_LIMIT = 8,   /* longer than the names that matter */
    DATA_LIMIT = 1024 /* longer than a board, even with pencil marks */
};

bool sudokuval_enter_markup(sudokuval_reader *reader, const line *next) {
    const span text = {skip(next->text, BLANK), next->text.end};
    if (length_of(text) == 0 || *text.start != '<' || reader->table.open) {
        return false;
    }
    /* A title may start with < too, so other tags count only once there has been markup. */
    if (!reader->markup.seen && !starts_with(text, "<?xml") && !starts_with(text, "<!--") &&
        !starts_with(text, "<opensudoku") && !sudokuval_search_for(text, "<game ")) {
        return false;
    }
    sudokuval_close_grid(reader);
    reader->markup.seen = true;
    reader->mode = IN_MARKUP;
    return true;
}

/* Takes characters up to and including `end`, of at most three. Returns false if it never comes. */
static bool skip_past(source *input, const char *end) {
    char last[4] = "   ";
    while (peek(input) != '\0') {
        memmove(last, last + 1, 2);
        last[2] = peek(input);
        step(input);
        if (strcmp(last + 3 - strlen(end), end) == 0) {
            return true;
        }
    }
    return false;
}

/* Takes characters up to '\0' or one of `stops`, and keeps as many of their bytes as fit. */
static span take_until(source *input, const char *stops, char *kept, size_t room) {
    size_t size = 0;
    for (character next; !strchr(stops, (next = sudokuval_peek(input)).folded);) {
        if (size + next.size <= room) {
            memcpy(kept + size, input->unread.start, next.size);
            size += next.size;
        }
        sudokuval_step(input, next);
    }
    return (span){kept, kept + size};
}

static bool take_name(source *input, const char *wanted) {
    char name[NAME_LIMIT];
    return equals(take_until(input, " \t\n=/<>\"'", name, sizeof name), wanted);
}

/* Takes a value in quotes, and judges it as a board unless `game` is NULL. */
static void take_value(source *input, entry *game) {
    const char stops[] = {peek(input), '<', '\0'};
    step(input);
    const sudokuval_place place = input->place;
    char bytes[DATA_LIMIT];
    char folded[DATA_LIMIT];
    const line data = sudokuval_fold(take_until(input, stops, bytes, sizeof bytes), place, folded);
    if (peek(input) == stops[0]) {
        step(input);
    }
    if (game) {
        begin_entry(game, SUDOKUVAL_BOARD);
        sudokuval_judge_field(game, false, &data, data.text);
    }
}

/* Reads the rest of a tag that opens an element. Returns false if it is not closed. */
static bool read_element(sudokuval_reader *reader, sudokuval_place place) {
    source *input = &reader->input;
    const bool is_game = take_name(input, "game");
    entry game;
    begin_entry(&game, SUDOKUVAL_DAMAGED);
    sudokuval_fault(&game, place, "missing-board",
                    "this <game> has no data=\"...\" with its board");

    char last = '\0';
    for (bool is_data = false; peek(input) != '>';) {
        last = peek(input);
        if (last == '\0' || last == '<') {
            return false;
        }
        if (last == '"' || last == '\'') {
            take_value(input, is_game && is_data ? &game : NULL);
        } else if (strchr(" \t\n=/", last)) {
            step(input);
        } else {
            is_data = take_name(input, "data");
        }
    }
    step(input);
    if (last != '/' && reader->markup.depth++ == 0) {
        reader->markup.root = place;
    }
    if (is_game) {
        sudokuval_emit_entry(reader, &game);
    }
    return true;
}

static bool read_tag(sudokuval_reader *reader, sudokuval_place place) {
    source *input = &reader->input;
    step(input);
    switch (peek(input)) {
    case '/':
        reader->markup.depth -= reader->markup.depth > 0;
        return skip_past(input, ">");
    case '?':
        return skip_past(input, ">");
    case '!':
        step(input);
        if (peek(input) == '[') {
            return skip_past(input, "]]>");
        }
        return skip_past(input, peek(input) == '-' ? "-->" : ">");
    default:
        return read_element(reader, place);
    }
}

void sudokuval_read_markup(sudokuval_reader *reader) {
    source *input = &reader->input;
    markup_state *markup = &reader->markup;
    while (!strchr(markup->depth > 0 ? "<" : "<\n", peek(input))) {
        step(input);
    }
    const sudokuval_place place = input->place;

    if (peek(input) == '<') {
        if (!read_tag(reader, place) && (peek(input) != '\0' || at_clean_end(input))) {
            sudokuval_fault(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), place, "broken-markup",
                            "this tag is not closed with >");
            markup->depth = at_clean_end(input) ? 0 : markup->depth;
        }
        return;
    }
    if (markup->depth > 0 && at_clean_end(input)) {
        sudokuval_fault(sudokuval_emit(reader, SUDOKUVAL_ERROR), markup->root, "broken-markup",
                        "this element is never closed; the input may be cut short");
    }
    reader->mode = IN_LINES;
}
