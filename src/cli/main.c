/* The loop over the files and directories of the command line. */
#include <string.h>
#include <unistd.h>

#include "cli/answers.h"
#include "cli/check.h"
#include "cli/directory.h"
#include "cli/platform.h"
#include "cli/puzzles.h"

static void check_operand(report *to, const char *path, bool is_last) {
    const bool is_directory = to->chosen->recursive && strcmp(path, "-") != 0 &&
                              kind_of_path(path, true) == FILE_DIRECTORY;
    const char *name = path;
    if (is_directory) {
        check_directory(to, path);
    } else {
        name = check_file(to, path);
    }

    if (to->chosen->puzzles && is_last) {
        report_unanswered(to, name);
    }
    if (is_directory) {
        end_directory(to, name);
    } else {
        end_input(to, name);
    }
}

int main(int argc, char **argv) {
    static settings chosen; /* lasts to the end, like the arguments that it lists */
    argv = start_platform(&argc, argv);
    open_console();
    parse_options(argc, argv, &chosen);

    report to = start_report(&chosen);
    if (chosen.puzzles && !open_puzzles(&to)) {
        finish(EXIT_TROUBLE);
    }

    if (chosen.files.count == 0) {
        if (is_terminal(STDIN_FILENO)) {
            fprintf(switch_to(stderr), "sudokuval: paste a board; to finish, press %s\n",
                    end_of_input_key);
        }
        check_operand(&to, "-", true);
    }
    for (size_t i = 0; i < chosen.files.count; i++) {
        check_operand(&to, chosen.files.words[i], i + 1 == chosen.files.count);
    }
    finish(to.status);
}
