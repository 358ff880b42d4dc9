#include "read/fast/batch.h"

#include "read/fast/harmless.h"
#include "read/scan/glance.h"
#include "read/scan/rows.h"

/* ---- Holes. Each of these returns the end of what starts at `at`, or NULL if that does not fit.
 * The zeros after the input end every value. ---- */

ALWAYS_INLINE const char *skip_plain(const char *at, bool are_words) {
    for (;; at += BLOCK_SIZE) {
        const block bytes = load_block(at);
        block plain =
            between(bytes, '0', '9') | between(bytes, '-', '.') | between(bytes, 'a', 'z');
        if (are_words) {
            plain |= between(bytes, 'A', 'Z') | equal_to(bytes, ' ');
        }
        if (bits_of(~plain)) {
            return at + first_of(~plain);
        }
    }
}

ALWAYS_INLINE const char *match_json(const char *at, bool is_expected) {
    if (*at != '"') {
        const char *end = skip_plain(at, false);
        if (end == at || may_hold_board((span){at, (size_t)(end - at)}, is_expected)) {
            return NULL;
        }
        return end;
    }

    const char *end = skip_text(at + 1, '"', '\\');
    while (*end == '\\' && (unsigned char)end[1] >= ' ') {
        end = skip_text(end + 2, '"', '\\');
    }
    if (*end != '"' || may_hold_board((span){at + 1, (size_t)(end - at - 1)}, is_expected)) {
        return NULL;
    }
    return end + 1;
}

ALWAYS_INLINE const char *skip_field(const char *at, char separator) {
    if (*at != '"') {
        if (*at == ' ' && at[1] == '"') {
            return NULL;
        }
        return skip_text(at, separator, separator);
    }
    const char *end = skip_text(at + 1, '"', '"');
    while (*end == '"' && end[1] == '"') {
        end = skip_text(end + 2, '"', '"');
    }
    return *end == '"' ? end + 1 : NULL;
}

ALWAYS_INLINE const char *unless_board(const char *at, const char *end, bool is_expected) {
    if (!end || may_hold_board((span){at, (size_t)(end - at)}, is_expected)) {
        return NULL;
    }
    return end;
}

ALWAYS_INLINE const char *skip_digits(const char *at, size_t most) {
    const size_t count = first_of(~between(load_block(at), '0', '9'));
    return count > 0 && count <= most ? at + count : NULL;
}

ALWAYS_INLINE const char *skip_sentence(const char *at) {
    const span line = {at, (size_t)(skip_plain(at, true) - at)};
    return is_plain_sentence(line) ? at + line.size : NULL;
}

/* It adds the size of a hash to `harmless`. */
ALWAYS_INLINE const char *match_id(const char *at, size_t *harmless) {
    const block bytes = load_block(at);
    const size_t size = first_of(~(between(bytes, '0', '9') | between(bytes, 'a', 'f')));
    if (size < BLOCK_SIZE) {
        return size > 0 ? at + size : NULL;
    }

    const span id = {at, strspn(at, HEX_DIGITS)};
    if (is_surely_hash(id)) {
        *harmless += id.size;
        return at + id.size;
    }
    return at + BLOCK_SIZE;
}

/* Likewise that of prose. */
ALWAYS_INLINE const char *match_words(const char *at, size_t *harmless) {
    const span words = {at, (size_t)(skip_plain(at, true) - at)};
    if (words.size > BLOCK_SIZE && has_too_few_digits(words)) {
        *harmless += words.size;
    }
    return unless_board(at, at + words.size, true);
}

ALWAYS_INLINE const char *match_hole(const record_template *template,
                                     const template_segment *segment, const char *at,
                                     size_t *harmless) {
    const block bytes = load_block(at);

    switch (segment->hole) {
    case HOLE_NUMBER:
        return is_digit(*at) ? at + first_of(~(between(bytes, '0', '9') | equal_to(bytes, '.')))
                             : NULL;
    case HOLE_SERIAL:
        return skip_digits(at, 8);
    case HOLE_TITLE:
        return skip_digits(at, SHORTEST_ROW - 1);
    case HOLE_SENTENCE:
        return skip_sentence(at);
    case HOLE_ID:
        return match_id(at, harmless);
    case HOLE_WORDS:
        return match_words(at, harmless);
    case HOLE_JSON:
        return match_json(at, segment->is_expected);
    default:
        return unless_board(at, skip_field(at, template->separator), segment->is_expected);
    }
}

/* ---- Records ---- */

ALWAYS_INLINE bool may_be_comment_or_fence(const char *row) {
    return is_one_of(*row, " #/`") || (*row == '\t' && row[1] < '0');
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
            if (memcmp(gathered[i], "012345678", 9) == 0) {
                gathered[i][0] =
                    '\0'; /* they may be column labels, which is for the parser to say */
            }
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
    return count_passing(batch, screen(batch->boards[last], batch->count, batch->filled));
}
