#include "read/fast/batch.h"

#include "read/fast/match.h"

/* ---- Matching ---- */

/* Whether a comment could start with it: blanks, # and / all come before the digits. */
ALWAYS_INLINE bool is_blank_or_sign(char c) {
    return c < '0';
}

/* Whether a table might pass over the line as a comment (container/row.c), or end at it as at a
 * fence. A tab may be an indent, or just end an empty field. */
ALWAYS_INLINE bool may_be_comment_or_fence(const char *row) {
    return is_one_of(*row, " #/`") || (*row == '\t' && is_blank_or_sign(row[1]));
}

/* Adds the next record to the batch if it fits. */
ALWAYS_INLINE bool match_record(record_batch *batch, const char *end) {
    const record_template *template = batch->template;
    const size_t index = batch->count;
    const char *const start = batch->starts[0][index];
    if (template->separator && ((size_t)(end - start) < template->row_start ||
                                may_be_comment_or_fence(start + template->row_start))) {
        return false;
    }

    const literal_block *literal = template->literals;
    const char *at = start;
    size_t harmless = 0;
    for (size_t i = 0; at && (size_t)(end - at) >= template->segments[i].size; i++) {
        const template_segment *segment = &template->segments[i];
        block differing = {0};
        for (; literal < segment->literals_end; literal++) {
            differing |= (load_block(at + literal->offset) ^ literal->bytes) & literal->mask;
        }
        if (!is_zero(differing)) {
            return false;
        }

        batch->starts[i][index] = at;
        at += segment->size;
        if (segment->hole == HOLE_NONE) {
            batch->starts[0][index + 1] = at;
            return (size_t)(at - start) - harmless <= template->longest;
        }
        at = match_hole(template, segment, at, &harmless);
    }
    return false;
}

/* Without holes, records follow each other at a fixed distance, and most often all fit. */
static bool match_whole_batch(record_batch *batch, const char *end) {
    const record_template *template = batch->template;
    const template_segment *only = template->segments;
    const char *const start = batch->starts[0][0];
    if (template->segment_count > 1 || (size_t)(end - start) < SCREEN_BATCH * only->size) {
        return false;
    }

    block differing = {0};
    for (const literal_block *next = template->literals; next < only->literals_end; next++) {
        block in_any = {0};
        UNROLLED for (size_t i = 0; i < SCREEN_BATCH; i++) {
            in_any |= load_block(start + i * only->size + next->offset) ^ next->bytes;
        }
        differing |= in_any & next->mask;
    }
    UNROLLED for (size_t i = 1; i <= SCREEN_BATCH; i++) {
        batch->starts[0][i] = start + i * only->size;
    }
    return is_zero(differing);
}

static void match_records(record_batch *batch, span text, size_t most) {
    const char *end = text.at + text.size;
    batch->starts[0][0] = text.at;
    batch->count = 0;
    if (most == SCREEN_BATCH && match_whole_batch(batch, end)) {
        batch->count = most;
    }
    while (batch->count < most && match_record(batch, end)) {
        batch->count++;
    }
}

/* ---- Gathering ---- */

/* The kernels know only dots and zeros, so another mark trades places with them. */
static void replace_mark(char *to, const char *from, char mark) {
    block replaced[BOARD_BLOCKS];
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        const block cells = load_block(from + board_block(i));
        replaced[i] = (cells & between(cells, '1', '9')) | (equal_to(cells, mark) & '.');
    }
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        store_block(to + board_block(i), replaced[i]);
    }
}

static void gather(record_batch *batch, size_t side) {
    const board_plan *plan = &batch->template->plans[side];
    const char **boards = batch->boards[side];
    gathered_board *gathered = batch->gathered[side];
    const size_t count = batch->count;
    for (size_t i = 0; i < count; i++) {
        boards[i] = batch->starts[plan->segment][i] + plan->offset;
    }

    if (!plan->is_packed) {
        SUDOKUVAL_KERNEL(sudokuval_gather, batch->options)(plan->steps, boards, count, gathered);
        for (size_t i = 0; i < count; i++) {
            boards[i] = gathered[i];
        }
    }

    if (plan->mark != '.') {
        for (size_t i = 0; i < count; i++) {
            replace_mark(gathered[i], boards[i], plan->mark);
            boards[i] = gathered[i];
        }
    }
}

/* ---- Screening ---- */

/* For a solution that has passed. With too few givens or too many, other rules would pair them. */
ALWAYS_INLINE bool is_solved_by(const char *puzzle, const char *solution) {
    block changed = {0};
    UNROLLED for (size_t i = 0; i < BOARD_BLOCKS; i++) {
        const block given = load_block(puzzle + board_block(i));
        const block kept = (block)(given == load_block(solution + board_block(i)));
        changed |= ~(kept | equal_to(given, '.') | equal_to(given, '0'));
    }
    const unsigned givens = count_shared_digits(puzzle, solution);
    return is_zero(changed) && givens >= FEWEST_GIVENS && givens < NEARLY_COMPLETE;
}

/* How many of the first `sound` records pass, whose last board is known to have no conflict. */
static size_t count_passing(const record_batch *batch, size_t sound) {
    const bool are_pairs = batch->template->board_count == 2;
    if (!are_pairs && !(batch->options & SUDOKUVAL_COMPLETE)) {
        const uint8_t *empty = memchr(batch->filled, 0, sound); /* which may be a mere template */
        return empty ? (size_t)(empty - batch->filled) : sound;
    }

    size_t passed = 0;
    while (passed < sound && batch->filled[passed] == SUDOKUVAL_CELLS &&
           (!are_pairs || is_solved_by(batch->boards[0][passed], batch->boards[1][passed]))) {
        passed++;
    }
    return passed;
}

/* For a grid. The parser decides whether such a row is cells: see sudokuval_counts_up(). */
static bool may_start_with_labels(const char *board) {
    return memcmp(board, "012345678", 9) == 0;
}

/* How many of the first `count` records surely have no column labels on this side. */
static size_t count_unlabelled(const record_batch *batch, size_t side, size_t count) {
    if (batch->template->plans[side].is_packed) {
        return count;
    }
    size_t plain = 0;
    while (plain < count && !may_start_with_labels(batch->boards[side][plain])) {
        plain++;
    }
    return plain;
}

size_t sudokuval_screen_batch(record_batch *batch, span text, size_t most) {
    match_records(batch, text, most);
    if (batch->count == 0) {
        return 0;
    }

    const size_t last = batch->template->board_count - 1;
    for (size_t side = 0; side <= last; side++) {
        gather(batch, side);
    }

    screen_kernel *screen = SUDOKUVAL_KERNEL(sudokuval_screen, batch->options);
    size_t sound = screen(batch->boards[last], batch->count, batch->filled);
    for (size_t side = 0; side <= last; side++) {
        sound = count_unlabelled(batch, side, sound);
    }
    return count_passing(batch, sound);
}
