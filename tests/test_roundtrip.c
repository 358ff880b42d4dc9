/* Seeded boards through every layout and encoding: whole, damaged, chunked, cut and failing. */
#include "support/boards.h"
#include "support/unit.h"
#include "support/writer.h"

static void draw_file(rng *random, size_t index, int most_givens, sample_file *file) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    file->form = &layouts[index % layout_count];
    file->coding = (encoding)random_below(random, ENCODING_COUNT);
    file->line_end = line_ends[random_below(random, 3)];
    file->damage = NULL;
    for (int board = 0; board < FILE_BOARDS; board++) {
        const sudokuval_board solved = random_solution(random);
        file->boards[board] =
            random_puzzle(random, &solved, 2 + random_below(random, most_givens - 1));
    }
}

typedef struct {
    int boards;
    int troubles; /* damage and errors */
    int warnings;
    const char *last_trouble;
} outcome;

/* Asserts that each board that is read is the file's own, at its place in the order. */
static outcome read_file(feed input, const sample_file *file) {
    outcome seen = {.last_trouble = ""};
    int index = 0;
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        if (record.trouble) {
            index += record.kind == SUDOKUVAL_DAMAGED;
            seen.warnings += record.kind == SUDOKUVAL_WARNING;
            seen.troubles += record.kind != SUDOKUVAL_WARNING;
            seen.last_trouble = record.trouble;
            continue;
        }
        assert_int_equal(record.kind, SUDOKUVAL_BOARD);
        assert_true(index < FILE_BOARDS);
        assert_memory_equal(&record.board, &file->boards[index], sizeof record.board);
        assert_int_equal(record.place.line, file->places[index][0].line);
        for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
            const sudokuval_place place = sudokuval_locate(reader, false, cell);
            assert_int_equal(place.line, file->places[index][cell].line);
            assert_int_equal(place.column, file->places[index][cell].column);
        }
        index++;
        seen.boards++;
    }
    sudokuval_reader_free(reader);
    return seen;
}

TEST(boards_read_back_with_their_places_however_reads_are_chunked) {
    static const size_t chunks[] = {0, 1, 2, 3, 81, 82, 83};
    static sample_file file;
    rng random = {1};
    for (size_t round = 0; round < 30 * layout_count; round++) {
        draw_file(&random, round, 81, &file);
        feed input = write_file(&file);
        for (size_t i = 0; i < COUNT(chunks); i++) {
            input.chunk = chunks[i];
            const outcome seen = read_file(input, &file);
            assert_int_equal(seen.boards, FILE_BOARDS);
            assert_int_equal(seen.troubles + seen.warnings, 0);
        }
    }
}

TEST(a_cell_dropped_added_or_mistyped_is_an_error_and_costs_no_other_board) {
    static const char *const damages[] = {"", "47", "k", "%"};
    static sample_file file;
    rng random = {2};
    for (size_t round = 0; round < 150 * layout_count; round++) {
        /* With no mark to go by, a dropped cell can look like an empty one. */
        draw_file(&random, round, 78, &file);
        file.damage = damages[random_below(&random, COUNT(damages))];
        file.damaged_cell = random_below(&random, FILE_BOARDS * SUDOKUVAL_CELLS);
        if (!*file.damage && !*file.form->empty && file.damaged_cell % 9 == 8) {
            continue; /* that only empties the cell */
        }
        const outcome seen = read_file(write_file(&file), &file);
        assert_int_equal(seen.boards, FILE_BOARDS - 1);
        assert_int_equal(seen.troubles, 1);
    }
}

TEST(a_cut_invents_no_board_and_a_failed_read_is_trouble) {
    static sample_file file;
    rng random = {3};
    for (size_t round = 0; round < layout_count; round++) {
        draw_file(&random, round, 81, &file);
        /* Where nothing marks an empty cell, a cut before a last cell cannot show. */
        for (int board = 0; board < FILE_BOARDS && !*file.form->empty; board++) {
            file.boards[board].cells[80] = '.';
        }
        const feed whole = write_file(&file);
        for (size_t size = 0; size <= whole.size; size++) {
            const outcome cut = read_file((feed){whole.bytes, size, 0, false}, &file);
            assert_true(cut.boards + cut.troubles > 0);
            const outcome failed = read_file((feed){whole.bytes, size, 0, true}, &file);
            assert_string_equal(failed.last_trouble, "read-failed");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_read_back_with_their_places_however_reads_are_chunked),
        cmocka_unit_test(a_cell_dropped_added_or_mistyped_is_an_error_and_costs_no_other_board),
        cmocka_unit_test(a_cut_invents_no_board_and_a_failed_read_is_trouble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
