#include "fast/stencil.h"

#include <assert.h>

/* What each byte of the record is. */
typedef enum {
    BYTE_LITERAL,
    BYTE_CELL
} byte_role;

typedef struct {
    const sample *record;
    uint8_t roles[LONGEST_STENCIL];
    uint16_t cells[2][SUDOKUVAL_CELLS]; /* the offset of each */
    size_t starts[MOST_SEGMENTS];       /* likewise */
} draft;

static bool is_before(sudokuval_place a, sudokuval_place b) {
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

/* Takes characters up to a place. Returns whether one stands there. */
static bool walk_to(source *in, sudokuval_place place) {
    while (is_before(in->place, place) && !is_empty(in->unread)) {
        const bool is_crlf = starts_with(in->unread, "\r\n");
        const size_t size =
            is_crlf ? 2 : sudokuval_decode(in->unread.start, length_of(in->unread)).size;
        if (in_class(*in->unread.start, LINE_END)) {
            in->place = (sudokuval_place){in->place.line + 1, 1};
        } else {
            in->place.column++;
        }
        in->unread.start += size;
    }
    return !is_empty(in->unread) && !is_before(place, in->place);
}

/* Each cell must be one byte that the screen can judge. */
static bool find_cells(draft *made, size_t index) {
    const sample *record = made->record;
    const found_board *board = record->boards[index];
    source walker = {.unread = record->bytes, .place = record->start.place};
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        if (!walk_to(&walker, place_of_cell(board, cell))) {
            return false;
        }
        const char byte = *walker.unread.start;
        const size_t offset = (size_t)(walker.unread.start - record->bytes.start);
        if ((byte == '0' ? '.' : byte) != board->board.cells[cell] ||
            made->roles[offset] == BYTE_CELL) {
            return false;
        }
        made->roles[offset] = BYTE_CELL;
        made->cells[index][cell] = (uint16_t)offset;
    }
    return true;
}

/* Whether another cell in place of this byte could make a number or a word of its neighbour. */
static bool may_join(const draft *made, size_t offset) {
    const span bytes = made->record->bytes;
    const bool is_line_escape =
        offset > 0 && starts_with((span){bytes.start + offset - 1, bytes.end}, "\\n");
    return offset < length_of(bytes) && made->roles[offset] == BYTE_LITERAL && !is_line_escape &&
           in_class(bytes.start[offset], CELL | LETTER | PLUS);
}

static bool cells_stand_apart(const draft *made) {
    for (size_t offset = 0; offset < length_of(made->record->bytes); offset++) {
        if (made->roles[offset] == BYTE_CELL &&
            ((offset > 0 && may_join(made, offset - 1)) || may_join(made, offset + 1))) {
            return false;
        }
    }
    return true;
}

static void add_segment(stencil *learnt, draft *made, extent bytes, spare_kind wildcard,
                        size_t *checks) {
    segment *added = &learnt->segments[learnt->segment_count];
    made->starts[learnt->segment_count++] = (size_t)bytes.start;
    *added = (segment){.size = (size_t)(bytes.end - bytes.start), .wildcard = wildcard};
    const uint8_t *roles = made->roles + bytes.start;
    for (size_t offset = 0; offset < added->size; offset++) {
        if (roles[offset] == BYTE_CELL) {
            continue;
        }
        assert(*checks < MOST_CHECKS);
        literal_check *check = &learnt->checks[(*checks)++];
        *check = (literal_check){.offset = offset};
        for (size_t i = 0; i < BLOCK_SIZE && offset + i < added->size; i++) {
            check->mask[i] = roles[offset + i] == BYTE_LITERAL ? UINT8_MAX : 0;
            check->bytes[i] = (uint8_t)made->record->bytes.start[bytes.start + offset + i];
        }
        offset += BLOCK_SIZE - 1;
    }
    added->checks_end = &learnt->checks[*checks];
}

/* Spare text that no wildcard matches stays literal, and leaves the wildcards less room. */
static void add_segments(stencil *learnt, draft *made) {
    const sample *record = made->record;
    const size_t spares = record->spares->count <= MOST_SPARES ? record->spares->count : 0;
    size_t checks = 0;
    size_t literal_cells = 0;
    uint64_t start = 0;
    for (size_t i = 0; i < spares; i++) {
        const spare *unused = &record->spares->items[i];
        const extent bytes = {unused->bytes.start - record->start.offset,
                              unused->bytes.end - record->start.offset};
        const span text = {record->bytes.start + bytes.start, record->bytes.start + bytes.end};
        size_t weight = 0;
        if (match_wildcard(unused->kind, text.start, &weight) == text.end && weight < SPARE_CELLS) {
            add_segment(learnt, made, (extent){start, bytes.start}, unused->kind, &checks);
            start = bytes.end;
        } else if (length_of(text) < NEAR_CELLS) {
            literal_cells += count_of(text, CELL);
        }
    }
    add_segment(learnt, made, (extent){start, length_of(record->bytes)}, SPARE_NONE, &checks);
    learnt->spare_cells = literal_cells < SPARE_CELLS ? SPARE_CELLS - literal_cells : 1;
}

static void plan_gathering(const stencil *learnt, const draft *made, const uint16_t *cells,
                           board_stencil *plan) {
    gather_step *step = NULL;
    size_t in_segment = 0;
    plan->steps = 0;
    for (size_t cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        while (in_segment + 1 < learnt->segment_count &&
               made->starts[in_segment + 1] <= cells[cell]) {
            in_segment++;
        }
        const size_t offset = cells[cell] - made->starts[in_segment];
        if (!step || step->segment != in_segment || offset - step->offset >= BLOCK_SIZE) {
            step = &plan->step[plan->steps++];
            *step = (gather_step){
                .segment = (uint8_t)in_segment, .is_run = true, .offset = (uint16_t)offset};
        }
        step->is_run &= offset - step->offset == step->count;
        step->picks[step->count++] = (uint8_t)(offset - step->offset);
    }
    if (cells[SUDOKUVAL_CELLS - 1] - cells[0] == SUDOKUVAL_CELLS - 1) {
        plan->steps = 0;
    }
}

static void count_lines(stencil *learnt, const draft *made) {
    const sample *record = made->record;
    source walker = {.unread = record->bytes, .place = record->start.place};
    const sudokuval_place first = record->boards[0]->place;
    walk_to(&walker, (sudokuval_place){first.line, 1});
    const size_t line_start = (size_t)(walker.unread.start - record->bytes.start);
    learnt->first_line = first.line - record->start.place.line;
    learnt->wide_bytes = made->cells[0][0] - line_start - (size_t)(first.column - 1);
    walk_to(&walker, (sudokuval_place){UINT64_MAX, 1});
    learnt->lines = (size_t)(walker.place.line - record->start.place.line);
}

bool sudokuval_learn_stencil(stencil *learnt, const sample *record) {
    const size_t size = length_of(record->bytes);
    const size_t boards = record->boards[1] ? 2 : 1;
    if (size > LONGEST_STENCIL) {
        return false;
    }
    draft made;
    made.record = record;
    memset(made.roles, BYTE_LITERAL, size);
    if (!find_cells(&made, 0) || (boards == 2 && !find_cells(&made, 1)) ||
        !cells_stand_apart(&made)) {
        return false;
    }

    learnt->size = size;
    learnt->boards = boards;
    learnt->segment_count = 0;
    add_segments(learnt, &made);
    for (size_t i = 0; i < boards; i++) {
        plan_gathering(learnt, &made, made.cells[i], &learnt->board[i]);
    }
    count_lines(learnt, &made);
    return true;
}
