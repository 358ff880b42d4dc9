#include "read/scan/candidate.h"

static const size_t FEWEST_FIELD_SEPARATORS = 6; /* more than the bars around boxes */
static const size_t MOST_ROW_SEPARATORS = 10;    /* around nine rows */

/* The tokens of a run that are still in question, and what they are like. */
typedef struct {
    const run_token *first;
    const run_token *end;
    size_t values;  /* tokens that are not separators */
    size_t singles; /* of those, the ones that spell one cell */
    size_t threes;  /* and those of three characters, but for floats such as 5.0 */
    size_t nines;   /* and of about nine */
    size_t characters;
    size_t separators;
    size_t bars;
    size_t commas;
    size_t tabs;
    char separator; /* the first that is not a tab, unless all are */
    bool is_mixed;  /* there are others but tabs, or some values have just spaces between them */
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
    run_token added = {cell_at(line, next.offset), run->characters.count, next.offset, next.size,
                       next.kind == TOKEN_SEPARATOR};
    added.whole.mark = next.mark;
    if (next.size > 1) {
        memcpy(added.whole.shown, line->text.at + next.offset,
               smaller(next.size, sizeof added.whole.shown));
    }
    if (RESERVE(run->characters, next.size, run->memory)) {
        for (size_t i = 0; i < next.size; i++) {
            run->characters.at[run->characters.count++] = cell_at(line, next.offset + i);
        }
        run->first_line = run->tokens.count == 0 ? line->start.line : run->first_line;
        APPEND(run->tokens, run->memory, added);
    }
}

void sudokuval_restart_run(cell_run *run, run_start start) {
    run->start = start;
    run->is_continued = false;
    run->first_line = run->tokens.count = run->characters.count = run->cells.count = 0;
}

static bool is_single(const run_token *it) {
    return it->whole.mark != MARK_NUMBER && it->whole.mark != MARK_PENCIL;
}

static bool is_like_row(const run_token *it) {
    const span start = {it->whole.shown, sizeof it->whole.shown};
    const bool is_decimal = start.at[1] == '.' && (it->size != 9 || start.at[0] == '0');
    return it->size >= 8 && it->size <= 10 && !(is_decimal && count_of(start, ".") == 1);
}

static survey survey_of(const run_token *first, const run_token *end) {
    survey seen = {.first = first, .end = end};
    for (const run_token *it = first; it < end; it++) {
        const char mark = it->whole.mark;
        if (it->is_separator) {
            seen.separator = (char)(seen.separators++ == seen.tabs ? mark : seen.separator);
            seen.is_mixed |= mark != seen.separator && mark != '\t';
            seen.bars += mark == '|';
            seen.commas += mark == ',';
            seen.tabs += mark == '\t';
            continue;
        }
        seen.is_mixed |=
            it > first && !it[-1].is_separator && it->whole.place.line == it[-1].whole.place.line;
        seen.values++;
        seen.singles += is_single(it);
        seen.threes += it->size == 3 && strcmp(it->whole.shown + 1, ".0") != 0;
        seen.nines += is_like_row(it);
        seen.characters += it->size;
    }
    return seen;
}

static void add_vacant(cell_run *run, const run_token *near, size_t columns_on) {
    raw_cell vacant = {near->whole.place, MARK_VACANT, " "};
    vacant.place.column += columns_on;
    run->cells.at[run->cells.count++] = vacant;
}

static bool is_full_count(size_t count) {
    return count == 9 || (count > 0 && count % SUDOKUVAL_CELLS == 0);
}

/* 5,3,,,7,,,, Returns false if the separators do not part fields, or are doubled. */
static bool read_fields(cell_run *run, const survey *seen, bool precedes_text) {
    const size_t separators = seen->separators - (seen->separator == '\t' ? 0 : seen->tabs);
    const bool is_framed = seen->separator == '|' && seen->first->is_separator &&
                           seen->end[-1].is_separator && !is_full_count(separators + 1);
    bool is_vacant = run->start != AFTER_TEXT && !is_framed;
    for (const run_token *it = seen->first; it < seen->end; it++) {
        if (!it->is_separator) {
            run->cells.at[run->cells.count++] = it->whole;
        } else if (it->whole.mark == seen->separator && is_vacant) {
            add_vacant(run, it, 0);
        }
        is_vacant = it->is_separator && (is_vacant || it->whole.mark == seen->separator);
    }
    const size_t count = run->cells.count;
    const bool ends_list =
        run->start == AFTER_BRACKET && (is_full_count(count) || count == seen->values);
    if (is_vacant && !is_framed && !precedes_text && !ends_list) {
        add_vacant(run, seen->end - 1, 1);
    }
    const bool may_be_doubled = is_full_count(seen->values) && (seen->bars > 0 || seen->values > 9);
    const bool is_doubled =
        may_be_doubled && run->cells.count > seen->values + 1 && !is_full_count(run->cells.count);
    return !seen->is_mixed && separators >= FEWEST_FIELD_SEPARATORS && !is_doubled;
}

/* | 5 3   |   7   |       | Returns false unless each digit stands in the middle of a cell. */
static bool read_frame(cell_run *run, const survey *seen) {
    const size_t labels = !seen->first->is_separator;
    const run_token *left = seen->first + labels;
    if (seen->bars != 4 || seen->separators != 4 || seen->characters >= 9 + labels ||
        !left->is_separator || !seen->end[-1].is_separator) {
        return false;
    }
    const size_t width = (seen->end[-1].offset - left->offset) / 3; /* of a box and a bar */
    bool fits = width > 3 && seen->end[-1].offset == left->offset + 3 * width;
    run->cells.at[0] = seen->first->whole;
    run->cells.count = labels;
    for (size_t i = 0; i < 9; i++) {
        add_vacant(run, left, i / 3 * width + 1 + (i % 3 * 2 + 1) * (width - 1) / 6);
    }
    for (const run_token *it = left; fits && it < seen->end; it++) {
        fits = it->is_separator == ((it->offset - left->offset) % width == 0);
        for (size_t i = 0; fits && !it->is_separator && i < it->size; i++) {
            const size_t offset = it->offset + i - left->offset - 1;
            const size_t third = offset % width * 3 / (width - 1);
            const size_t centre = (2 * third + 1) * (width - 1) / 6;
            const bool is_centred = width % 2 == 1 || offset % width == centre;
            const raw_cell digit = run->characters.at[it->first + i];
            raw_cell *cell = &run->cells.at[labels + offset / width * 3 + third % 3];
            fits = third < 3 && is_centred && cell->mark == MARK_VACANT &&
                   !is_one_of(digit.mark, ".0_-*?xX");
            *cell = digit;
        }
    }
    return fits;
}

/* 53..7.... or 53. .7. ... or 5 3 . | . 7 . | . . . */
static void read_groups(cell_run *run, const survey *seen, candidate *read) {
    const bool is_packed = read->group > 1;
    const size_t total = is_packed ? seen->characters : seen->values;
    const bool has_groups = is_packed || seen->separators * 2 < seen->values;
    run->cells.count = 0;
    for (const run_token *it = seen->first; it < seen->end; it++) {
        raw_cell *next = run->cells.at + run->cells.count;
        const size_t size = is_packed ? it->size : 1;
        const bool starts_group =
            has_groups && next > read->cells && (is_packed || it[-1].is_separator);
        if (!it->is_separator) {
            const bool is_inside_box = (total - run->cells.count) % 3 != 0 && total % 9 < 2;
            read->out_of_step = starts_group && is_inside_box ? next : read->out_of_step;
            const raw_cell *cells = is_packed ? &run->characters.at[it->first] : &it->whole;
            memcpy(next, cells, size * sizeof *next);
            run->cells.count += size;
        }
    }
    const bool is_even = seen->separators <= MOST_ROW_SEPARATORS || !seen->is_mixed ||
                         seen->commas + MOST_ROW_SEPARATORS > seen->values;
    read->is_regular = is_packed ? seen->nines * 2 >= seen->values || seen->values == 1 : is_even;
}

static size_t group_size(const survey *seen) {
    const bool is_row_of_values = seen->values >= 7 && seen->values <= 12;
    if (seen->singles == seen->values && (seen->threes != 3 || seen->values != 3)) {
        return 1;
    }
    if (seen->threes * 2 > seen->values && !is_row_of_values) {
        return 3;
    }
    /* A few groups of other sizes are a row with slips, and many are numbers. */
    return seen->nines * 2 > seen->values || seen->values <= 4 ? 9 : 1;
}

/* Whether a token at the edge of a run is an id, a rating or a word of one letter. */
static bool is_outsider(const run_token *it, size_t group, bool is_beside_text) {
    const bool is_word = is_beside_text && it->whole.mark == MARK_BAD;
    return it->is_separator || (group > 1 ? it->size != group : !is_single(it) || is_word);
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
    const survey inner = first > all.first || last + 1 < all.end ? survey_of(first, last + 1) : all;
    const size_t count = group > 1 ? inner.characters : inner.values;
    const bool is_whole = is_full_count(count) && (count > 9 || all.singles == all.values);
    return inner.values < all.values && is_whole ? inner : all;
}

candidate sudokuval_read_run(cell_run *run, bool precedes_text) {
    run->cells.count = 0;
    if (run->tokens.count == 0 || !RESERVE(run->cells, run->characters.count + 10, run->memory)) {
        return (candidate){0};
    }
    survey seen = survey_of(run->tokens.at, run->tokens.at + run->tokens.count);
    candidate read = {.cells = run->cells.at, .group = 1, .is_regular = true};
    read.spacing = seen.bars == 4 ? seen.end[-1].offset - seen.first->offset : seen.separators;
    if (!read_frame(run, &seen)) {
        run->cells.count = 0;
        read.group = group_size(&seen);
        seen = without_outsiders(run, seen, read.group, precedes_text);
        if (read.group > 1 || !read_fields(run, &seen, precedes_text)) {
            read_groups(run, &seen, &read);
        }
    }
    read.count = run->cells.count;
    run->cells.count = 0;
    return read;
}

candidate sudokuval_read_characters(cell_run *run, const folded_line *line, token text) {
    const size_t size = RESERVE(run->cells, text.size, run->memory) ? text.size : 0;
    size_t count = 0;
    for (size_t i = text.offset; i < text.offset + size; i++) {
        if (text.kind == TOKEN_LONG || (line->text.at[i] != ' ' && line->text.at[i] != '|')) {
            run->cells.at[count++] = cell_at(line, i);
        }
    }
    return (candidate){run->cells.at, count, count, .is_regular = true};
}
