/* One board from memory. */
#include <string.h>

#include "sudokuval.h"
#include "support/samples.h"
#include "support/unit.h"

static sudokuval_record parsed(const char *whole) {
    sudokuval_record record;
    assert_true(sudokuval_parse(whole, strlen(whole), &record));
    assert_null(record.trouble);
    assert_memory_equal(&record.board, A, SUDOKUVAL_CELLS);
    return record;
}

static void assert_refused(const char *whole, const char *trouble, uint64_t line) {
    sudokuval_record record;
    assert_false(sudokuval_parse(whole, whole ? strlen(whole) : 0, &record));
    assert_string_equal(record.trouble, trouble);
    assert_int_equal(record.trouble_place.line, line);
    assert_true(strlen(record.message) > 0);
}

TEST(a_board_may_have_any_layout) {
    assert_int_equal(parsed(A).kind, SUDOKUVAL_BOARD);
    assert_int_equal(parsed(grid(A, SPACED)).kind, SUDOKUVAL_BOARD);
    assert_int_equal(parsed(json(A)).kind, SUDOKUVAL_BOARD);
}

TEST(a_pair_is_one_record) {
    const sudokuval_record pair = parsed(text("$A,$S"));
    assert_int_equal(pair.kind, SUDOKUVAL_PAIR);
    assert_memory_equal(&pair.solution, S, SUDOKUVAL_CELLS);
}

TEST(a_puzzle_followed_by_its_answer_is_a_pair) {
    const char *answers[] = {S, T, with(S, 1, ".")};
    for (size_t i = 0; i < COUNT(answers); i++) {
        const sudokuval_record pair = parsed(text("Puzzle:\n%s\nSolution:\n%sTook 3 ms\n",
                                                  grid(A, SPACED), grid(answers[i], SPACED)));
        assert_int_equal(pair.kind, SUDOKUVAL_PAIR);
        assert_int_equal(pair.place.line, 2);
        assert_memory_equal(&pair.solution, answers[i], SUDOKUVAL_CELLS);
    }
    assert_int_equal(parsed(text("$A\n$S\n")).kind, SUDOKUVAL_PAIR);
}

TEST(a_second_board_that_is_no_answer_is_refused) {
    assert_refused(text("$A\n$T\n"), "too-many-boards", 2);
    assert_refused(text("$A\n%s\n", with(A, 0, "6")), "too-many-boards", 2);
    assert_refused(text("$S\n$S\n"), "too-many-boards", 2);
    assert_refused(text("%s\n$S\n", E), "too-many-boards", 2);
    assert_refused(text("$A\n$B,$T\n"), "too-many-boards", 2);
    assert_refused(text("$A\n$S\n$S\n"), "too-many-boards", 3);
}

TEST(words_around_the_board_are_passed_over) {
    assert_int_equal(parsed(text("some words\n$A\nsome more words\n")).place.line, 2);
}

TEST(text_may_be_longer_than_one_read) {
    assert_int_equal(parsed(text("%s$A", repeated("# a remark\n", 40000))).place.line, 40001);
}

TEST(nothing_past_the_size_is_read) {
    sudokuval_record record;
    assert_true(sudokuval_parse(text("$A\n$B"), SUDOKUVAL_CELLS, &record));
    assert_false(sudokuval_parse(A, SUDOKUVAL_CELLS - 1, &record));
}

TEST(the_first_trouble_is_given) {
    assert_refused(NULL, "no-board", 0);
    assert_refused("only words", "no-board", 0);
    assert_refused(text("%.80s\n$B\n", A), "cell-count", 1);
    assert_refused(text("$A\n%.80s\n%.79s\n", B, B), "cell-count", 2);
    assert_refused(text("$A\n\n$B\n"), "too-many-boards", 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_may_have_any_layout),
        cmocka_unit_test(a_pair_is_one_record),
        cmocka_unit_test(a_puzzle_followed_by_its_answer_is_a_pair),
        cmocka_unit_test(a_second_board_that_is_no_answer_is_refused),
        cmocka_unit_test(words_around_the_board_are_passed_over),
        cmocka_unit_test(text_may_be_longer_than_one_read),
        cmocka_unit_test(nothing_past_the_size_is_read),
        cmocka_unit_test(the_first_trouble_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
