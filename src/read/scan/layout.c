#include "read/scan/layout.h"

static const size_t FEWEST_FIELD_SEPARATORS = 6; /* more than the bars around boxes */
static const size_t MOST_ROW_SEPARATORS = 10;    /* around nine rows */
static const size_t SPARE_CELLS = 10;            /* a frame's, and its label, however few digits */

/* ---- What the tokens are like ---- */

typedef struct {
    const cell_run *run;
    bool precedes_text;
    const run_token *first; /* of the tokens that are still in question */
    const run_token *last;
    size_t values;  /* tokens that are not separators */
    size_t singles; /* of those, the ones that spell one cell */
    size_t threes;  /* and those of three characters, but for floats such as 5.0 */
    size_t nines;   /* and of about nine */
    number_tally numbers;
    size_t characters;
    size_t separators;
    size_t bars;
    size_t commas;
    size_t tabs;
    char separator;  /* the first that is not a tab, unless all are */
    size_t others;   /* separators that are neither that nor a tab */
    bool has_spaces; /* and nothing else between some values */
} survey;

static bool is_single(const run_token *it) {
    return it->whole.mark != MARK_NUMBER && it->whole.mark != MARK_PENCIL;
}

static bool is_mixed(const survey *seen) {
    return seen->others > 0 || seen->has_spaces;
}

static bool is_full_count(size_t count) {
    return count == 9 || (count > 0 && count % SUDOKUVAL_CELLS == 0);
}

static void add_separator(survey *seen, char separator) {
    if (seen->separators == seen->tabs) {
        seen->separator = separator;
    } else if (separator != seen->separator && separator != '\t') {
        seen->others++;
    }

    seen->separators++;
    if (separator == '|') {
        seen->bars++;
    } else if (separator == ',') {
        seen->commas++;
    } else if (separator == '\t') {
        seen->tabs++;
    }
}

static void add_value(survey *seen, const run_token *it) {
    if (it > seen->first && !it[-1].separator && it->whole.place.line == it[-1].whole.place.line) {
        seen->has_spaces = true;
    }

    seen->values++;
    seen->characters += it->size;
    if (is_single(it)) {
        seen->singles++;
    }
    seen->numbers.of_kind[it->number]++;
    if (it->number == NUMBER_ONLY) {
        return;
    }
    if (it->size == 3 && it->whole.mark != MARK_NULL && strcmp(it->whole.shown + 1, ".0") != 0) {
        seen->threes++;
    } else if (it->size >= 8 && it->size <= 10) {
        seen->nines++;
    }
}

static survey survey_of(const cell_run *run, bool precedes_text, const run_token *first,
                        const run_token *last) {
    survey seen = {run, precedes_text, first, .last = last};
    for (const run_token *it = first; it <= last; it++) {
        if (it->separator) {
            add_separator(&seen, it->separator);
        } else {
            add_value(&seen, it);
        }
    }
    return seen;
}

static size_t group_size(const survey *seen) {
    /* The boxes of a row, perhaps with a label and a tick; or of two rows, with a sign between. */
    if ((seen->threes == 3 && seen->values <= 5) || (seen->threes == 6 && seen->values == 7)) {
        return 3;
    }
    if (seen->singles == seen->values) {
        return 1;
    }
    const bool is_row_of_values = seen->values >= 7 && seen->values <= 12;
    if (seen->threes * 2 > seen->values && !is_row_of_values) {
        return 3;
    }
    /* A few groups of other sizes are a row with slips, and many are numbers. */
    if (seen->nines * 2 > seen->values || seen->values <= 4) {
        return 9;
    }
    return 1;
}

/* Whether a token at the edge of a run is an id, a rating or a word of one letter. */
static bool is_outsider(const run_token *it, size_t group, bool is_beside_text) {
    if (it->separator) {
        return true;
    }
    if (group > 1) {
        return it->size != group;
    }
    return !is_single(it) || (is_beside_text && it->whole.mark == MARK_BAD);
}

/* They are left out only if a whole row or board then remains. */
static survey without_outsiders(const survey *all, size_t group) {
    const run_token *first = all->first;
    const run_token *last = all->last;
    while (first < last && is_outsider(first, group, all->run->start == AFTER_TEXT)) {
        first++;
    }
    while (first < last && is_outsider(last, group, all->precedes_text)) {
        last--;
    }
    if (first == all->first && last == all->last) {
        return *all;
    }

    const survey inner = survey_of(all->run, all->precedes_text, first, last);
    const size_t count = group > 1 ? inner.characters : inner.values;
    const bool is_full =
        is_full_count(count) && (count > 9 || (group == 1 && all->singles == all->values));
    if (inner.values < all->values && is_full) {
        return inner;
    }
    return *all;
}

/* ---- Frames: | 5 3   |   7   |       | ---- */

static raw_cell vacant_cell(const run_token *near, size_t columns_on) {
    raw_cell vacant = {near->whole.place, MARK_VACANT, " "};
    vacant.place.column += columns_on;
    return vacant;
}

/* The offset of the middle of a box's first, second or third cell, in a box of this width. */
static size_t middle_of_cell(size_t third, size_t width) {
    return (2 * third + 1) * width / 6;
}

/* `offset` is from the frame's first bar. Returns false unless the digit has a cell to itself. */
static bool place_in_frame(raw_cell *cells, raw_cell digit, size_t offset, size_t width) {
    const size_t box = (offset - 1) / (width + 1);
    const size_t in_box = (offset - 1) % (width + 1);
    const size_t third = in_box * 3 / width;
    const bool is_centred = width % 2 == 0 || in_box == middle_of_cell(third, width);
    if (third >= 3 || !is_centred || is_one_of(digit.mark, ".0_-*?xX") ||
        cells[3 * box + third].mark != MARK_VACANT) {
        return false;
    }
    cells[3 * box + third] = digit;
    return true;
}

/* Stores the nine cells between the bars `left` and `right`, if their digits fit. */
static bool fill_frame(const cell_run *run, const run_token *left, const run_token *right,
                       raw_cell *cells) {
    const size_t step = (right->offset - left->offset) / 3; /* from one bar to the next */
    if (step <= 3 || right->offset != left->offset + 3 * step) {
        return false;
    }
    for (size_t i = 0; i < 9; i++) {
        cells[i] = vacant_cell(left, i / 3 * step + 1 + middle_of_cell(i % 3, step - 1));
    }

    for (const run_token *it = left; it <= right; it++) {
        const size_t offset = it->offset - left->offset;
        if ((it->separator != 0) != (offset % step == 0)) {
            return false;
        }
        for (size_t i = 0; !it->separator && i < it->size; i++) {
            if (!place_in_frame(cells, run->characters.at[it->first + i], offset + i, step - 1)) {
                return false;
            }
        }
    }
    return true;
}

/* Returns how many cells it has stored, with any label; or 0 if the run is no such frame. */
static size_t read_frame(const survey *seen, raw_cell *cells) {
    const size_t labels = seen->first->separator ? 0 : 1;
    const run_token *left = seen->first + labels;
    if (seen->bars != 4 || seen->separators != 4 || seen->characters >= 9 + labels ||
        !left->separator || !seen->last->separator) {
        return 0;
    }
    cells[0] = seen->first->whole;
    if (fill_frame(seen->run, left, seen->last, cells + labels)) {
        return labels + 9;
    }
    return 0;
}

/* ---- Fields: 5,3,,,7,,,, ---- */

/* Two separators with nothing between them may also be one that was typed twice. */
static bool are_separators_doubled(const survey *seen, size_t fields) {
    return is_full_count(seen->values) && (seen->bars > 0 || seen->values > 9) &&
           fields > seen->values + 1 && !is_full_count(fields);
}

/* A board with empty fields, and another separator between its rows: 5,3,,,7,,,,;6,,,1,9,5,,, */
static bool has_rows_of_fields(const survey *seen) {
    return !seen->has_spaces && seen->others <= MOST_ROW_SEPARATORS &&
           seen->separators >= FEWEST_IN_BOARD && seen->values < seen->separators;
}

/* Stores the cells, and returns false if the separators do not part fields. */
static bool read_fields(const survey *seen, raw_cell *cells, candidate *read) {
    const size_t padding = seen->separator == '\t' ? 0 : seen->tabs;
    const size_t separators = seen->separators - padding;
    if ((is_mixed(seen) && !has_rows_of_fields(seen)) || separators < FEWEST_FIELD_SEPARATORS) {
        return false;
    }
    const bool is_framed = seen->separator == '|' && seen->first->separator &&
                           seen->last->separator && !is_full_count(separators + 1);

    bool is_field_empty = seen->run->start != AFTER_TEXT && !is_framed;
    const raw_cell *out_of_step = NULL;
    size_t count = 0;
    for (const run_token *it = seen->first; it <= seen->last; it++) {
        if (!it->separator) {
            cells[count++] = it->whole;
            is_field_empty = false;
        } else if (it->separator == seen->separator || it->separator != '\t') {
            if (is_field_empty) {
                cells[count++] = vacant_cell(it, 0);
            }
            if (it->separator != seen->separator && count % 9 != 0) {
                out_of_step = &cells[count - 1];
            }
            is_field_empty = true;
        }
    }

    const bool ends_list =
        seen->run->start == AFTER_BRACKET && (is_full_count(count) || count == seen->values);
    if (is_field_empty && !is_framed && !seen->precedes_text && !ends_list) {
        cells[count++] = vacant_cell(seen->last, 1);
    }
    if (are_separators_doubled(seen, count)) {
        return false;
    }
    read->count = count;
    read->out_of_step = out_of_step;
    return true;
}

/* ---- Groups: 53..7.... or 53. .7. ... or 5 3 . | . 7 . | . . . ---- */

static bool are_groups_regular(const survey *seen, size_t group) {
    if (group > 1) {
        return seen->nines * 2 >= seen->values || seen->values == 1;
    }
    return seen->separators <= MOST_ROW_SEPARATORS || !is_mixed(seen) ||
           seen->commas + MOST_ROW_SEPARATORS > seen->values;
}

/* One cell too many may be a label before the boxes, or a tick after those of a row. */
static bool is_inside_box(size_t index, size_t total) {
    const bool fits_tick = total == 10 && index % 3 == 0;
    return total % 9 < 2 && (total - index) % 3 != 0 && !fits_tick;
}

static void read_groups(const survey *seen, raw_cell *cells, candidate *read) {
    const bool is_packed = read->group > 1;
    const size_t total = is_packed ? seen->characters : seen->values;
    const bool has_groups = is_packed || seen->separators * 2 < seen->values;

    read->count = 0;
    for (const run_token *it = seen->first; it <= seen->last; it++) {
        if (it->separator) {
            continue;
        }
        const bool starts_group = has_groups && read->count > 0 && (is_packed || it[-1].separator);
        if (starts_group && is_inside_box(read->count, total)) {
            read->out_of_step = &cells[read->count];
        }

        if (is_packed) {
            memcpy(&cells[read->count], &seen->run->characters.at[it->first],
                   it->size * sizeof *cells);
            read->count += it->size;
        } else {
            cells[read->count++] = it->whole;
        }
    }
    read->is_regular = are_groups_regular(seen, read->group);
    if (is_packed) {
        read->packed_in = sudokuval_usual_kind(&seen->numbers, seen->values);
    }
}

/* ---- Any run ---- */

candidate sudokuval_read_run(cell_run *run, bool precedes_text) {
    if (run->tokens.count == 0 ||
        !RESERVE(run->cells, run->characters.count + SPARE_CELLS, run->memory)) {
        return (candidate){0};
    }
    const run_token *first = run->tokens.at;
    const run_token *last = first + run->tokens.count - 1;
    const survey all = survey_of(run, precedes_text, first, last);
    raw_cell *cells = run->cells.at;
    candidate read = {cells, .group = 1, .is_regular = true};
    read.spacing = all.bars == 4 ? last->offset - first->offset : all.separators;

    read.count = read_frame(&all, cells);
    if (read.count > 0) {
        return read;
    }

    read.group = group_size(&all);
    const survey seen = without_outsiders(&all, read.group);
    if (read.group > 1 || !read_fields(&seen, cells, &read)) {
        read_groups(&seen, cells, &read);
    }
    return read;
}
