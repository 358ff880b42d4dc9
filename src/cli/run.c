/* The loop over inputs. */
#include "cli/run.h"

#include <unistd.h>

#include "cli/check.h"
#include "cli/platform.h"
#include "cli/walk.h"

/* Returns the input's name. */
static const char *check_file(const checker *checking, const char *path) {
    report *to = checking->to;
    const sudokuval_options answers = checking->puzzles ? SUDOKUVAL_ANSWERS : 0;
    input in;
    sudokuval_record trouble;
    if (open_input(&in, path, to->chosen->rules | answers, to->out, &to->meter, &trouble)) {
        to->answers_each = in.is_typed;
        check_records(checking, &in);
    } else {
        report_trouble(to, in.name, &trouble);
    }
    close_input(&in);
    return in.name;
}

static void check_in_directory(void *context, const char *path, int error) {
    const checker *checking = context;
    if (error) {
        const sudokuval_record trouble = cannot_open(path, error);
        report_trouble(checking->to, path, &trouble);
    } else {
        check_file(checking, path);
    }
    report_end_of_file(checking->to, path);
}

static void check_operand(checker *checking, const char *path, bool last) {
    report *to = checking->to;
    const char *name = path;
    if (to->chosen->recursive && strcmp(path, "-") != 0 &&
        kind_of_path(path, true) == FILE_DIRECTORY) {
        to->in_directory = true;
        walk(path, check_in_directory, checking);
    } else {
        name = check_file(checking, path);
    }
    if (checking->puzzles && last) {
        check_no_puzzle_left(checking->puzzles, to, name);
    }
    report_end_of_operand(to, name);
}

static void check_operands(report *to, puzzle_file *puzzles) {
    static keeper keeping;
    const settings *chosen = to->chosen;
    checker checking = {to, puzzles, chosen->keep == KEEP_NONE ? NULL : &keeping};
    if (chosen->file_count == 0) {
        if (is_terminal(STDIN_FILENO)) {
            write_to(to->out, TO_STDERR);
            put(to->out, "sudokuval: paste a board; to finish, press ");
            put(to->out, end_of_input_key());
            put(to->out, "\n");
        }
        check_operand(&checking, "-", true);
    }
    for (int i = 0; i < chosen->file_count; i++) {
        check_operand(&checking, chosen->files[i], i + 1 == chosen->file_count);
    }
}

exit_code run(const settings *chosen, console *out) {
    report to = start_report(chosen, out);
    if (!chosen->puzzles) {
        check_operands(&to, NULL);
        return to.status;
    }

    puzzle_file puzzles = {.count = 0};
    if (open_input(&puzzles.in, chosen->puzzles, chosen->rules, out, NULL, &puzzles.current)) {
        check_operands(&to, &puzzles);
    } else {
        report_trouble(&to, puzzles.in.name, &puzzles.current);
    }
    close_input(&puzzles.in);
    return to.status;
}
