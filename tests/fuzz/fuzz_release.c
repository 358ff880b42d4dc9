/* Beside release 1.0.0, whose names the script gives the prefix old_.
 *
 * Where the release had no trouble, each of its boards and pairs is read again, at the same place,
 * unless there is trouble now. New trouble needs a person's judgement, so with DIFFERENCES naming a
 * folder, the shortest input for each code is kept there, as is that for trouble that has gone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/feed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
sudokuval_reader *old_sudokuval_reader_new(sudokuval_read_fn *read, void *context,
                                           sudokuval_options options);
bool old_sudokuval_read(sudokuval_reader *reader, sudokuval_record *record);
void old_sudokuval_reader_free(sudokuval_reader *reader);

enum {
    MOST_RECORDS = 256
};

typedef struct {
    size_t count;
    const char *trouble; /* the first that is no warning */
    bool unpaired;
    sudokuval_record records[MOST_RECORDS + 1];
} reading;

static void read_all(sudokuval_reader *reader, bool (*read)(sudokuval_reader *, sudokuval_record *),
                     reading *into) {
    into->count = 0;
    into->trouble = NULL;
    into->unpaired = false;
    while (read(reader, &into->records[into->count])) {
        const sudokuval_record *record = &into->records[into->count];
        if (!record->trouble) {
            into->count += into->count < MOST_RECORDS;
        } else if (record->kind == SUDOKUVAL_WARNING) {
            into->unpaired |= strcmp(record->trouble, "unpaired") == 0;
        } else if (!into->trouble) {
            into->trouble = record->trouble;
        }
    }
}

static bool same_board(const sudokuval_board *a, const sudokuval_board *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* A board may have become half of a pair. A header may have turned a pair round, and it may come
 * apart only with a warning. */
static bool is_kept(const sudokuval_record *old, const reading *now) {
    for (size_t i = 0; i < now->count; i++) {
        const sudokuval_record *record = &now->records[i];
        const bool is_pair = record->kind == SUDOKUVAL_PAIR;
        const bool in_place = same_board(&old->board, &record->board) &&
                              memcmp(&old->place, &record->place, sizeof old->place) == 0;
        const bool as_solution = is_pair && same_board(&old->board, &record->solution);
        if (as_solution && same_board(&old->solution, &record->board)) {
            return true;
        }
        if (old->kind == SUDOKUVAL_BOARD
                ? in_place || as_solution
                : in_place &&
                      (is_pair ? same_board(&old->solution, &record->solution) : now->unpaired)) {
            return true;
        }
    }
    return false;
}

static void keep_example(const char *change, const char *code, feed input) {
    const char *folder = getenv("DIFFERENCES");
    if (!folder) {
        return;
    }
    char path[512];
    snprintf(path, sizeof path, "%s/%s-%s", folder, change, code);
    struct stat kept;
    if (stat(path, &kept) == 0 && (size_t)kept.st_size <= input.size) {
        return;
    }
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(input.bytes, 1, input.size, file) != input.size || fclose(file) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static reading old;
    static reading now;
    const feed input = {.bytes = (const char *)data, .size = size};

    feed rest = input;
    sudokuval_reader *reader = old_sudokuval_reader_new(read_feed, &rest, 0);
    read_all(reader, old_sudokuval_read, &old);
    old_sudokuval_reader_free(reader);
    rest = input;
    reader = sudokuval_reader_new(read_feed, &rest, 0);
    read_all(reader, sudokuval_read, &now);
    sudokuval_reader_free(reader);

    if (old.trouble && !now.trouble) {
        keep_example("gone", old.trouble, input);
    } else if (now.trouble && !old.trouble) {
        keep_example("new", now.trouble, input);
    }
    for (size_t i = 0; i < old.count && !old.trouble && !now.trouble; i++) {
        if (!is_kept(&old.records[i], &now)) {
            abort();
        }
    }
    return 0;
}
