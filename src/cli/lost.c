#include "cli/lost.h"

#include <string.h>
#include <strings.h>

const char *extension_of(const char *path) {
    const char *dot = strrchr(strrchr(path, '/'), '.');
    return dot ? dot : "";
}

/* The list ends in NULL. */
static bool has_extension(const char *path, const char *const *extensions) {
    for (; *extensions; extensions++) {
        if (strcasecmp(extension_of(path), *extensions) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_readme_or_licence(const char *path) {
    static const char *const words[] = {"readme", "licence", "license", "copying"};
    for (const char *at = strrchr(path, '/'); *at; at++) {
        for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
            if (strncasecmp(at, words[i], strlen(words[i])) == 0) {
                return true;
            }
        }
    }
    return false;
}

bool is_lost(const char *path, bool is_empty, file_group group) {
    static const char *const for_sudoku[] = {".sdk", ".sdm", ".ss", ".sudoku", ".opensudoku", NULL};
    static const char *const for_data[] = {".txt", ".csv", ".tsv", ".json", ".jsonl", ".dat", NULL};
    if (has_extension(path, for_sudoku)) {
        return true;
    }
    if (!has_extension(path, for_data) || is_readme_or_licence(path)) {
        return false;
    }

    /* One file of boards beside another, such as CMakeLists.txt, is no collection. */
    const bool is_in_collection = group.with_boards >= 2 && 2 * group.with_boards > group.count;
    return is_in_collection || (is_empty && group.with_boards > 0);
}
