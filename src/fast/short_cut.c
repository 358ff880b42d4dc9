#include "fast/short_cut.h"

#include "fast/batch.h"

enum {
    FEWEST_WORTHWHILE = 4, /* records, to pay for a template */
    LONGEST_PAUSE = 1024   /* in records, between templates that lead nowhere */
};

static bool is_in_state(const unit_parser *parser, const unsigned char *state) {
    return memcmp((const unsigned char *)parser, state, sizeof *parser) == 0;
}

/* At each of the first few misses, and then ever more rarely. */
static bool is_time_to_study(const short_cut *cut) {
    return cut->misses > 0 &&
           (cut->misses <= FEWEST_WORTHWHILE || cut->misses % LONGEST_PAUSE == 0 ||
            (cut->misses & (cut->misses - 1)) == 0);
}

void sudokuval_study_record(short_cut *cut, const cut_request *request,
                            const finding *const *boards, size_t unit_size, bool is_copied) {
    const workspace *work = &request->parser->work;
    const size_t unit_start = (size_t)(work->in->position - cut->position);
    const size_t size = unit_start + unit_size;
    const bool is_one_record = request->counts->records == cut->counts.records + 1 && boards[0];
    const bool is_in_buffer =
        unit_start <= work->in->start - work->in->first_kept && size <= LONGEST_SAMPLE;
    if (!is_time_to_study(cut) || !is_one_record || !is_in_buffer || size == 0 ||
        (is_copied && (unit_start > 0 || work->unit->part != SUDOKUVAL_PART_RECORD))) {
        return;
    }
    const record_sample sample = {
        {buffered(work->in).at - unit_start, size}, cut->place,  unit_start, work->unit,
        request->parser->table.separator,           work->found, boards};
    cut->template = cut->template ? cut->template : malloc(sizeof *cut->template);
    cut->has_template = cut->template && sudokuval_make_template(cut->template, &sample);
    memcpy(cut->template_state, cut->state, sizeof cut->state);
    cut->titles = request->counts->lines_passed_over - cut->counts.lines_passed_over;
    cut->is_template_new = true;
}

/* The place of `at`, which lies in the record of the batch with this index, or at its start. */
static sudokuval_place place_in_batch(const record_batch *batch, sudokuval_place start,
                                      size_t index, const char *at) {
    const uint64_t lines = batch->template->lines;
    const char *from = batch->starts[0][lines > 0 ? index : 0];
    return sudokuval_place_after((sudokuval_place){start.line + index * lines, start.column},
                                 (span){from, (size_t)(at - from)});
}

static sudokuval_place place_of_board(const record_batch *batch, sudokuval_place start,
                                      size_t index) {
    const record_template *template = batch->template;
    if (template->place.column > 0) {
        return (sudokuval_place){start.line + index * template->lines + template->place.line,
                                 template->place.column};
    }
    return place_in_batch(batch, start, index,
                          batch->starts[template->plans[0].segment][index] +
                              template->plans[0].offset);
}

static void store_records(const record_batch *batch, sudokuval_place start, size_t count,
                          sudokuval_record *records) {
    const bool are_pairs = batch->template->board_count == 2;
    for (size_t i = 0; i < count; i++) {
        records[i] = (sudokuval_record){.kind = are_pairs ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD,
                                        .place = place_of_board(batch, start, i)};
        copy_cells(records[i].board.cells, batch->boards[0][i]);
        if (are_pairs) {
            copy_cells(records[i].solution.cells, batch->boards[1][i]);
        }
    }
}

static size_t take_batches(const record_template *template, const cut_request *request) {
    input *in = request->parser->work.in;
    record_batch batch;
    batch.template = template;
    batch.fields = &request->parser->fields;
    batch.options = request->options;
    batch.end = in->bytes.at + in->bytes.count;
    memset(batch.filled, 0, sizeof batch.filled);
    size_t taken = 0;
    for (size_t passed = SCREEN_BATCH; passed == SCREEN_BATCH; taken += passed) {
        const size_t room = request->capacity - taken;
        passed = sudokuval_screen_batch(&batch, buffered(in).at,
                                        room < SCREEN_BATCH ? room : SCREEN_BATCH);
        size_t last_puzzle = SIZE_MAX;
        if (template->is_running_text) {
            passed = sudokuval_follow_boards(request->sequence, batch.boards[0], batch.filled,
                                             passed, template->role, &last_puzzle);
        }
        if (last_puzzle != SIZE_MAX) {
            request->sequence->place = place_of_board(&batch, in->place, last_puzzle);
        }
        if (request->records) {
            store_records(&batch, in->place, passed, request->records + taken);
        }
        const size_t size = (size_t)(batch.starts[0][passed] - batch.starts[0][0]);
        in->place = place_in_batch(&batch, in->place, passed, batch.starts[0][passed]);
        in->start += size;
        in->position += size;
    }
    return taken;
}

size_t sudokuval_take_short_cut(short_cut *cut, const cut_request *request) {
    const sudokuval_place place = request->parser->work.in->place;
    const bool fits = cut->has_template && is_in_state(request->parser, cut->template_state) &&
                      (cut->template->lines == 0 || cut->template->column == place.column);
    /* One whose sample has changed the state is void, and one that keeps missing is not worth
     * trying. */
    cut->has_template &= cut->is_template_new ? fits : cut->misses <= FEWEST_WORTHWHILE;
    cut->is_template_new = false;

    const size_t taken = fits ? take_batches(cut->template, request) : 0;
    request->counts->records += taken;
    request->counts->lines_passed_over += taken * cut->titles;
    cut->misses = taken >= FEWEST_WORTHWHILE || (taken > 0 && taken == request->capacity)
                      ? 0
                      : cut->misses + 1;
    cut->counts = *request->counts;
    cut->position = request->parser->work.in->position;
    cut->place = request->parser->work.in->place;
    memcpy(cut->state, request->parser, sizeof cut->state);
    return taken;
}
