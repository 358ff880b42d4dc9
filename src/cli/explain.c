#include "cli/explain.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/text.h"

enum {
    FULL_NOTES = 3 /* further suspects share a line, so that twenty still make a few */
};

void explain(const verdict *checked, sudokuval_options rules, explanation *found) {
    const sudokuval_problem *first = &checked->problems[0];
    found->kind = EXPLAINS_NOTHING;
    found->repeats_finding = false;
    if (first->code == SUDOKUVAL_MANY_SOLUTIONS) {
        found->kind = EXPLAINS_COUNT;
        found->solutions = sudokuval_solve(checked->board, rules, COUNT_LIMIT + 1, NULL);
    } else if (!first->in_solution && first->code != SUDOKUVAL_EMPTY_CELL &&
               first->code != SUDOKUVAL_REDUNDANT_GIVEN) {
        found->kind = EXPLAINS_SUSPECTS;
        found->suspect_count =
            sudokuval_find_suspects(checked->board, rules, found->suspects, SUDOKUVAL_CELLS);
        found->repeats_finding = first->code != SUDOKUVAL_NO_SOLUTION && found->suspect_count == 2;
    }
}

bool adds_nothing(const explanation *found) {
    return found->repeats_finding && !found->suspects[0].digit && !found->suspects[1].digit;
}

static void start_note(console *out, const style *look, const verdict *checked, int cell) {
    const origin *source = &checked->origins[0];
    put_place(out, look, source->from->name, sudokuval_locate(source->from->reader, false, cell));
    put_toned(out, look, TONE_NOTE, "note:");
}

static void put_count(console *out, const style *look, const verdict *checked) {
    const uint64_t count = checked->explained->solutions;
    start_note(out, look, checked, 0);
    put(out, count > COUNT_LIMIT ? " there are more than " : " there are ");
    put_number(out, count > COUNT_LIMIT ? COUNT_LIMIT : count);
    put(out, " solutions\n");
}

/* One note for the suspects that have a digit or that have none, after the first `skipped`. */
static void put_others(console *out, const style *look, const verdict *checked, bool with_digit,
                       size_t skipped) {
    const explanation *found = checked->explained;
    size_t seen = 0;
    for (size_t i = 0; i < found->suspect_count; i++) {
        const sudokuval_suspect *suspect = &found->suspects[i];
        if ((suspect->digit != 0) != with_digit || seen++ < skipped) {
            continue;
        }
        if (seen == skipped + 1) {
            start_note(out, look, checked, suspect->cell);
        }
        put(out, seen == skipped + 1 ? " " : ", ");
        put(out, name_cell(suspect->cell).text);
        if (with_digit) {
            put(out, (const char[]){' ', '(', (char)('0' + suspect->digit), ')', '\0'});
        }
    }
    if (seen > skipped) {
        put(out, seen > skipped + 1 ? " may each be the mistake" : " may be the mistake");
        put(out, with_digit ? " too\n" : "; without it there are several solutions\n");
    }
}

static void put_suspects(console *out, const style *look, const verdict *checked) {
    const explanation *found = checked->explained;
    size_t notes = 0;
    for (size_t i = 0; i < found->suspect_count && notes < FULL_NOTES; i++) {
        const sudokuval_suspect *suspect = &found->suspects[i];
        if (suspect->digit) {
            char note[96];
            snprintf(note, sizeof note,
                     " %s may be the mistake: with %d in place of %c, there is one solution\n",
                     name_cell(suspect->cell).text, suspect->digit,
                     checked->board->cells[suspect->cell]);
            start_note(out, look, checked, suspect->cell);
            put(out, note);
            notes++;
        }
    }
    put_others(out, look, checked, true, FULL_NOTES);
    put_others(out, look, checked, false, 0);
    if (found->suspect_count == 0) {
        start_note(out, look, checked, 0);
        put(out, " no one cell is to blame: at least two are wrong\n");
    }
}

void put_notes(console *out, const style *look, const verdict *checked) {
    if (checked->explained->kind == EXPLAINS_COUNT) {
        put_count(out, look, checked);
    } else if (checked->explained->kind == EXPLAINS_SUSPECTS) {
        put_suspects(out, look, checked);
    }
}
