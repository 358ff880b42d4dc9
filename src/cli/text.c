#include "cli/text.h"

#include "cli/escape.h"

void put_place(console *out, const style *look, const char *name, sudokuval_place place) {
    write_to(out, look->target);
    set_tone(out, look, TONE_PLACE);
    put_escaped(out, name);
    if (place.line > 0) {
        put(out, ":");
        put_number(out, place.line);
        put(out, ":");
        put_number(out, place.column);
    }
    put(out, ":");
    set_tone(out, look, TONE_PLAIN);
    put(out, " ");
}

static void put_message(console *out, const char *message, const char *code) {
    put(out, " ");
    put_escaped(out, message);
    put(out, " [");
    put(out, code);
    put(out, "]\n");
}

void put_findings(console *out, const style *look, const verdict *checked) {
    for (size_t i = 0; i < checked->problem_count; i++) {
        const finding found = describe(checked, &checked->problems[i]);
        put_place(out, look, found.file, found.place);
        put_toned(out, look, TONE_BAD, "error:");
        put_message(out, found.message, sudokuval_code_name(checked->problems[i].code));
    }
}

void put_trouble(console *out, const style *look, const char *name,
                 const sudokuval_record *record) {
    if (is_system_error(record)) {
        write_to(out, look->target);
        put(out, "sudokuval: ");
        put_place(out, look, name, record->trouble_place);
        put(out, record->message);
        put(out, "\n");
        return;
    }
    put_place(out, look, name, record->trouble_place);
    if (record->kind == SUDOKUVAL_WARNING) {
        put_toned(out, look, TONE_WARNING, "warning:");
    } else {
        put_toned(out, look, TONE_BAD, "error:");
    }
    put_message(out, record->message, record->trouble);
}

void put_hidden(console *out, const style *look, const char *name, uint64_t count,
                const char *what) {
    put_place(out, look, name, (sudokuval_place){0});
    put_number(out, count);
    put(out, " more ");
    put(out, what);
    put(out, count == 1 ? " not shown\n" : "s not shown\n");
}

static void put_passing_board(console *out, const style *look, const tally *counts,
                              sudokuval_options rules) {
    put_toned(out, look, TONE_GOOD, "valid");
    if (counts->pair) {
        put(out, ", solves its puzzle");
    } else if (counts->filled == SUDOKUVAL_CELLS) {
        put(out, ", solved");
    } else {
        put(out, ", ");
        put_number(out, (uint64_t)counts->filled);
        put(out, " of 81 cells filled");
    }
    put(out, rules & SUDOKUVAL_SOLVABLE ? ", solvable" : "");
    put(out, rules & SUDOKUVAL_UNIQUE ? ", one solution" : "");
    put(out, rules & SUDOKUVAL_MINIMAL ? ", minimal" : "");
}

static void put_failures(console *out, const style *look, uint64_t count, const char *what) {
    if (count > 0) {
        put(out, ", ");
        set_tone(out, look, TONE_BAD);
        put_number(out, count);
        put(out, what);
        set_tone(out, look, TONE_PLAIN);
    }
}

static void put_totals(console *out, const style *look, const tally *counts) {
    const uint64_t unreadable = counts->damaged + counts->errors;
    const uint64_t boards = counts->valid + counts->invalid + unreadable;
    put_number(out, boards);
    put(out, boards == 1 ? " board" : " boards");
    put_failures(out, look, counts->invalid, " invalid");
    put_failures(out, look, unreadable, " unreadable");
    if (counts->invalid + unreadable == 0) {
        put(out, ", ");
        put_toned(out, look, TONE_GOOD, "all valid");
    }
}

void put_directory_summary(console *out, const style *look, const char *name, const tally *counts) {
    put_place(out, look, name, (sudokuval_place){0});
    if (counts->files == 0) {
        put_toned(out, look, TONE_BAD, "unreadable");
    } else {
        put_number(out, counts->files);
        put(out, counts->files == 1 ? " file, " : " files, ");
        put_totals(out, look, counts);
    }
    put(out, "\n");
}

void put_summary(console *out, const style *look, const char *name, const tally *counts,
                 sudokuval_options rules) {
    const uint64_t judged = counts->valid + counts->invalid;
    const uint64_t unreadable = counts->damaged + counts->errors;
    put_place(out, look, name, (sudokuval_place){0});
    if (judged == 0 && counts->damaged <= 1) {
        put_toned(out, look, TONE_BAD, "unreadable");
    } else if (judged + unreadable > 1) {
        put_totals(out, look, counts);
    } else if (counts->invalid > 0) {
        put_toned(out, look, TONE_BAD, "invalid");
    } else {
        put_passing_board(out, look, counts, rules);
    }
    put(out, "\n");
}
