/* The loop over the files and directories of the command line. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/directory.h"
#include "cli/platform.h"

static void check_operand(const checker *checking, const char *path, bool is_last) {
    report *to = checking->to;
    const bool is_directory = to->chosen->recursive && strcmp(path, "-") != 0 &&
                              kind_of_path(path, true) == FILE_DIRECTORY;
    const char *name = path;
    tally totals = {0};
    if (is_directory) {
        totals = check_directory(checking, path);
    } else {
        name = check_file(checking, path);
    }
    if (checking->puzzles && is_last) {
        check_no_puzzle_left(checking->puzzles, to, name);
    }
    if (is_directory) {
        end_directory(to, name, &totals);
    } else {
        end_input(to, name);
    }
}

static void check_operands(report *to, puzzle_file *puzzles) {
    const word_list *files = &to->chosen->files;
    keeper keeping = {0};
    const checker checking = {to, puzzles, to->chosen->keep == KEEP_NONE ? NULL : &keeping};
    if (files->count == 0) {
        if (is_terminal(STDIN_FILENO)) {
            fprintf(switch_to(stderr), "sudokuval: paste a board; to finish, press %s\n",
                    end_of_input_key);
        }
        check_operand(&checking, "-", true);
    }
    for (size_t i = 0; i < files->count; i++) {
        check_operand(&checking, files->words[i], i + 1 == files->count);
    }
    free(keeping.header);
}

int main(int argc, char **argv) {
    static settings chosen; /* lasts to the end, like the arguments that it lists */
    argv = start_platform(&argc, argv);
    open_console();
    parse_options(argc, argv, &chosen);

    report to = start_report(&chosen);
    if (chosen.puzzles) {
        puzzle_file puzzles = {.count = 0};
        sudokuval_record trouble;
        if (open_input(&puzzles.in, chosen.puzzles, chosen.rules, NULL, &trouble)) {
            check_operands(&to, &puzzles);
        } else {
            report_trouble(&to, puzzles.in.name, &trouble);
        }
        close_input(&puzzles.in);
    } else {
        check_operands(&to, NULL);
    }
    finish(to.status);
}
