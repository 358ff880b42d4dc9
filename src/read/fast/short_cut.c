#include "read/fast/short_cut.h"

static const size_t FEWEST_WORTHWHILE = 4; /* records, to pay for a template */
static const size_t LONGEST_PAUSE = 1024;  /* records between templates that lead nowhere */

void sudokuval_learn(short_cut *cut, const finding *const *boards, size_t size, bool is_copied) {
    const workspace *work = cut->parser->work;
    const size_t misses = cut->misses % LONGEST_PAUSE;
    const size_t above = (size_t)(work->in.position - cut->position); /* bytes of titles and such */
    const bool is_due = cut->misses > 0 && (misses & (misses - 1)) == 0; /* ever more rarely */
    const bool is_one_record = cut->counts->records == cut->last_counts.records + 1 && boards[0];
    const bool is_in_buffer = above <= work->in.start - work->in.first_kept && size > 0;
    if (!is_due || !is_one_record || !is_in_buffer || above + size > LONGEST_SAMPLE ||
        (is_copied && (above > 0 || work->unit.part != SUDOKUVAL_PART_RECORD))) {
        return;
    }
    const span text = {buffered(&work->in).at - above, above + size};
    const char separator = cut->parser->table.separator;
    const record_sample sample = {text, cut->place, above, work, separator, boards};
    cut->template.count = 0;
    cut->template.count = RESERVE(cut->template, 1, work->in.memory) &&
                          sudokuval_make_template(cut->template.at, &sample);
    memcpy(cut->template_state, cut->state, sizeof cut->state);
    cut->titles = cut->counts->lines_passed_over - cut->last_counts.lines_passed_over;
    cut->is_template_new = true;
}

/* The place of `at`, which lies in the record of the batch with this index, or at its start. */
static sudokuval_place place_in(const record_batch *batch, const input *in, size_t index,
                                const char *at) {
    const uint64_t lines = batch->template->lines;
    const char *from = batch->starts[0][lines > 0 ? index : 0];
    const sudokuval_place start = {in->place.line + index * lines, in->place.column};
    return sudokuval_place_after(start, (span){from, (size_t)(at - from)});
}

static sudokuval_place place_of_board(const record_batch *batch, const input *in, size_t index) {
    const board_plan *plan = &batch->template->plans[0];
    sudokuval_place place = batch->template->place;
    place.line += in->place.line + index * batch->template->lines;
    const char *first_cell = batch->starts[plan->segment][index] + plan->offset;
    return place.column > 0 ? place : place_in(batch, in, index, first_cell);
}

/* Returns how many of the next `most` records it has taken. */
static size_t take(short_cut *cut, record_batch *batch, sudokuval_record *records, size_t most) {
    const record_template *template = batch->template;
    input *in = &cut->parser->work->in;
    size_t passed = sudokuval_screen_batch(batch, buffered(in), most);
    size_t puzzle = SIZE_MAX;
    if (template->is_running_text) {
        passed = sudokuval_follow_boards(cut->sequence, batch->boards[0], batch->filled, passed,
                                         template->role, &puzzle);
        cut->sequence->place =
            puzzle < passed ? place_of_board(batch, in, puzzle) : cut->sequence->place;
    }
    for (size_t i = 0; records && i < passed; i++) {
        records[i] = (sudokuval_record){SUDOKUVAL_BOARD, .place = place_of_board(batch, in, i)};
        copy_cells(records[i].board.cells, batch->boards[0][i]);
        if (template->board_count == 2) {
            records[i].kind = SUDOKUVAL_PAIR;
            copy_cells(records[i].solution.cells, batch->boards[1][i]);
        }
    }
    const char *end = batch->starts[0][passed];
    sudokuval_move_on(in, (size_t)(end - batch->starts[0][0]), place_in(batch, in, passed, end));
    return passed;
}

size_t sudokuval_take_short_cut(short_cut *cut, sudokuval_options options,
                                sudokuval_record *records, size_t capacity) {
    const input *in = &cut->parser->work->in;
    const unsigned char *state = (const unsigned char *)cut->parser;
    record_batch batch;
    batch.template = cut->template.at;
    batch.options = options;
    const bool fits = cut->template.count > 0 &&
                      memcmp(state, cut->template_state, sizeof cut->state) == 0 &&
                      (batch.template->lines == 0 || batch.template->column == in->place.column);
    /* One whose sample has changed the state is void, and one that keeps missing is of no use. */
    cut->template.count &= cut->is_template_new ? fits : cut->misses <= FEWEST_WORTHWHILE;
    cut->is_template_new = false;

    size_t taken = 0;
    for (size_t passed = fits ? SCREEN_BATCH : 0; passed == SCREEN_BATCH; taken += passed) {
        const size_t most = smaller(capacity - taken, SCREEN_BATCH);
        passed = take(cut, &batch, records ? records + taken : NULL, most);
    }
    cut->counts->records += taken;
    cut->counts->lines_passed_over += taken * cut->titles;
    cut->misses = taken > 0 && taken >= smaller(capacity, FEWEST_WORTHWHILE) ? 0 : cut->misses + 1;
    cut->last_counts = *cut->counts;
    cut->position = in->position;
    cut->place = in->place;
    memcpy(cut->state, state, sizeof cut->state);
    return taken;
}
