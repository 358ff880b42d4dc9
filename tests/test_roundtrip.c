/* Seeded boards and pairs through every layout and encoding: whole, damaged, chunked, cut and
 * failing. */
#include <string.h>

#include "support/boards.h"
#include "support/unit.h"
#include "support/writer.h"

static void draw_file(rng *random, size_t index, int fewest_givens, int most_givens,
                      sample_file *file) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    file->form = &layouts[index % layout_count];
    file->coding = (encoding)random_below(random, ENCODING_COUNT);
    file->line_end = line_ends[random_below(random, 3)];
    file->records = FILE_RECORDS;
    file->damage = NULL;
    for (int record = 0; record < FILE_RECORDS; record++) {
        const int givens = fewest_givens + random_below(random, most_givens - fewest_givens + 1);
        file->boards[record][1] = random_solution(random);
        file->boards[record][0] = random_puzzle(random, &file->boards[record][1], givens);
    }
}

typedef struct {
    int records;
    int troubles; /* damage and errors */
    int warnings;
    const char *last_trouble;
} outcome;

static void assert_that(bool holds, const sample_file *file) {
    if (!holds) {
        fail_msg("layout %d, damage '%s':\n%s", (int)(file->form - layouts),
                 file->damage ? file->damage : "none",
                 file->coding <= UTF8_WITH_MARK ? file->bytes : "(UTF-16)");
    }
}

static void assert_places(const sudokuval_reader *reader, bool in_solution,
                          const sudokuval_place *places) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        const sudokuval_place place = sudokuval_locate(reader, in_solution, cell);
        assert_int_equal(place.line, places[cell].line);
        assert_int_equal(place.column, places[cell].column);
    }
}

static int record_on_line(const sample_file *file, sudokuval_place place) {
    int index = 0;
    while (index < FILE_RECORDS && memcmp(&file->places[index][0][0], &place, sizeof place) != 0) {
        index++;
    }
    return index;
}

/* Asserts that each record that is read is the file's own, in order, with each cell's place. A cut
 * may leave just the first board of a pair. */
static outcome read_file(feed input, const sample_file *file) {
    outcome seen = {.last_trouble = ""};
    int last = -1;
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        if (record.trouble) {
            seen.warnings += record.kind == SUDOKUVAL_WARNING;
            seen.troubles += record.kind != SUDOKUVAL_WARNING;
            seen.last_trouble = record.trouble;
            continue;
        }
        if (file->form->between_boards && record.kind == SUDOKUVAL_BOARD) {
            continue;
        }
        const int index = record_on_line(file, record.place);
        assert_that(index > last && index < FILE_RECORDS, file);
        assert_int_equal(record.kind,
                         file->form->between_boards ? SUDOKUVAL_PAIR : SUDOKUVAL_BOARD);
        assert_that(memcmp(&record.board, &file->boards[index][0], sizeof record.board) == 0, file);
        assert_places(reader, false, file->places[index][0]);
        if (record.kind == SUDOKUVAL_PAIR) {
            assert_memory_equal(&record.solution, &file->boards[index][1], sizeof record.solution);
            assert_places(reader, true, file->places[index][1]);
        }
        last = index;
        seen.records++;
    }
    sudokuval_reader_free(reader);
    return seen;
}

TEST(records_read_back_with_their_places_however_reads_are_chunked) {
    static const size_t chunks[] = {0, 1, 2, 3, 81, 82, 83};
    static sample_file file;
    rng random = {1};
    for (size_t round = 0; round < 6 * layout_count; round++) {
        draw_file(&random, round, 2, 80, &file);
        feed input = write_file(&file);
        for (size_t i = 0; i < COUNT(chunks); i++) {
            input.chunk = chunks[i];
            const outcome seen = read_file(input, &file);
            assert_that(seen.records == FILE_RECORDS && seen.troubles == 0, &file);
            /* Only the code around a program's boards is remarked on. */
            assert_that(seen.warnings == (strchr(file.form->tail, '}') ? 1 : 0), &file);
        }
    }
}

TEST(a_cell_dropped_added_or_mistyped_is_an_error_and_costs_no_other_record) {
    static const char *const damages[] = {"", "47", "k", "%"};
    static sample_file file;
    rng random = {2};
    for (size_t round = 0; round < 100 * layout_count; round++) {
        /* With no mark to go by, a dropped cell can look like an empty one. */
        draw_file(&random, round, 17, 78, &file);
        file.damage = damages[random_below(&random, COUNT(damages))];
        file.damaged_record = random_below(&random, FILE_RECORDS);
        file.damaged_cell = random_below(&random, SUDOKUVAL_CELLS);
        if (!*file.damage && !*file.form->empty && file.damaged_cell % 9 == 8) {
            continue; /* that only empties the cell */
        }
        const outcome seen = read_file(write_file(&file), &file);
        assert_that(seen.records == FILE_RECORDS - 1 && seen.troubles == 1, &file);
    }
}

static bool cuts_a_record(const sample_file *file, size_t size) {
    enum { /* enough for a stub to be told from a word or a count */
        FIRST_BYTES = 24
    };
    bool cuts = false;
    for (int record = 0; record < FILE_RECORDS; record++) {
        cuts = cuts || (size > file->starts[record] + FIRST_BYTES && size < file->ends[record]);
    }
    return cuts;
}

TEST(a_cut_invents_no_record_and_is_never_passed_in_silence) {
    static sample_file file;
    rng random = {3};
    for (size_t round = 0; round < layout_count; round++) {
        draw_file(&random, round, 30, 80, &file);
        file.coding = UTF8;
        /* Where nothing marks an empty cell, a cut before a last cell cannot show. */
        for (int record = 0; record < FILE_RECORDS && !*file.form->empty; record++) {
            file.boards[record][0].cells[80] = '.';
        }
        if (strncmp(file.form->before, "0,1,2", 5) == 0) {
            continue; /* above eight rows, that header is a row */
        }
        const feed whole = write_file(&file);
        for (size_t size = 0; size <= whole.size; size++) {
            const outcome cut = read_file((feed){whole.bytes, size, 0, false}, &file);
            int complete = 0;
            while (complete < FILE_RECORDS && file.ends[complete] <= size) {
                complete++;
            }
            const bool said = cut.troubles + cut.warnings > 0;
            /* A line that is cut after its first board is a board alone. */
            const bool may_pass = file.form->between_boards || !cuts_a_record(&file, size);
            assert_that(said || (cut.records == complete && may_pass) || cut.records > complete,
                        &file);
            const outcome failed = read_file((feed){whole.bytes, size, 0, true}, &file);
            assert_string_equal(failed.last_trouble, "read-failed");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_read_back_with_their_places_however_reads_are_chunked),
        cmocka_unit_test(a_cell_dropped_added_or_mistyped_is_an_error_and_costs_no_other_record),
        cmocka_unit_test(a_cut_invents_no_record_and_is_never_passed_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
