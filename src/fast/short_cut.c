#include "fast/short_cut.h"

#include "fast/replay.h"

enum {
    FEWEST_WORTHWHILE = 4, /* records, to pay for a try */
    /* The end of a read, or an odd record, costs a few tries. After more, pauses double. */
    FREE_FAILURES = 4,
    MOST_DOUBLINGS = 10
};

void sudokuval_begin_short_cut(short_cut *fast) {
    memset(fast, 0, offsetof(short_cut, spares.items));
}

bool sudokuval_is_worth_trying(short_cut *fast, sudokuval_options options) {
    const sudokuval_options provable =
        SUDOKUVAL_COMPLETE | SUDOKUVAL_STRICT | SUDOKUVAL_NO_SIMD | SUDOKUVAL_ANSWERS;
    if (fast->skips > 0 || (options & ~provable)) {
        fast->skips -= fast->skips > 0;
        fast->has_rested = false;
        return false;
    }
    return true;
}

static bool learn(short_cut *fast, const rest_point *here, const source *in) {
    const extent bytes = {fast->earlier_position.offset, offset_of(in)};
    const bool is_one_record =
        fast->has_rested && here->last && here->given == fast->earlier.given + 1;
    /* A copy of the record must be all of its bytes, with no title or comment among them. */
    if (!is_one_record || here->state != fast->earlier.state || !is_kept(in, bytes.start) ||
        (here->copied && (here->copied->start != bytes.start || here->copied->end != bytes.end))) {
        return false;
    }
    const sample record = {.bytes = kept_bytes(in, bytes),
                           .start = fast->earlier_position,
                           .boards = {&here->last->board, here->last->kind == SUDOKUVAL_PAIR
                                                              ? &here->last->solution
                                                              : NULL},
                           .spares = &fast->spares};
    if (!sudokuval_learn_stencil(&fast->form, &record)) {
        return false;
    }
    fast->has_stencil = true;
    fast->state = here->state;
    fast->titles = here->passed_over - fast->earlier.passed_over;
    return true;
}

static void count_failure(short_cut *fast) {
    fast->failures++;
    /* Learning needs two rests in a row, so only every other try is followed by a pause. */
    if (fast->failures > FREE_FAILURES && fast->failures % 2 == 0) {
        const size_t doublings = (fast->failures - FREE_FAILURES) / 2;
        fast->skips = (size_t)1 << (doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS);
    }
}

size_t sudokuval_take_short_cut(short_cut *fast, const rest_point *here, source *in,
                                sudokuval_options options, sudokuval_record *records,
                                size_t capacity) {
    size_t taken = 0;
    if (fast->has_stencil && fast->state == here->state) {
        taken = sudokuval_replay(&fast->form, in, options, records, capacity);
    }
    /* One record that does not fit is more likely odd than the first of a new kind. */
    if (taken == 0 && (fast->failures > 0 || !fast->has_stencil) && learn(fast, here, in)) {
        taken = sudokuval_replay(&fast->form, in, options, records, capacity);
    }
    if (taken >= FEWEST_WORTHWHILE || taken == capacity) {
        fast->failures = 0;
    } else {
        count_failure(fast);
    }

    fast->has_rested = true;
    fast->earlier = *here;
    fast->earlier.passed_over += taken * fast->titles;
    fast->earlier_position = position_of(in);
    fast->spares.count = 0;
    return taken;
}
