#include "read/fast/template.h"

/* ---- Matching. The zeros after the input end every value. ---- */

ALWAYS_INLINE const char *skip_plain(const char *at, bool are_words) {
    for (size_t size = BLOCK_SIZE; size == BLOCK_SIZE; at += size) {
        const block bytes = load_block(at);
        const block more = are_words ? between(bytes, 'A', 'Z') | equal_to(bytes, ' ') : (block){0};
        size = first_of(~(between(bytes, '0', '9') | between(bytes, '-', '.') |
                          between(bytes, 'a', 'z') | more));
    }
    return at;
}

/* Returns the end of the string, or NULL if it is not closed on its line. */
ALWAYS_INLINE const char *skip_string(const char *at, bool is_json) {
    const char escape = is_json ? '\\' : '"';
    at = skip_text(at + 1, '"', escape);
    while (*at == escape && (is_json ? (unsigned char)at[1] >= ' ' : at[1] == '"')) {
        at = skip_text(at + 2, '"', escape);
    }
    return *at == '"' ? at + 1 : NULL;
}

ALWAYS_INLINE const char *match_value(const record_batch *batch, const template_segment *segment,
                                      const char *start) {
    const bool is_json = segment->hole == HOLE_JSON;
    const char *end = NULL;
    if (segment->hole == HOLE_WORDS) {
        end = skip_plain(start, true);
    } else if (*start == '"' || is_json) {
        end = *start == '"' ? skip_string(start, is_json) : skip_plain(start, false);
    } else if (*start != ' ' || start[1] != '"') {
        end = skip_text(start, batch->template->separator, batch->template->separator);
    }
    if (!end || (is_json && end == start)) {
        return NULL;
    }
    const size_t quote = is_json && *start == '"';
    const span text = {start + quote, (size_t)(end - start) - 2 * quote};
    return may_hold_board(text, segment->is_expected) ? NULL : end;
}

/* Returns the end of the hole, or NULL. */
ALWAYS_INLINE const char *match_hole(const record_batch *batch, const template_segment *segment,
                                     const char *at) {
    const block bytes = load_block(at);
    const block digits = between(bytes, '0', '9');
    const block hex = digits | between(bytes, 'a', 'f');
    switch (segment->hole) {
    case HOLE_NUMBER:
        return is_digit(*at) ? at + first_of(~(digits | equal_to(bytes, '.'))) : NULL;
    case HOLE_SERIAL:
        return is_digit(*at) && first_of(~digits) < 9 ? at + first_of(~digits) : NULL;
    case HOLE_ID:
        return first_of(~hex) > 0 ? at + first_of(~hex) : NULL;
    default:
        return match_value(batch, segment, at);
    }
}

/* Adds the next record to the batch if it fits. */
ALWAYS_INLINE bool match_record(record_batch *batch, const char *end) {
    const record_template *template = batch->template;
    const size_t index = batch->count;
    const char *const start = batch->starts[0][index];
    const literal_block *literal = template->literals;
    block differing = {0};
    if (template->separator && (*start == ' ' || *start == '#' || *start == '/' || *start == '`' ||
                                (*start == '\t' && start[1] < '0'))) {
        return false; /* it may be a comment or a fence */
    }
    const char *at = start;
    for (size_t i = 0; at && (size_t)(end - at) >= template->segments[i].size; i++) {
        const template_segment *segment = &template->segments[i];
        batch->starts[i][index] = at;
        for (; literal < segment->literals_end; literal++) {
            differing |= (load_block(at + literal->offset) ^ literal->bytes) & literal->mask;
        }
        at += segment->size;
        if (segment->hole == HOLE_NONE) {
            batch->starts[0][index + 1] = at;
            return is_zero(differing) && (size_t)(at - start) <= template->longest;
        }
        at = is_zero(differing) ? match_hole(batch, segment, at) : NULL;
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

/* ---- Screening ---- */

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
    const size_t count = batch->count;
    for (size_t i = 0; i < count; i++) {
        boards[i] = batch->starts[plan->segment][i] + plan->offset;
    }
    if (!plan->is_packed) {
        SUDOKUVAL_KERNEL(sudokuval_gather, batch->options)
        (plan->steps, boards, count, batch->gathered[side]);
    }
    for (size_t i = 0; (!plan->is_packed || plan->mark != '.') && i < count; i++) {
        char *gathered = batch->gathered[side][i];
        if (plan->mark != '.') {
            replace_mark(gathered, plan->is_packed ? boards[i] : gathered, plan->mark);
        }
        boards[i] = gathered;
        if (!plan->is_packed && memcmp(gathered, "012345678", 9) == 0) {
            gathered[0] = '\0'; /* these may be column labels, which is for the parser to say */
        }
    }
}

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

size_t sudokuval_screen_batch(record_batch *batch, span text, size_t most) {
    const size_t last = batch->template->board_count - 1;
    batch->starts[0][0] = text.at;
    batch->count = most == SCREEN_BATCH && match_whole_batch(batch, text.at + text.size) ? most : 0;
    while (batch->count < most && match_record(batch, text.at + text.size)) {
        batch->count++;
    }
    for (size_t side = 0; side <= last; side++) {
        gather(batch, side);
    }
    screen_kernel *screen = SUDOKUVAL_KERNEL(sudokuval_screen, batch->options);
    const size_t sound =
        batch->count > 0 ? screen(batch->boards[last], batch->count, batch->filled) : 0;
    /* An empty board may be a template. */
    const size_t fewest = last == 1 || (batch->options & SUDOKUVAL_COMPLETE) ? SUDOKUVAL_CELLS : 1;
    size_t passed = fewest == 1 && !memchr(batch->filled, 0, sound) ? sound : 0;
    while (passed < sound && batch->filled[passed] >= fewest &&
           (last == 0 || is_solved_by(batch->boards[0][passed], batch->boards[1][passed]))) {
        passed++;
    }
    return passed;
}
