#include "read/fast/short_cut.h"

#include "read/fast/batch.h"
#include "read/fast/make.h"

static const size_t FEWEST_WORTHWHILE = 4; /* records, to pay for a template */
static const size_t MOST_MISSES = 4;       /* running, before a template is given up */
static const size_t LONGEST_PAUSE = 1024;  /* records between templates that lead nowhere */

/* ---- Learning ---- */

/* After 1, 2, 4, 8 misses and so on: ever more rarely. */
static bool is_template_due(const short_cut *cut) {
    const size_t misses = cut->misses % LONGEST_PAUSE;
    return cut->misses > 0 && (misses & (misses - 1)) == 0;
}

void sudokuval_learn(short_cut *cut, const finding *const *boards, size_t size, bool is_copied) {
    const workspace *work = cut->parser->work;
    const size_t above = (size_t)(work->in.position - cut->position); /* bytes of titles and such */
    const bool is_one_record = cut->counts->records == cut->last_counts.records + 1 && boards[0];
    const bool is_in_buffer = above <= work->in.start - work->in.first_kept && size > 0;
    if (!is_template_due(cut) || !is_one_record || !is_in_buffer || above + size > LONGEST_SAMPLE) {
        return;
    }

    const bool is_copied_whole = above == 0 && work->unit.part == SUDOKUVAL_PART_RECORD;
    if ((is_copied && !is_copied_whole) || !RESERVE(cut->template, 1, work->in.memory)) {
        return;
    }

    const span text = {buffered(&work->in).at - above, above + size};
    const char separator = cut->parser->table.separator;
    const record_sample sample = {text, cut->place, above, work, separator, boards};
    const bool is_made = sudokuval_make_template(cut->template.at, &sample);
    cut->status = is_made ? TEMPLATE_UNPROVEN : TEMPLATE_NONE;
    memcpy(cut->template_state, cut->state, sizeof cut->state);
    cut->titles = cut->counts->lines_passed_over - cut->last_counts.lines_passed_over;
}

/* Whether the parser is as it was before the template's sample. */
static bool is_template_usable(const short_cut *cut) {
    if (cut->status == TEMPLATE_NONE) {
        return false;
    }
    const record_template *template = cut->template.at;
    const unsigned char *state = (const unsigned char *)cut->parser;
    return memcmp(state, cut->template_state, sizeof cut->state) == 0 &&
           (template->lines == 0 || template->column == cut->parser->work->in.place.column);
}

/* One whose sample has changed the state is void, and one that keeps missing is of no use. */
static template_status next_status(const short_cut *cut, bool is_usable) {
    if (cut->status == TEMPLATE_UNPROVEN) {
        return is_usable ? TEMPLATE_PROVEN : TEMPLATE_NONE;
    }
    if (cut->misses > MOST_MISSES) {
        return TEMPLATE_NONE;
    }
    return cut->status;
}

/* ---- Taking ---- */

/* The place of `at`, which lies in the record of the batch with this index, or at its start. */
static sudokuval_place place_in(const record_batch *batch, const input *in, size_t index,
                                const char *at) {
    const uint64_t lines = batch->template->lines;
    /* Of records along one line, only the first has a known place. */
    const size_t known = lines > 0 ? index : 0;
    const char *from = batch->starts[0][known];
    const sudokuval_place start = {in->place.line + known * lines, in->place.column};
    return sudokuval_place_after(start, (span){from, (size_t)(at - from)});
}

static sudokuval_place place_of_board(const record_batch *batch, const input *in, size_t index) {
    const record_template *template = batch->template;
    if (template->place.column == 0) {
        const board_plan *plan = &template->plans[0];
        return place_in(batch, in, index, batch->starts[plan->segment][index] + plan->offset);
    }
    const uint64_t line = in->place.line + index * template->lines + template->place.line;
    return (sudokuval_place){line, template->place.column};
}

static void store_record(const record_batch *batch, const input *in, size_t index,
                         sudokuval_record *record) {
    *record = (sudokuval_record){SUDOKUVAL_BOARD, .place = place_of_board(batch, in, index)};
    copy_cells(record->board.cells, batch->boards[0][index]);
    if (batch->template->board_count == 2) {
        record->kind = SUDOKUVAL_PAIR;
        copy_cells(record->solution.cells, batch->boards[1][index]);
    }
}

/* Of the records that pass by themselves, how many do beside the boards before them too. */
static size_t follow_batch(const short_cut *cut, const record_batch *batch, size_t count) {
    const record_template *template = batch->template;
    if (template->board_count == 2) {
        return is_at_rest(cut->sequence) ? count : 0;
    }

    const char *const *boards = batch->boards[0];
    for (size_t next = 0; next < count; next++) {
        next += sudokuval_count_idle(cut->sequence, boards + next, batch->filled + next,
                                     count - next, template->role);
        if (next == count) {
            break;
        }
        const named_board board = {boards[next], batch->filled[next], template->role};
        const sudokuval_place place = place_of_board(batch, &cut->parser->work->in, next);
        if (!sudokuval_follow_if_plain(cut->sequence, board, place)) {
            return next;
        }
    }
    return count;
}

/* Returns how many of the next `most` records it has taken. */
static size_t take_batch(short_cut *cut, record_batch *batch, sudokuval_record *records,
                         size_t most) {
    input *in = &cut->parser->work->in;
    const size_t passed =
        follow_batch(cut, batch, sudokuval_screen_batch(batch, buffered(in), most));

    for (size_t i = 0; records && i < passed; i++) {
        store_record(batch, in, i, &records[i]);
    }
    const char *end = batch->starts[0][passed];
    sudokuval_move_on(in, (size_t)(end - batch->starts[0][0]), place_in(batch, in, passed, end));
    return passed;
}

static size_t take_batches(short_cut *cut, sudokuval_options options, sudokuval_record *records,
                           size_t capacity) {
    record_batch batch;
    batch.template = cut->template.at;
    batch.options = options;
    batch.count = 0;

    size_t taken = 0;
    size_t passed = 0;
    do {
        const size_t most = smaller(capacity - taken, SCREEN_BATCH);
        passed = take_batch(cut, &batch, records ? records + taken : NULL, most);
        taken += passed;
    } while (passed == SCREEN_BATCH);
    return taken;
}

static void start_next_sample(short_cut *cut) {
    const input *in = &cut->parser->work->in;
    cut->last_counts = *cut->counts;
    cut->position = in->position;
    cut->place = in->place;
    memcpy(cut->state, cut->parser, sizeof cut->state);
}

size_t sudokuval_take_short_cut(short_cut *cut, sudokuval_options options,
                                sudokuval_record *records, size_t capacity) {
    const bool is_usable = is_template_usable(cut);
    cut->status = next_status(cut, is_usable);
    size_t taken = 0;
    if (is_usable) {
        taken = take_batches(cut, options, records, capacity);
    }

    cut->counts->records += taken;
    cut->counts->lines_passed_over += taken * cut->titles;
    if (taken > 0 && taken >= smaller(capacity, FEWEST_WORTHWHILE)) {
        cut->misses = 0;
    } else {
        cut->misses++;
    }
    start_next_sample(cut);
    return taken;
}
