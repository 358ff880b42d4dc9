#include "cli/throttle.h"

#include <string.h>

enum {
    TROUBLE_SHOWN = 20, /* enough to see a pattern, and few enough for a screen */
    WARNINGS_SHOWN = 5  /* likewise */
};

/* Notes an unpaired answer, and returns whether the board before it had the same message, as when
 * the puzzles of a long list were let go. */
static bool repeats_unpaired(throttle *messages, const sudokuval_record *record, uint64_t number) {
    const bool repeats = number == messages->unpaired_number + 1 &&
                         strcmp(record->message, messages->unpaired.message) == 0;
    messages->unpaired = *record;
    messages->unpaired_number = number;
    return repeats;
}

static bool hides(throttle *messages, const sudokuval_record *record, uint64_t boards) {
    if (record->kind == SUDOKUVAL_WARNING) {
        return messages->warnings.shown >= WARNINGS_SHOWN;
    }

    const trouble_code code = sudokuval_trouble_of(record);
    const bool is_damage = record->kind == SUDOKUVAL_DAMAGED;
    if (is_damage && code == TROUBLE_UNPAIRED && repeats_unpaired(messages, record, boards)) {
        return true;
    }
    /* An error that may have cut the input short is shown however many came before it. */
    const bool may_hide = is_damage || code == TROUBLE_STRAY_TEXT;
    return may_hide && messages->trouble.shown >= TROUBLE_SHOWN;
}

bool lets_through(throttle *messages, const sudokuval_record *record, uint64_t boards) {
    message_counts *counts =
        record->kind == SUDOKUVAL_WARNING ? &messages->warnings : &messages->trouble;
    if (hides(messages, record, boards)) {
        counts->hidden++;
        return false;
    }
    counts->shown++;
    return true;
}

void put_hidden_counts(const style *look, const char *name, const throttle *messages) {
    put_hidden(look, name, messages->warnings.hidden, "warning");
    put_hidden(look, name, messages->trouble.hidden, "unreadable record");
}
