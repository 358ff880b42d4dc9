#include "cli/check.h"

#include "cli/answers.h"
#include "cli/board.h"
#include "cli/keep.h"
#include "cli/untied.h"

/* Of a board or a pair, which may be damaged. Returns whether it passed. */
static bool check_record(report *to, const input *in, const sudokuval_record *record) {
    if (to->chosen->puzzles) {
        return check_answer(to, in, record);
    }
    if (record->kind == SUDOKUVAL_DAMAGED) {
        report_trouble(to, in->name, *record);
        return false;
    }
    verdict checked = verdict_of(in->name, in->reader, record);
    return check_board(to, &checked);
}

/* Not while each board must be seen: to match it, to answer it at once, or for the note on a grid
 * that nothing ties. */
static bool may_take_short_cut(const report *to, const input *in) {
    return !to->chosen->puzzles && !in->is_typed && !watches_for_untied(to);
}

static void check_records(report *to, input *in) {
    const settings *chosen = to->chosen;
    to->current.is_typed = in->is_typed;
    if (to->trouble.terminal && !chosen->quiet && !in->is_typed) { /* never over what is typed */
        in->boards_so_far = &to->boards;
    }
    if (chosen->fields[0]) {
        sudokuval_select_fields(in->reader, chosen->fields[0], chosen->fields[1]);
    }
    if (chosen->keep != SELECT_NONE) {
        start_keeping(to, in);
    }

    for (sudokuval_record record; read_record(in, &record);) {
        if (!takes_a_place(&record)) {
            report_trouble(to, in->name, record);
        } else if (!check_record(to, in, &record)) {
            note_failure(in, &record);
        } else if (may_take_short_cut(to, in)) {
            report_passing(to, in->name, in->reader);
        }
    }

    if (chosen->puzzles) {
        end_answers(to, in);
    }
    to->current.is_empty = in->bytes_read == 0;
}

const char *check_file(report *to, const char *path) {
    const sudokuval_options answers = to->chosen->puzzles ? SUDOKUVAL_ANSWERS : 0;
    input in;
    if (open_input(&in, to, path, to->chosen->rules | answers)) {
        check_records(to, &in);
    }
    close_input(&in);
    return in.name;
}
