/* One line to cells. The first of three readings to give a row, a board or a pair is taken:
 *
 *   fields  5,3,,,7,,,,                a cell between each two separators, of the strongest kind
 *   slots   | 5 3   |   7   |       |  bars fix the cells' places, so a space can be one
 *   tokens  53. .7. ...                any run of separators parts them; groups of equal width
 *                                      are a cell for each character
 *
 * If none does, the likeliest stands, for the message to give its count. */
#include "read/split.h"

static inline void add_token(cell_list *cells, const line *from, span token) {
    if (length_of(token) == 1 && is(*token.start, CELL)) {
        append_symbol(cells, *token.start, place_of(from, token.start)); /* saves a call */
    } else {
        sudokuval_add_token(cells, from, token);
    }
}

/* Without one pair of brackets or quotes around it all, and the comma after a bracket. */
static span unwrapped(span text) {
    if (length_of(text) > 0 && is(*text.start, OPENER)) {
        const span bare = trimmed(text, BLANK | COMMA | SEMICOLON);
        if (find(bare, CLOSER) == bare.end - 1) {
            return trimmed((span){bare.start + 1, bare.end - 1}, SPACE);
        }
    }
    const span inner = unquoted(text);
    return inner.start != text.start && holds(inner, QUOTE) ? text : inner;
}

/* Bars at both ends are a frame, unless they stand beside empty cells: |3|||7||||. */
static bool is_framed(span text) {
    const size_t bars = count_of(text, BAR);
    return bars >= 2 && *text.start == '|' && text.end[-1] == '|' && !is_whole(bars + 1) &&
           (bars != 9 || holds(text, SPACE));
}

/* Returns the number of separators. */
static size_t split_fields(const line *from, span text, classes separators, cell_list *cells) {
    const bool framed = separators == BAR && is_framed(text);
    if (framed) {
        text = (span){text.start + 1, text.end - 1};
    }
    clear_cells(cells);
    for (size_t passed = 0;; passed++) {
        const char *end = find(text, separators);
        const span field = trimmed((span){text.start, end}, BLANK);
        if (length_of(field) > 0) {
            add_token(cells, from, field);
        } else if (end < text.end || passed != 9) { /* a row may end in a separator */
            add_token(cells, from, (span){text.start, text.start});
        }
        if (end == text.end) {
            return framed ? passed + 2 : passed;
        }
        text.start = end + 1;
    }
}

static void split_tokens(const line *from, span text, cell_list *cells) {
    size_t chars = 0;
    size_t width = 0;
    bool even = true;
    span token;
    clear_cells(cells);
    for (span rest = text; next_token(&rest, PARTS_CELLS | SPACE, &token);) {
        const size_t length = length_of(unquoted(token));
        even = even && (cells->count == 0 || length == width);
        width = length;
        chars += length;
        add_token(cells, from, token);
    }

    /* Uneven groups are opened only to be counted, so never when they would pass. */
    const bool groups = even ? !is_whole(cells->count) || width == 9
                             : !is_whole(cells->count) && !is_whole(chars) &&
                                   2 * chars >= 5 * cells->count && 2 * cells->bad > cells->count;
    if (groups && cells->bad > 0) {
        clear_cells(cells);
        for (span rest = text; next_token(&rest, PARTS_CELLS | SPACE, &token);) {
            sudokuval_add_chars(cells, from, unquoted(token));
        }
    }
}

/* Three cells, evenly spaced about the middle of the box. */
static bool split_box(const line *from, span box, cell_list *cells) {
    const size_t pitch = (length_of(box) + 1) / 3;
    const size_t slack = length_of(box) - (2 * pitch + 1);
    for (size_t margin = slack / 2; margin <= (slack + 1) / 2; margin++) {
        const char *first = box.start + margin;
        const size_t on_slots =
            (size_t)3 - is(first[0], SPACE) - is(first[pitch], SPACE) - is(first[2 * pitch], SPACE);
        if (on_slots + count_of(box, SPACE) == length_of(box)) {
            for (const char *at = first; at <= first + 2 * pitch; at += pitch) {
                add_token(cells, from, (span){at, at + !is(*at, SPACE)});
            }
            return true;
        }
    }
    return false;
}

static bool split_slots(const line *from, span text, cell_list *cells) {
    const size_t stride = length_of(text) / 3;
    if (length_of(text) % 3 != 1 || stride < 4 || count_of(text, BAR) != 4) {
        return false;
    }
    clear_cells(cells);
    for (const char *bar = text.start; bar + 1 < text.end; bar += stride) {
        if (*bar != '|' || bar[stride] != '|' ||
            !split_box(from, (span){bar + 1, bar + stride}, cells)) {
            return false;
        }
    }
    return true;
}

/* As in 5,,3. Tabs and bars are doubled for looks, but these never are. */
static bool has_empty_field(span text) {
    text = trimmed(text, PARTS_COLUMNS | SPACE);
    while ((text.start = find(text, COMMA | SEMICOLON)) < text.end) {
        const char separator = *text.start++;
        if (*skip(text, BLANK) == separator) {
            return true;
        }
    }
    return false;
}

/* For a row of tokens: a bit for each bar that stands inside a box, rather than between two. */
static size_t bars_inside_boxes(span text) {
    size_t bars = 0;
    span token;
    for (size_t cell = 0; cell < 9; cell++) {
        const char *gap = text.start;
        next_token(&text, PARTS_CELLS | SPACE, &token);
        if (cell % 3 != 0 && length_of(token) == 1 && holds((span){gap, token.start}, BAR)) {
            bars |= (size_t)1 << cell;
        }
    }
    return bars;
}

size_t sudokuval_split(const line *from, cell_list *cells) {
    const span text = unwrapped(from->text);
    if (!(from->present & (PARTS_CELLS | SPACE))) {
        clear_cells(cells);
        sudokuval_add_chars(cells, from, text);
        return 0;
    }
    const classes present = from->present & PARTS_CELLS;
    const classes strongest = present & (classes)-present;
    if (!present) {
        split_tokens(from, text, cells);
        return 0;
    }

    bool like_fields = false;
    if (strongest != BAR || count_of(text, BAR) > 4) { /* fewer bars part boxes, not cells */
        const size_t separators = split_fields(from, text, strongest, cells);
        like_fields = mostly_cells(cells);
        if (like_fields && is_whole(cells->count)) {
            return separators;
        }
    }
    /* A whole board on a line may have one separator for cells and another for rows. */
    if (present != strongest && split_fields(from, text, present, cells) > 9 &&
        is_whole(cells->count) && mostly_cells(cells)) {
        return 0;
    }
    if (split_slots(from, text, cells)) {
        return PARTED_IN_SLOTS;
    }
    if (!(present & (COMMA | SEMICOLON)) || !has_empty_field(text)) {
        split_tokens(from, text, cells);
        if (is_whole(cells->count) || !like_fields) {
            return cells->count == 9 && (present & BAR) ? bars_inside_boxes(text) : 0;
        }
    }
    return split_fields(from, text, strongest, cells);
}
