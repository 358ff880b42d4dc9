#include "read/scan/run.h"

enum {
    FEWEST_FIELD_SEPARATORS = 6, /* more than the bars around boxes */
    MOST_ROW_SEPARATORS = 10     /* around nine rows */
};

/* The tokens of a run that are still in question, and what they are like. */
typedef struct {
    const run_token *first;
    const run_token *end;
    size_t values;  /* tokens that are not separators */
    size_t singles; /* of those, the ones that spell one cell */
    size_t threes;  /* and those of three characters */
    size_t nines;   /* and about nine */
    size_t characters;
    size_t bars;
    size_t commas;
} survey;

static raw_cell cell_at(const folded_line *line, size_t offset) {
    const char c = line->text.at[offset];
    raw_cell made = {place_in_line(line, offset), (char)(is_cell(c) ? c : MARK_BAD), {c}};
    if (c & NON_ASCII) {
        sudokuval_encode_utf8(line->codes[c & (NON_ASCII - 1)], made.shown);
    }
    return made;
}

void sudokuval_extend_run(cell_run *run, const folded_line *line, token next) {
    if (!RESERVE(run->tokens, 1, run->failed) ||
        (next.size > 1 && !RESERVE(run->characters, next.size, run->failed))) {
        return;
    }
    run->first_line = run->tokens.count == 0 ? line->start.line : run->first_line;
    run_token *added = &run->tokens.at[run->tokens.count++];
    *added = (run_token){cell_at(line, next.offset), next.offset, (uint32_t)run->characters.count,
                         (uint32_t)next.size, next.kind == TOKEN_SEPARATOR};
    added->whole.mark = next.mark;
    for (size_t i = 0; next.size > 1 && i < next.size; i++) {
        run->characters.at[run->characters.count++] = cell_at(line, next.offset + i);
        if (i < sizeof added->whole.shown) {
            added->whole.shown[i] = line->text.at[next.offset + i];
        }
    }
}

void sudokuval_restart_run(cell_run *run, run_start start) {
    run->start = start;
    run->first_line = 0;
    run->is_continued = false;
    run->tokens.count = run->characters.count = run->cells.count = 0;
}

static const raw_cell *characters_of(const cell_run *run, const run_token *it) {
    return it->size == 1 ? &it->whole : &run->characters.at[it->first];
}

static bool is_single(const run_token *it) {
    return it->whole.mark != MARK_NUMBER && it->whole.mark != MARK_PENCIL;
}

static bool is_decimal(const run_token *it) {
    const span start = {it->whole.shown, sizeof it->whole.shown};
    return start.at[1] == '.' && (it->size != 9 || start.at[0] == '0') &&
           count_of(start, DIGITS) == start.size - 1;
}

static survey survey_of(const run_token *first, const run_token *end) {
    survey seen = {.first = first, .end = end};
    for (const run_token *it = first; it < end; it++) {
        if (it->is_separator) {
            seen.bars += it->whole.mark == '|';
            seen.commas += it->whole.mark == ',';
            continue;
        }
        seen.values++;
        seen.singles += is_single(it);
        seen.threes += it->size == 3;
        seen.nines += it->size >= 8 && it->size <= 10 && !is_decimal(it);
        seen.characters += it->size;
    }
    return seen;
}

static void add_cell(cell_run *run, raw_cell added) {
    run->cells.at[run->cells.count++] = added;
}

static void add_vacant(cell_run *run, const run_token *near, size_t columns_on) {
    const sudokuval_place place = near->whole.place;
    add_cell(run, (raw_cell){{place.line, place.column + columns_on}, MARK_VACANT, " "});
}

static void drop_cells(cell_run *run, size_t first, size_t last) {
    run->cells.count -= first + last;
    memmove(run->cells.at, run->cells.at + first, run->cells.count * sizeof(raw_cell));
}

static bool is_row_or_boards(size_t count) {
    return count == 9 || (count > 0 && count % SUDOKUVAL_CELLS == 0);
}

/* The separator that stands between all the cells, or else 0. Tabs may also indent. */
static char field_separator(const survey *seen) {
    char separator = 0;
    size_t count = 0;
    for (const run_token *it = seen->first; it < seen->end; it++) {
        if (!it->is_separator) {
            if (it > seen->first && !it[-1].is_separator &&
                it->whole.place.line == it[-1].whole.place.line) {
                return 0;
            }
        } else if (!separator || (separator == '\t' && it->whole.mark != '\t')) {
            separator = it->whole.mark;
            count = 1;
        } else if (it->whole.mark == separator) {
            count++;
        } else if (it->whole.mark != '\t') {
            return 0;
        }
    }
    return (char)(count >= FEWEST_FIELD_SEPARATORS ? separator : 0);
}

/* 5,3,,,7,,,, */
static void read_fields(cell_run *run, const survey *seen, char separator, bool precedes_text) {
    const bool follows_text = run->start == AFTER_TEXT;
    bool is_vacant = !follows_text;
    for (const run_token *it = seen->first; it < seen->end; it++) {
        if (!it->is_separator) {
            add_cell(run, it->whole);
            is_vacant = false;
        } else if (it->whole.mark == separator) {
            if (is_vacant) {
                add_vacant(run, it, 0);
            }
            is_vacant = true;
        }
    }
    const bool is_framed = separator == '|' && seen->first->is_separator && is_vacant &&
                           !is_row_or_boards(run->cells.count + 1);
    const bool ends_list = run->start == AFTER_BRACKET &&
                           (is_row_or_boards(run->cells.count) || run->cells.count == seen->values);
    if (is_framed) {
        drop_cells(run, !follows_text, 0);
    } else if (is_vacant && !precedes_text && !ends_list) {
        add_vacant(run, seen->end - 1, 1);
    }
}

/* Reads the box after this bar by the places of its digits, and returns the bar that closes it. */
static const run_token *read_box(cell_run *run, const run_token *bar, size_t width) {
    for (size_t i = 0; i < 3; i++) {
        add_vacant(run, bar, 1 + (2 * i + 1) * width / 6);
    }
    const run_token *it = bar + 1;
    for (; !it->is_separator; it++) {
        for (size_t i = 0; i < it->size; i++) {
            const size_t offset = it->offset + i - bar->offset - 1;
            const raw_cell *digit = &characters_of(run, it)[i];
            raw_cell *slot = &run->cells.at[run->cells.count - 3 + offset * 3 / width];
            if (offset >= width || slot->mark != MARK_VACANT ||
                (width % 2 == 1 && offset != (2 * (offset * 3 / width) + 1) * width / 6) ||
                !(is_filled(digit->mark) || digit->mark == MARK_BAD)) {
                return NULL;
            }
            *slot = *digit;
        }
    }
    return it->whole.mark == '|' && it->offset == bar->offset + width + 1 ? it : NULL;
}

/* | 5 3   |   7   |       | */
static bool read_frame(cell_run *run, const survey *seen) {
    const run_token *bar = seen->first + !seen->first->is_separator; /* after a label */
    if (seen->bars != 4 || seen->characters - (bar > seen->first) >= 9 ||
        !seen->end[-1].is_separator || bar->whole.mark != '|') {
        return false;
    }
    if (bar > seen->first) {
        add_cell(run, seen->first->whole);
    }
    const size_t width = (seen->end[-1].offset - bar->offset) / 3 - 1;
    for (int box = 0; box < 3 && bar; box++) {
        bar = width >= 3 && width < LONG_TOKEN ? read_box(run, bar, width) : NULL;
    }
    run->cells.count = bar ? run->cells.count : 0;
    return bar != NULL;
}

static size_t bold_size(const raw_cell *two) {
    return is_one_of(two[0].mark, "*_") && two[1].mark == two[0].mark ? 2 : 0;
}

/* Leaves out the stars of bold text, or the full stop of a sentence. */
static void drop_punctuation(cell_run *run) {
    const raw_cell *cells = run->cells.at;
    const size_t count = run->cells.count;
    const size_t first = bold_size(cells);
    const size_t last = bold_size(cells + count - 2);
    size_t digits = 0;
    while (digits < count && is_digit(cells[digits].mark)) {
        digits++;
    }
    if (is_row_or_boards(count - first - last)) {
        drop_cells(run, first, last);
    } else if (digits + 1 == count && cells[digits].mark == '.' && digits == SUDOKUVAL_CELLS) {
        drop_cells(run, 0, 1);
    }
}

/* 53..7.... or 53. .7. ... or 5 3 . | . 7 . | . . . */
static const raw_cell *read_groups(cell_run *run, const survey *seen, size_t group) {
    const size_t total = group > 1 ? seen->characters : seen->values;
    const raw_cell *out_of_step = NULL;
    for (const run_token *it = seen->first; it < seen->end; it++) {
        const bool starts_group = group > 1 || (it > seen->first && it[-1].is_separator);
        if (!it->is_separator && starts_group && (total - run->cells.count) % 3 != 0 &&
            run->cells.count > 0 && !out_of_step) {
            out_of_step = &run->cells.at[run->cells.count];
        }
        if (!it->is_separator && group == 1) {
            add_cell(run, it->whole);
        } else if (!it->is_separator) {
            memcpy(run->cells.at + run->cells.count, characters_of(run, it),
                   it->size * sizeof(raw_cell));
            run->cells.count += it->size;
        }
    }
    if (group > 1 && run->cells.count > 9 && !is_row_or_boards(run->cells.count)) {
        drop_punctuation(run);
        return NULL;
    }
    return out_of_step;
}

static size_t group_size(const survey *seen) {
    if (seen->singles == seen->values && (seen->threes != 3 || seen->values != 3)) {
        return 1;
    }
    if (seen->nines * 2 > seen->values) {
        return 9;
    }
    const bool is_row_of_values = seen->values >= 7 && seen->values <= 12;
    if (seen->threes * 2 > seen->values && !is_row_of_values) {
        return 3;
    }
    /* A few groups of other sizes are a row with slips, and many are numbers. */
    return seen->values <= 4 ? 9 : 1;
}

/* Whether a token at the edge of a run is an id, a rating or a word of one letter. */
static bool is_outsider(const run_token *it, size_t group, bool is_beside_text) {
    if (it->is_separator || group > 1) {
        return it->is_separator || it->size != group;
    }
    return !is_single(it) || (is_beside_text && it->whole.mark == MARK_BAD);
}

static survey without_outsiders(const cell_run *run, survey all, size_t group, bool precedes_text) {
    const run_token *first = all.first;
    const run_token *last = all.end - 1;
    while (first < last && is_outsider(first, group, run->start == AFTER_TEXT)) {
        first++;
    }
    while (first < last && is_outsider(last, group, precedes_text)) {
        last--;
    }
    if (first == all.first && last + 1 == all.end) {
        return all;
    }
    const survey inner = survey_of(first, last + 1);
    const size_t count = group > 1 ? inner.characters : inner.values;
    const bool may_be_row = group == 1 && all.singles == all.values;
    return inner.values < all.values && is_row_or_boards(count) && (count > 9 || may_be_row) ? inner
                                                                                             : all;
}

run_reading sudokuval_read_run(cell_run *run, bool precedes_text) {
    run->cells.count = 0;
    if (run->tokens.count == 0 ||
        !RESERVE(run->cells, run->tokens.count + run->characters.count + 9, run->failed)) {
        return (run_reading){0};
    }
    survey seen = survey_of(run->tokens.at, run->tokens.at + run->tokens.count);
    run_reading read = {.cells = run->cells.at, .group = 1, .is_regular = true};
    read.spacing =
        seen.bars == 4 ? seen.end[-1].offset - seen.first->offset : run->tokens.count - seen.values;
    if (!read_frame(run, &seen)) {
        read.group = group_size(&seen);
        seen = without_outsiders(run, seen, read.group, precedes_text);
        const char separator = (char)(read.group == 1 ? field_separator(&seen) : 0);
        const size_t separators = (size_t)(seen.end - seen.first) - seen.values;
        if (separator) {
            read_fields(run, &seen, separator, precedes_text);
        }
        const bool are_separators_doubled =
            run->cells.count > seen.values + 1 && (separator == '|' || seen.values > 9) &&
            is_row_or_boards(seen.values) && !is_row_or_boards(run->cells.count);
        if (!separator || are_separators_doubled) {
            run->cells.count = 0;
            const raw_cell *out_of_step = read_groups(run, &seen, read.group);
            read.out_of_step = read.group > 1 || separators * 2 < seen.values ? out_of_step : NULL;
            read.is_regular =
                (read.group == 9 && seen.nines * 2 >= seen.values) || separator ||
                (read.group == 1 && (separators <= MOST_ROW_SEPARATORS ||
                                     seen.commas + MOST_ROW_SEPARATORS > seen.values));
        }
    }
    read.count = run->cells.count;
    return read;
}

run_reading sudokuval_read_characters(cell_run *run, const folded_line *line, token text) {
    run->cells.count = 0;
    if (!RESERVE(run->cells, text.size, run->failed)) {
        return (run_reading){0};
    }
    size_t count = 0;
    for (size_t i = text.offset; i < text.offset + text.size; i++) {
        if (text.kind == TOKEN_LONG || !is_spacing(line->text.at[i])) {
            run->cells.at[count++] = cell_at(line, i);
        }
    }
    return (run_reading){run->cells.at, count, count, .is_regular = true};
}
