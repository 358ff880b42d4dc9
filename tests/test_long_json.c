/* JSON values that are longer than a MiB, and so are opened and read a member at a time. */
#include <string.h>

#include "support/expect.h"

/* The records, with each run of like ones as one word and its length. */
static const char *summary(const char *file, sudokuval_options options) {
    const uint64_t whole = digest(feed_of(file), options, NULL);
    uint64_t taken = 0;
    feed input = feed_of(file);
    input.chunk = 4093;
    assert_int_equal(digest(input, options, &taken), whole);

    const char *words = "";
    const char *last = NULL;
    int count = 0;
    sudokuval_reader *reader = reader_of(&input, options);
    for (bool has_more = true; has_more; count++) {
        sudokuval_record record;
        has_more = sudokuval_read(reader, &record);
        const char *word = !has_more                        ? ""
                           : record.trouble                 ? record.trouble
                           : record.kind == SUDOKUVAL_BOARD ? "board"
                           : sudokuval_check(&record.board, &record.solution, 0, NULL, 0) ? "wrong"
                                                                                          : "pair";
        if (last && strcmp(word, last) != 0) {
            words = text("%s%s%d %s", words, *words ? ", " : "", count, last);
            count = 0;
        }
        last = word;
    }
    sudokuval_reader_free(reader);
    return words;
}

#define EXPECT_LONG(records, ...) assert_string_equal(summary(text(__VA_ARGS__), 0), records)
#define EXPECT_FIELDS(records, ...)                                                                \
    assert_string_equal(summary(text(__VA_ARGS__), WITH_FIELDS), records)

static const char *many(const char *member) {
    return repeated(text("%s", member), 13000);
}

static const char *many_pairs(void) {
    return repeated(text("{\"puzzle\": \"$A\", \"solution\": \"$S\"},\n"), 6000);
}

TEST(boards_are_given_before_the_end_has_been_read) {
    const char *const heads[] = {"[", "{\"name\": \"set\", \"rows\": [", "[["};
    for (size_t i = 0; i < COUNT(heads); i++) {
        feed input = feed_of(text("%s%s%s", heads[i], many_pairs(), many_pairs()));
        input.chunk = 4096;
        sudokuval_reader *reader = reader_of(&input, 0);
        sudokuval_record record;
        assert_true(sudokuval_read(reader, &record));
        assert_int_equal(record.kind, SUDOKUVAL_PAIR);
        assert_true(input.size > 0);
        sudokuval_reader_free(reader);
    }
}

TEST(a_top_level_list_is_running_text) {
    EXPECT_LONG("13001 board, 1 wrong", "[%s\"%s\",\"%s\"]", many("\"$B\","), with(A, 5, "4"), S);
    EXPECT_LONG("13000 board, 1 cell-count, 1 board", "[%s\"%.80s\",\"%s\"]", many("\"$A\",\n"), A,
                B);
}

#define WRONG "{\"puzzle\": \"$A\", \"solution\": \"$T\"}"

TEST(records_stream_at_any_depth) {
    EXPECT_LONG("6000 pair, 1 wrong", "[%s%s]", many_pairs(), text(WRONG));
    EXPECT_LONG("6000 pair, 1 wrong, 1 board", "{\"a\": {\"b\": [%s%s]}, \"n\": 1}\n%s",
                many_pairs(), text(WRONG), B);
    EXPECT_FIELDS("6000 pair, 1 wrong", "{\"a\": {\"b\": [%s%s]}, \"n\": 1}", many_pairs(),
                  text(WRONG));
    EXPECT_FIELDS("6000 pair, 1 missing-board", "[%s{\"id\": 1}]", many_pairs());
}

/* Each member has `key` before it. The last solution is wrong. */
static const char *lists(const char *format, const char *key) {
    return text(format, many(text("%s\"$A\",", key)), key, B, many(text("%s\"$S\",", key)), key, S);
}

TEST(lists_are_held_until_their_solutions_come) {
    const char *const formats[] = {"{\"puzzle\": [%s%s\"%s\"], \"solution\": [%s%s\"%s\"]}",
                                   "[{\"puzzle\": [%s%s\"%s\"], \"solution\": [%s%s\"%s\"]}]",
                                   "{\"puzzle\": {%s%s\"%s\"}, \"solution\": {%s%s\"%s\"}}"};
    for (size_t i = 0; i < COUNT(formats); i++) {
        const char *file = lists(formats[i], strchr(formats[i], '[') ? "" : "\"1\":");
        assert_string_equal(summary(file, 0), "13000 pair, 1 wrong");
        assert_string_equal(summary(file, WITH_FIELDS), "13000 pair, 1 wrong");
    }
}

TEST(a_puzzle_waits_across_a_long_value) {
    const char *file = text("{\"puzzle\": \"%s\", \"log\": [%s1], \"solution\": \"%s\"}", A,
                            many("\"a step that tells us next to nothing, at a length that is "
                                 "quite out of all proportion\","),
                            T);
    assert_string_equal(summary(file, 0), "1 wrong");
    assert_string_equal(summary(file, WITH_FIELDS), "1 wrong");
}

TEST(a_list_that_nothing_solves_is_given_at_the_end) {
    EXPECT_LONG("13001 board", "{\"puzzles\": [%s\"%s\"]}", many("\"$A\","), B);
}

TEST(a_cut_or_a_break_costs_no_board_before_it) {
    EXPECT_LONG("13000 board, 1 broken-brackets", "{\"puzzles\": [%s", many("\"$A\","));
    EXPECT_LONG("6000 pair, 1 broken-brackets", "[%s{\"puzzle\": \"12", many_pairs());
    EXPECT_LONG("6000 pair, 1 broken-brackets, 1 board", "[%s}\n%s", many_pairs(), B);
    EXPECT_LONG("13000 board, 1 too-deep", "[%s%s", many("\"$A\","), repeated("[", 70));
}

TEST(a_long_list_of_small_values_hides_no_board) {
    EXPECT_LONG("2 board", "{\"a\": \"%s\", \"times\": [%s\"%s\"]}", A, repeated("1234.5,", 200000),
                B);
}

TEST(what_is_no_json_after_all_is_read_as_text) {
    EXPECT_LONG("13000 board, 1 broken-brackets, 1 board", "[%sparse(\"%s\")]", many("\"$A\",\n"),
                B);
}

TEST(an_empty_solution_waits_for_its_puzzle) {
    EXPECT_LONG("1 missing-board", "{\"solution\": null, \"log\": [%s1], \"puzzle\": \"%s\"}",
                repeated("\"a step\",", 130000), A);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_are_given_before_the_end_has_been_read),
        cmocka_unit_test(a_top_level_list_is_running_text),
        cmocka_unit_test(records_stream_at_any_depth),
        cmocka_unit_test(lists_are_held_until_their_solutions_come),
        cmocka_unit_test(a_puzzle_waits_across_a_long_value),
        cmocka_unit_test(a_list_that_nothing_solves_is_given_at_the_end),
        cmocka_unit_test(a_cut_or_a_break_costs_no_board_before_it),
        cmocka_unit_test(a_long_list_of_small_values_hides_no_board),
        cmocka_unit_test(what_is_no_json_after_all_is_read_as_text),
        cmocka_unit_test(an_empty_solution_waits_for_its_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
