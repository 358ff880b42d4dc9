#include "support/expect.h"

#include <inttypes.h>
#include <string.h>

static const char *name_of(const sudokuval_board *board) {
    const char *const known[] = {A, S, B, T, E};
    for (size_t i = 0; i < COUNT(known); i++) {
        if (memcmp(board->cells, known[i], SUDOKUVAL_CELLS) == 0) {
            return text("%c", "ASBTE"[i]);
        }
    }
    return text("%.81s", board->cells);
}

static const char *word_for(const sudokuval_record *record) {
    static const char *const prefixes[] = {
        [SUDOKUVAL_DAMAGED] = "", [SUDOKUVAL_ERROR] = "error:", [SUDOKUVAL_WARNING] = "warning:"};
    if (record->kind == SUDOKUVAL_BOARD) {
        return name_of(&record->board);
    }
    if (record->kind == SUDOKUVAL_PAIR) {
        return text("%s,%s", name_of(&record->board), name_of(&record->solution));
    }
    const sudokuval_place place = record->trouble_place;
    return text("%s%s%s", prefixes[record->kind], record->trouble,
                place.line ? text("@%" PRIu64 ":%" PRIu64, place.line, place.column) : "");
}

const char *transcript(feed input, sudokuval_options options) {
    feed trickle = input;
    trickle.chunk = input.size < 100000 ? 1 : 4093;
    if (digest(trickle, options, NULL) != digest(input, options, NULL)) {
        return "(small reads give another result)";
    }

    const char *words = "";
    sudokuval_reader *reader = reader_of(&input, options);
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        words = text("%s%s%s", words, *words ? " " : "", word_for(&record));
    }
    sudokuval_reader_free(reader);
    return words;
}

const char *first_message(feed input) {
    const char *message = "";
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    for (sudokuval_record record; !*message && sudokuval_read(reader, &record);) {
        message = record.trouble ? text("%s", record.message) : "";
    }
    sudokuval_reader_free(reader);
    return message;
}

const char *or_just(const char *part, const char *whole) {
    return strstr(whole, part) ? part : whole;
}
