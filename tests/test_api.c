/* What a program that was built against any release relies on. */
#include <string.h>

#include "support/expect.h"

/* Where pointers and 64-bit numbers are aligned to 8 bytes. */
TEST(structs_keep_their_sizes_and_offsets) {
    assert_int_equal(sizeof(sudokuval_board), 81);
    assert_int_equal(sizeof(sudokuval_options), 4);

    assert_int_equal(sizeof(sudokuval_problem), 184);
    assert_int_equal(offsetof(sudokuval_problem, in_solution), 4);
    assert_int_equal(offsetof(sudokuval_problem, digit), 8);
    assert_int_equal(offsetof(sudokuval_problem, cell), 12);
    assert_int_equal(offsetof(sudokuval_problem, earlier_cell), 16);
    assert_int_equal(offsetof(sudokuval_problem, solutions), 20);

    assert_int_equal(sizeof(sudokuval_suspect), 8);
    assert_int_equal(offsetof(sudokuval_suspect, digit), 4);
    assert_int_equal(sizeof(sudokuval_place), 16);
    assert_int_equal(offsetof(sudokuval_place, column), 8);
    if (sizeof(void *) != 8) {
        return;
    }
    assert_int_equal(sizeof(sudokuval_record), 472);
    assert_int_equal(offsetof(sudokuval_record, place), 8);
    assert_int_equal(offsetof(sudokuval_record, board), 24);
    assert_int_equal(offsetof(sudokuval_record, solution), 105);
    assert_int_equal(offsetof(sudokuval_record, trouble), 192);
    assert_int_equal(offsetof(sudokuval_record, trouble_place), 200);
    assert_int_equal(offsetof(sudokuval_record, message), 216);
}

TEST(problem_codes_keep_their_values) {
    static const char *const names[] = {"row-conflict",   "column-conflict", "box-conflict",
                                        "empty-cell",     "changed-given",   "no-solution",
                                        "many-solutions", "redundant-given", "bad-cell"};
    for (size_t i = 0; i < COUNT(names); i++) {
        assert_string_equal(sudokuval_code_name((sudokuval_code)(i + 1)), names[i]);
    }
}

TEST(the_library_says_its_version) {
    assert_string_equal(sudokuval_version(), SUDOKUVAL_VERSION);
}

TEST(only_a_current_board_has_places) {
    feed input = feed_of(text("$A\n%.80s\n$A $S\n", A));
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_record record;
    assert_int_equal(sudokuval_locate(reader, false, 0).line, 0);

    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(sudokuval_locate(reader, false, 80).column, 81);
    assert_int_equal(sudokuval_locate(reader, true, 0).line, 0);
    assert_int_equal(sudokuval_locate(reader, false, -1).line, 0);
    assert_int_equal(sudokuval_locate(reader, false, 81).line, 0);

    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(sudokuval_locate(reader, false, 0).line, 0);

    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(sudokuval_locate(reader, true, 1).column, 84);
    assert_false(sudokuval_read(reader, &record));
    assert_int_equal(sudokuval_locate(reader, false, 0).line, 0);
    sudokuval_reader_free(reader);
}

TEST(unused_fields_of_a_record_are_zero) {
    static const sudokuval_record zero;
    feed input = feed_of(text("$B\n%.80s\n$B\n", A));
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_record record;
    sudokuval_read(reader, &record);

    sudokuval_read(reader, &record);
    assert_int_equal(record.kind, SUDOKUVAL_DAMAGED);
    assert_memory_equal(&record.board, &zero.board, sizeof zero.board);
    assert_memory_equal(&record.solution, &zero.solution, sizeof zero.solution);

    memset(&record, 'x', sizeof record);
    sudokuval_read(reader, &record);
    assert_null(record.trouble);
    assert_memory_equal(&record.solution, &zero.solution, sizeof zero.solution);
    assert_memory_equal(&record.trouble_place, &zero.trouble_place, sizeof zero.trouble_place);
    assert_memory_equal(record.message, zero.message, sizeof zero.message);
    sudokuval_reader_free(reader);
}

TEST(fields_and_copies_are_chosen_before_reading) {
    feed input = feed_of(text("$A\nnext\n$B\n"));
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_record record;
    assert_false(sudokuval_select_fields(reader, "", NULL));
    assert_false(sudokuval_select_fields(reader, "a", repeated("b", SUDOKUVAL_LONGEST_NAME + 1)));
    assert_true(sudokuval_copy_records(reader, NULL, NULL));
    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(record.kind, SUDOKUVAL_BOARD);
    assert_false(sudokuval_select_fields(reader, "a", NULL));
    assert_false(sudokuval_copy_records(reader, NULL, NULL));
    while (sudokuval_read(reader, &record)) {
    }
    assert_int_equal(sudokuval_lines_passed_over(reader), 1);
    sudokuval_reader_free(reader);
}

TEST(the_puzzle_needs_a_name) {
    feed input = feed_of(A);
    sudokuval_reader *reader = reader_of(&input, 0);
    assert_false(sudokuval_select_fields(reader, NULL, "a"));
    sudokuval_reader_free(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_keep_their_sizes_and_offsets),
        cmocka_unit_test(problem_codes_keep_their_values),
        cmocka_unit_test(the_library_says_its_version),
        cmocka_unit_test(only_a_current_board_has_places),
        cmocka_unit_test(unused_fields_of_a_record_are_zero),
        cmocka_unit_test(fields_and_copies_are_chosen_before_reading),
        cmocka_unit_test(the_puzzle_needs_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
