#include "cli/directory.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/check.h"
#include "cli/escape.h"
#include "cli/input.h"
#include "cli/lost.h"
#include "cli/platform.h"

enum {
    NAMES_SHOWN = 3 /* of the files passed over, so that the warning stays one line */
};

/* A directory of the command line. */
typedef struct {
    report *to;
    uint64_t passed_over;
    char *first_passed_over[NAMES_SHOWN];
} tree;

typedef enum {
    OUTCOME_BOARDS,
    OUTCOME_NO_BOARD, /* which has not been reported */
    OUTCOME_FAILED    /* it has none, and an error has said why */
} file_outcome;

typedef struct {
    char *path;
    const char *extension;
    bool is_empty;
    file_outcome outcome;
} checked_file;

/* That directory or one under it, with its own files. */
typedef struct {
    tree *top;
    const char *path;
    checked_file *files;
    size_t count;
} directory;

static bool matches_any(const word_list *globs, const char *name) {
    for (size_t i = 0; i < globs->count; i++) {
        if (matches_glob(globs->words[i], name)) {
            return true;
        }
    }
    return false;
}

static void report_unreadable(report *to, const char *path) {
    report_cannot_open(to, path, errno);
    end_file(to, path);
}

/* Takes over `path`. */
static void check_and_remember(directory *here, char *path) {
    report *to = here->top->to;
    to->current.may_lack_boards =
        to->chosen->included.count == 0 && !(to->chosen->rules & SUDOKUVAL_STRICT);
    check_file(to, path);

    checked_file file = {path, extension_of(path), .is_empty = to->current.is_empty,
                         .outcome = to->current.lacks_boards ? OUTCOME_NO_BOARD : OUTCOME_FAILED};
    if (end_file(to, path)) {
        file.outcome = OUTCOME_BOARDS;
    }
    here->files = allocated(realloc(here->files, (here->count + 1) * sizeof *here->files));
    here->files[here->count++] = file;
}

static void walk(tree *top, const char *path);

static void visit(void *context, const char *name) {
    directory *here = context;
    const settings *chosen = here->top->to->chosen;
    if (*name == '.' || matches_any(&chosen->excluded, name)) {
        return;
    }

    const size_t length = strlen(here->path);
    char *path = allocated(malloc(length + 1 + strlen(name) + 1));
    sprintf(path, "%s%s%s", here->path, here->path[length - 1] == '/' ? "" : "/", name);

    const file_kind kind = kind_of_path(path, false);
    if (kind == FILE_DIRECTORY) {
        walk(here->top, path);
    } else if (kind == FILE_UNKNOWN) {
        report_unreadable(here->top->to, path);
    } else if (kind != FILE_OTHER &&
               (chosen->included.count == 0 || matches_any(&chosen->included, name))) {
        check_and_remember(here, path);
        return;
    }
    free(path);
}

static void pass_over(tree *top, const char *path) {
    if (top->passed_over < NAMES_SHOWN) {
        top->first_passed_over[top->passed_over] = allocated(strdup(path));
    }
    top->passed_over++;
}

/* For the files of one extension. A lost one is read again, to report what it holds instead. */
static void find_lost_files(tree *top, const checked_file *files, size_t count) {
    file_group group = {.count = count};
    for (size_t i = 0; i < count; i++) {
        if (files[i].outcome == OUTCOME_BOARDS) {
            group.with_boards++;
        }
    }

    for (const checked_file *file = files; file < files + count; file++) {
        if (file->outcome != OUTCOME_NO_BOARD) {
            continue;
        }
        if (is_lost(file->path, file->is_empty, group)) {
            check_file(top->to, file->path);
            end_file(top->to, file->path);
        } else {
            pass_over(top, file->path);
        }
    }
}

static int by_extension(const void *left, const void *right) {
    const checked_file *a = left;
    const checked_file *b = right;
    const int order = strcasecmp(a->extension, b->extension);
    return order != 0 ? order : strcmp(a->path, b->path);
}

static void walk(tree *top, const char *path) {
    directory here = {.top = top, .path = path};
    if (!list_directory(path, visit, &here)) {
        report_unreadable(top->to, path);
    }

    if (here.count > 0) {
        qsort(here.files, here.count, sizeof *here.files, by_extension);
    }
    for (size_t first = 0, end = 0; first < here.count; first = end) {
        while (end < here.count &&
               strcasecmp(here.files[first].extension, here.files[end].extension) == 0) {
            end++;
        }
        find_lost_files(top, here.files + first, end - first);
    }

    for (size_t i = 0; i < here.count; i++) {
        free(here.files[i].path);
    }
    free(here.files);
}

void check_directory(report *to, const char *path) {
    tree top = {.to = to};
    walk(&top, path);
    if (top.passed_over == 0) {
        return;
    }

    FILE *out = start_message(&to->trouble, path, WHOLE_INPUT, TONE_WARNING);
    fprintf(out, "passed over %" PRIu64 " file%s with no board", top.passed_over,
            plural(top.passed_over));
    for (size_t i = 0; i < top.passed_over && i < NAMES_SHOWN; i++) {
        fputs(i == 0 ? ": " : ", ", out);
        put_escaped(out, top.first_passed_over[i], FORMAT_TEXT);
        free(top.first_passed_over[i]);
    }
    fprintf(out, "%s [no-board]\n", top.passed_over > NAMES_SHOWN ? ", ..." : "");
}
