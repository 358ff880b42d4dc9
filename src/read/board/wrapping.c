#include "read/board/wrapping.h"

enum {
    MOST_BAD_CELLS = 4 /* under half of a row */
};

static bool read_cells(const line *text, size_t most_bad, grid_row *row) {
    cell_list cells;
    const spacing used = sudokuval_split(text, &cells);
    if (cells.count != 9 || cells.bad > most_bad) {
        return false;
    }
    sudokuval_make_row(row, text, &cells, used);
    return true;
}

/* The text before its first word that is no cell, and before what leads in that word. */
static span before_note(span text) {
    const classes around_cells = CELL_SEPARATORS | SPACE | QUOTE | OPENER | CLOSER;
    span token;
    for (span rest = text; next_token(&rest, around_cells, &token);) {
        if (sudokuval_symbol_of(token) == SYMBOL_BAD && !only(token, CELL)) {
            break;
        }
    }
    if (!has_word((span){token.start, text.end})) {
        return text;
    }
    text.end = token.start;
    while (!is_empty(text) && in_class(text.end[-1], SPACE | OPENER | SLASH)) {
        text.end--;
    }
    text.end -= !is_empty(text) && in_class(text.end[-1], COLUMN_SEPARATORS);
    return text;
}

bool sudokuval_read_row(const line *text, bool may_have_note, grid_row *row) {
    if (may_have_note && (text->present & LETTER)) {
        const line cells = sudokuval_part_of(text, before_note(text->text));
        const span note = {cells.text.end, text->text.end};
        if (!is_empty(note) && sudokuval_cells_in_runs(note, ROW_RUN) < NEAR_CELLS &&
            read_cells(&cells, 0, row)) {
            return true;
        }
    }
    return read_cells(text, MOST_BAD_CELLS, row);
}

/* One separator belongs to the label, unless it is the start of the row's frame. */
static bool read_labelled(const line *text, bool may_have_note, inner_row *inner) {
    span rest = text->text;
    const bool framed = take_one_of(&rest, "|");
    take_all(&rest, SPACE);
    if (!sudokuval_take_label(&rest, &inner->name) || inner->name.of_column) {
        return false;
    }
    take_all(&rest, SPACE);
    const bool ends_in_bar = text->text.end[-1] == '|' && (framed || holds(rest, SPACE));
    take_one_of(&rest, ends_in_bar ? ",;\t" : ",;\t|");
    const line cells = sudokuval_part_of(text, rest);
    if (!sudokuval_read_row(&cells, may_have_note, &inner->row)) {
        return false;
    }
    /* The bars of a frame have no empty cells outside them. */
    return !ends_in_bar || inner->row.used.kind != SPACED_BY_FIELDS || inner->row.used.detail > 9;
}

/* The longest stretch between two brackets, where the first opens and the second closes. */
static wrapping find_in_brackets(span text, span *longest) {
    wrapping kind = WRAPPED_NOT;
    size_t depth = 0;
    *longest = (span){text.start, text.start};
    while ((text.start = find(text, OPENER | CLOSER)) < text.end) {
        if (in_class(*text.start++, CLOSER)) {
            depth -= depth > 0;
            continue;
        }
        depth++;
        const span inside = {text.start, find(text, OPENER | CLOSER)};
        if (inside.end < text.end && in_class(*inside.end, CLOSER) &&
            length_of(inside) > length_of(*longest)) {
            *longest = inside;
            kind = depth > 1 ? WRAPPED_IN_ARGUMENT : WRAPPED_IN_CODE;
        }
    }
    return kind;
}

static bool is_quote_or_tag(const line *text, char c) {
    return in_class(c, QUOTE | ANGLE) || (c == '>' && (text->present & ANGLE));
}

/* The stretch with the most cells between quotes, tags and the line's ends. */
static wrapping find_in_quotes(const line *text, span *best) {
    size_t most = 0;
    *best = text->text;
    for (span stretch = {text->text.start, text->text.start};; stretch.start = ++stretch.end) {
        while (stretch.end < text->text.end && !is_quote_or_tag(text, *stretch.end)) {
            stretch.end++;
        }
        if (count_of(stretch, CELL) > most) {
            most = count_of(stretch, CELL);
            *best = stretch;
        }
        if (stretch.end == text->text.end) {
            break;
        }
    }
    const bool opens = best->start > text->text.start;
    const bool closes = best->end < text->text.end;
    /* A string in a program may spell out its line end, or carry on with a backslash. */
    if (length_of(*best) >= 2 && starts_with((span){best->end - 2, best->end}, "\\n")) {
        best->end -= 2;
    }
    if (opens) {
        return closes ? WRAPPED_IN_CODE : WRAPPED_AT_START;
    }
    return closes ? WRAPPED_AT_END : WRAPPED_NOT;
}

static bool read_part(const line *text, wrapping kind, span part, inner_row *inner) {
    const line cells = sudokuval_part_of(text, part);
    inner->after_words = holds((span){text->text.start, part.start}, LETTER);
    inner->kind = kind != WRAPPED_NOT && read_cells(&cells, 1, &inner->row) ? kind : WRAPPED_NOT;
    return inner->kind != WRAPPED_NOT;
}

static span after_bullet(span text) {
    static const char bullets[] = {'>', '-', '*', '+', FOLDED_SYMBOL, '\0'};
    span rest = text;
    return take_one_of(&rest, bullets) && !is_empty(take_all(&rest, SPACE)) ? rest : text;
}

static bool read_wrapped(const line *text, const line *item, inner_row *inner) {
    span part;
    if (sudokuval_cells_in_runs(text->text, NARROWEST_ROW) > WIDEST_ROW ||
        count_of(text->text, DIGIT | DOT) >= NEAR_CELLS) {
        return false; /* there is more than one row */
    }
    if (item->text.start > text->text.start &&
        read_part(text, WRAPPED_IN_LIST, item->text, inner)) {
        return true;
    }
    const wrapping in_brackets = find_in_brackets(text->text, &part);
    if (read_part(text, in_brackets, part, inner)) {
        return true;
    }
    const wrapping in_quotes = find_in_quotes(text, &part);
    return read_part(text, in_quotes, part, inner);
}

/* A sound row is the better reading, and then one with a label. */
void sudokuval_unwrap_row(const line *text, bool may_have_note, inner_row *inner) {
    const line item = sudokuval_part_of(text, after_bullet(text->text));
    /* After a bullet, a bare label is more likely a cell too many. */
    const bool may_label_item = has_word(item.text) || starts_with(text->text, ">");
    const bool has_label = read_labelled(may_label_item ? &item : text, may_have_note, inner);
    inner->kind = has_label ? WRAPPED_IN_LABEL : WRAPPED_NOT;
    inner->after_words = true;
    inner_row other = {.row.bytes = inner->row.bytes};
    if ((!has_label || inner->row.has_bad) && read_wrapped(text, &item, &other) &&
        (!has_label || !other.row.has_bad)) {
        *inner = other;
    }
}
