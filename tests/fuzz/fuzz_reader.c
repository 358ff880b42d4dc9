/* Three things hold for any input:
 *
 * - The reader gives the same records in small reads as in large ones.
 * - It gives the same with the short cut as without, also where a record differs from the others.
 * - With a wrong board or solution planted in it, the input does not pass. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/bulk.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    LONGEST_INPUT = 4096,
    LONGEST_RECORD = 700,
    COPIES = 6,
    BULK_RECORDS = 12,
    RECIPE_SIZE = 12
};

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void compare_reads(feed input, sudokuval_options options) {
    uint64_t taken = 0;
    const uint64_t expected = digest(input, options, NULL);
    input.chunk = 1 + input.size % 97;
    require(digest(input, options, &taken) == expected);
}

/* The recipe says where one copy of the record differs, and how. */
static void compare_short_cut(const char *record, size_t size, const uint8_t *recipe,
                              sudokuval_options options) {
    static char file[COPIES * (LONGEST_RECORD + RECIPE_SIZE + 1)];
    const size_t at = (256U * recipe[0] + recipe[1]) % size;
    const size_t removed = recipe[2] % 4U < size - at ? recipe[2] % 4U : 0;
    const size_t added = recipe[2] / 4U % (RECIPE_SIZE - 2);
    char *end = file;
    for (size_t copy = 0; copy < COPIES; copy++) {
        const bool differs = copy == COPIES - 2;
        const char *parts[] = {record, (const char *)recipe + 3,
                               record + at + (differs ? removed : 0)};
        const size_t sizes[] = {at, differs ? added : 0, size - at - (differs ? removed : 0)};
        for (size_t i = 0; i < 3; i++) {
            memcpy(end, parts[i], sizes[i]);
            end += sizes[i];
        }
        *end = '\n';
        end += end[-1] != '\n';
    }
    const feed input = {.bytes = file, .size = (size_t)(end - file)};
    uint64_t taken = 0;
    require(digest(input, options, &taken) == digest(input, options, NULL));
}

/* A file of many records fails just if it has a fault. The text then goes into it anywhere. */
static void compare_in_bulk(const char *text, size_t size, const uint8_t *recipe,
                            sudokuval_options options) {
    static char file[LONGEST_INPUT + BULK_RECORDS * 1024];
    rng random = {0};
    memcpy(&random.state, recipe + 4, sizeof random.state);
    const fault wanted = (fault)(recipe[3] % FAULT_COUNT);
    const feed bulk = make_bulk(&random, recipe[2] % bulk_form_count, BULK_RECORDS, wanted);
    uint64_t taken = 0;
    require(passes(bulk) == (wanted == NO_FAULT));
    require(digest(bulk, 0, &taken) == digest(bulk, 0, NULL));

    const size_t at = (256U * recipe[0] + recipe[1]) % bulk.size;
    memcpy(file, bulk.bytes, at);
    memcpy(file + at, text, size);
    memcpy(file + at + size, bulk.bytes + at, bulk.size - at);
    const feed input = {.bytes = file, .size = bulk.size + size};
    require(digest(input, options, &taken) == digest(input, options, NULL));
}

/* Nothing before the board may open a comment, or make the input UTF-16. */
static void disarm(char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        const bool opens_comment = i > 0 && ((text[i - 1] == '/' && strchr("/*", text[i])) ||
                                             (text[i - 1] == '<' && text[i] == '!'));
        if (text[i] == '#' || opens_comment || (i == 0 && (uint8_t)text[i] >= 0xFE)) {
            text[i] = ' ';
        }
    }
}

/* Either on lines of its own in any layout, or packed between two spaces anywhere. */
static void plant_board(const char *text, size_t size, const uint8_t *recipe) {
    static plant made;
    static char file[LONGEST_INPUT + PLANT_LIMIT + 2];
    rng random = {0};
    memcpy(&random.state, recipe + 3, sizeof random.state);
    const size_t at = (256U * recipe[0] + recipe[1]) % (size + 1);
    const bool is_packed = recipe[2] & 1;
    if (is_packed) {
        made.size = SUDOKUVAL_CELLS;
        memcpy(made.bytes, spoiled_board(&random).cells, made.size);
    } else {
        make_plant(&random, recipe[2] >> 1 & 1, recipe[2] >> 2 & 1, &made);
    }
    memcpy(file, text, at);
    disarm(file, at);
    file[at] = file[at + 1 + made.size] = is_packed ? ' ' : '\n';
    memcpy(file + at + 1, made.bytes, made.size);
    memcpy(file + at + made.size + 2, text + at, size - at);
    const feed input = {.bytes = file, .size = size + made.size + 2};
    if (passes(input)) {
        fwrite(input.bytes, 1, input.size, stdout);
        fflush(stdout);
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The size picks the check and the settings, which keeps each seed a plain example file. */
    static const sudokuval_options settings[] = {
        0,
        0,
        SUDOKUVAL_STRICT | SUDOKUVAL_ANSWERS,
        SUDOKUVAL_COMPLETE | SUDOKUVAL_NO_SIMD,
        WITH_FIELDS,
        WITH_COPIES,
        WITH_FIELDS | WITH_COPIES,
    };
    const sudokuval_options options = settings[size % (sizeof settings / sizeof *settings)];
    const char *text = (const char *)data;
    const size_t rest = size - RECIPE_SIZE;
    if (size <= RECIPE_SIZE || size > LONGEST_INPUT || size % 3 == 0) {
        compare_reads((feed){.bytes = text, .size = size, .fails = size % 11 == 0}, options);
    } else if (size % 12 == 1) {
        compare_in_bulk(text, rest, data + rest, options);
    } else if (size % 3 == 1 && rest <= LONGEST_RECORD) {
        compare_short_cut(text, rest, data + rest, options);
    } else {
        plant_board(text, rest, data + rest);
    }
    return 0;
}
