#include "support/feed.h"

#include <stdlib.h>
#include <string.h>

feed feed_of(const char *text) {
    return (feed){.bytes = text, .size = strlen(text)};
}

ptrdiff_t read_feed(void *context, char *buffer, size_t size) {
    feed *input = context;
    if (input->size == 0) {
        return input->fails ? -1 : 0;
    }
    size = input->chunk && input->chunk < size ? input->chunk : size;
    size = input->size < size ? input->size : size;
    memcpy(buffer, input->bytes, size);
    input->bytes += size;
    input->size -= size;
    return (ptrdiff_t)size;
}

static void mix(uint64_t *hash, const void *data, size_t size) {
    for (size_t i = 0; i < size; i += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + i, size - i < 8 ? size - i : 8);
        *hash = (*hash + word + 1) * 0x9E3779B97F4A7C15U;
        *hash ^= *hash >> 29;
    }
}

static void mix_record(uint64_t *hash, const sudokuval_record *record, bool passes) {
    mix(hash, &record->kind, sizeof record->kind);
    mix(hash, &record->place.line, sizeof record->place.line);
    mix(hash, &record->place.column, sizeof record->place.column);
    mix(hash, &passes, sizeof passes);
    if (record->trouble) {
        mix(hash, record->trouble, strlen(record->trouble));
        mix(hash, &record->trouble_place, sizeof record->trouble_place);
        mix(hash, record->message, strlen(record->message));
    } else {
        mix(hash, &record->board, sizeof record->board);
    }
    if (record->kind == SUDOKUVAL_PAIR) {
        mix(hash, &record->solution, sizeof record->solution);
    }
}

/* The short cut copies many records at once, so only the bytes of those count. */
static void mix_copy(void *hash, sudokuval_part part, sudokuval_place place, const char *bytes,
                     size_t size) {
    if (part != SUDOKUVAL_PART_RECORD && part != SUDOKUVAL_PART_PASSING) {
        mix(hash, &part, sizeof part);
        mix(hash, &place, sizeof place);
    }
    for (size_t i = 0; i < size; i++) {
        *(uint64_t *)hash = 31 * *(uint64_t *)hash + (unsigned char)bytes[i];
    }
}

sudokuval_reader *reader_of(feed *input, sudokuval_options options) {
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, input, options);
    if (!reader ||
        ((options & WITH_FIELDS) && !sudokuval_select_fields(reader, "puzzle", "solution"))) {
        abort();
    }
    return reader;
}

uint64_t digest(feed input, sudokuval_options options, uint64_t *taken) {
    sudokuval_reader *reader = reader_of(&input, options);
    uint64_t hash = 0;
    uint64_t copies = 0;
    if (options & WITH_COPIES) {
        sudokuval_copy_records(reader, mix_copy, &copies);
    }
    options &= ~(sudokuval_options)(WITH_FIELDS | WITH_COPIES);
    sudokuval_record records[70];
    while (sudokuval_read(reader, records)) {
        const sudokuval_board *solution =
            records->kind == SUDOKUVAL_PAIR ? &records->solution : NULL;
        sudokuval_problem problem;
        const bool passes = !records->trouble &&
                            sudokuval_check(&records->board, solution, options, &problem, 1) == 0;
        mix_record(&hash, records, passes);
        if (taken) {
            const size_t count = sudokuval_read_passing(reader, options, records, 70);
            for (size_t i = 0; i < count; i++) {
                mix_record(&hash, &records[i], true);
            }
            *taken += count;
        }
    }
    copies += sudokuval_lines_passed_over(reader);
    sudokuval_reader_free(reader);
    return hash ^ copies;
}
