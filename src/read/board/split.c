/* One line to cells. The first of three readings to give a row, a board or a pair is taken:
 *
 *   fields  5,3,,,7,,,,                a cell between each two separators, of the strongest kind
 *   slots   | 5 3   |   7   |       |  bars fix the cells' places, so a space can be one
 *   tokens  53. .7. ...                any run of separators parts them; groups of equal width
 *                                      are a cell for each character
 *
 * If none does, the likeliest stands, for the message to give its count. */
#include "read/board/split.h"

#include "read/text/fields.h"

enum {
    BOX_BARS = 4, /* up to this many bars part boxes, not cells */
    TOKEN_SEPARATORS = CELL_SEPARATORS | SPACE
};

static const spacing freely = {SPACED_FREELY, 0};

static inline void add_token(cell_list *cells, const line *from, span token) {
    if (length_of(token) == 1 && in_class(*token.start, CELL)) {
        add_cell(cells, *token.start, place_of(from, token.start)); /* saves a call */
    } else {
        sudokuval_add_token(cells, from, token);
    }
}

/* Without one pair of brackets or quotes around it all, the comma after a bracket, or the backslash
 * that carries a string on to the next line. */
static span unwrapped(span text) {
    if (!is_empty(text) && text.end[-1] == '\\') {
        text = trimmed((span){text.start, text.end - 1}, SPACE);
    }
    if (starts_in(text, OPENER)) {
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
    return bars >= 2 && *text.start == '|' && text.end[-1] == '|' && !is_whole_count(bars + 1) &&
           (bars != 9 || holds(text, SPACE));
}

static spacing split_fields(const line *from, span text, classes separators, cell_list *cells) {
    const bool framed = separators == BAR && is_framed(text);
    splitter fields = split_at(framed ? (span){text.start + 1, text.end - 1} : text, separators);
    size_t count = 0;
    clear_cells(cells);
    for (field next; sudokuval_next_field(&fields, &next); count++) {
        const span token = trimmed(next.whole, BLANK);
        if (!is_empty(token)) {
            add_token(cells, from, token);
        } else if (!fields.done || count != 9) { /* a row may end in a separator */
            add_token(cells, from, (span){next.whole.start, next.whole.start});
        }
    }
    return (spacing){SPACED_BY_FIELDS, framed ? count + 1 : count - 1};
}

/* Groups of unequal width are opened only to be counted, if they are mostly of several cells. */
static bool are_uneven_groups(const cell_list *tokens, size_t chars) {
    const bool average_over_two = 2 * chars >= 5 * tokens->count;
    return !is_whole_count(tokens->count) && average_over_two && tokens->bad > good_cells(tokens);
}

static spacing split_tokens(const line *from, span text, cell_list *cells) {
    size_t chars = 0;
    size_t width = 0;
    size_t inner_bars = 0;
    bool even = true;
    span token;
    clear_cells(cells);
    for (span rest = text; !is_empty(rest);) {
        const bool after_bar = classes_in(take_all(&rest, TOKEN_SEPARATORS)) & BAR;
        if (!next_token(&rest, TOKEN_SEPARATORS, &token)) {
            break;
        }
        const size_t length = length_of(unquoted(token));
        if (after_bar && length_of(token) == 1 && cells->count < 9 && cells->count % 3 != 0) {
            inner_bars |= (size_t)1 << cells->count;
        }
        even = even && (cells->count == 0 || length == width);
        width = length;
        chars += length;
        add_token(cells, from, token);
    }

    if (cells->bad == 0 || (is_whole_count(cells->count) && (!even || width != 9))) {
        return cells->count == 9 && inner_bars ? (spacing){SPACED_WITH_BARS, inner_bars} : freely;
    }
    if (!even && is_whole_count(chars)) {
        return only(text, CELL | TOKEN_SEPARATORS) ? (spacing){SPACED_UNEVENLY, chars} : freely;
    }
    if (even || are_uneven_groups(cells, chars)) {
        clear_cells(cells);
        for (span rest = text; next_token(&rest, TOKEN_SEPARATORS, &token);) {
            sudokuval_add_chars(cells, from, unquoted(token));
        }
    }
    return freely;
}

/* Three cells, evenly spaced about the middle of the box. */
static bool split_box(const line *from, span box, cell_list *cells) {
    const size_t pitch = (length_of(box) + 1) / 3;
    const size_t slack = length_of(box) - (2 * pitch + 1);
    const size_t written = length_of(box) - count_of(box, SPACE);
    for (size_t margin = slack / 2; margin <= (slack + 1) / 2; margin++) {
        const char *first = box.start + margin;
        const size_t in_slots =
            (size_t)(first[0] != ' ') + (first[pitch] != ' ') + (first[2 * pitch] != ' ');
        if (in_slots == written) {
            for (size_t slot = 0; slot < 3; slot++) {
                const char *at = first + slot * pitch;
                add_token(cells, from, (span){at, *at == ' ' ? at : at + 1});
            }
            return true;
        }
    }
    return false;
}

static bool split_slots(const line *from, span text, cell_list *cells) {
    const size_t stride = length_of(text) / 3;
    if (length_of(text) % 3 != 1 || stride < 4 || *text.start != '|' ||
        count_of(text, BAR) != BOX_BARS) {
        return false;
    }
    clear_cells(cells);
    for (const char *bar = text.start; bar + 1 < text.end; bar += stride) {
        if (bar[stride] != '|' || !split_box(from, (span){bar + 1, bar + stride}, cells)) {
            return false;
        }
    }
    return true;
}

/* As in 5,,3. Tabs and bars are doubled for looks, but these never are. */
static bool has_empty_field(span text) {
    text = trimmed(text, COLUMN_SEPARATORS | SPACE);
    while ((text.start = find(text, COMMA | SEMICOLON)) < text.end) {
        const char separator = *text.start++;
        if (*skip(text, BLANK) == separator) {
            return true;
        }
    }
    return false;
}

static classes strongest_of(classes separators) {
    return separators & -separators; /* the lowest bit */
}

spacing sudokuval_split(const line *from, cell_list *cells) {
    const span text = unwrapped(from->text);
    const classes present = from->present & CELL_SEPARATORS;
    if (!present && !holds(text, SPACE)) {
        clear_cells(cells);
        sudokuval_add_chars(cells, from, text);
        return freely;
    }
    if (!present) {
        return split_tokens(from, text, cells);
    }

    const classes strongest = strongest_of(present);
    bool like_fields = false;
    if (strongest != BAR || count_of(text, BAR) > BOX_BARS) {
        const spacing by_fields = split_fields(from, text, strongest, cells);
        like_fields = mostly_cells(cells);
        if (like_fields && is_whole_count(cells->count)) {
            return by_fields;
        }
    }
    /* A whole board on a line may have one separator for cells and another for rows. */
    if (present != strongest && split_fields(from, text, present, cells).detail > 9 &&
        is_whole_count(cells->count) && mostly_cells(cells)) {
        return freely;
    }
    if (split_slots(from, text, cells)) {
        return (spacing){SPACED_BY_SLOTS, 0};
    }
    if (!(present & (COMMA | SEMICOLON)) || !has_empty_field(text)) {
        const spacing by_tokens = split_tokens(from, text, cells);
        if (is_whole_count(cells->count) || !like_fields) {
            return by_tokens;
        }
    }
    return split_fields(from, text, strongest, cells);
}
