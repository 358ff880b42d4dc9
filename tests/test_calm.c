/* What is no board, and never was one, does not fail a run. */
#include <stdio.h>
#include <string.h>

#include "support/expect.h"
#include "support/plant.h"

static void assert_calm(const char *file) {
    if (!passes(feed_of(file))) {
        fail_msg("this fails:\n%s", file);
    }
}

TEST(lines_of_code_and_documents) {
    const char *const lines[] = {"}, 25);",
                                 "0.003",
                                 "0.003s",
                                 "2026-01-05",
                                 "05.01.2026",
                                 "1999-2026",
                                 "1999.2026",
                                 "2026.01.05 x",
                                 "1e+5 1e+123",
                                 "0123456789",
                                 repeated("1234567890", 7),
                                 text("%.40s...", S),
                                 text("1%s234", repeated("0", 60)),
                                 "a1b2c3d4 abc12345"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        assert_calm(text("Run it like this:\n%s\nand you get\n$G", lines[i]));
    }
    EXPECT("A warning:stray-text@2:1", "$A\n0.003");
    EXPECT("A warning:stray-text@10:1", "$G05.01.2026");
    EXPECT("A warning:stray-text@10:1", "$G1999-2026");
}

TEST(small_tables_of_numbers) {
    assert_calm(text("Sizes:\n%s\n$A", repeated("1 2 3 4\n", 3)));
    assert_calm(text("Sizes:\n%s\n$A", repeated("5 6 7 8\n", 4)));
    assert_calm(text("Sizes:\n%s\n$A", repeated("1 1 2 3\n2 4 4 1\n", 2)));
}

TEST(values_beside_a_board) {
    const char *const values[] = {repeated("1234567890", 8),
                                  text("%.60s...", T),
                                  text("%.30sfile%.20s", T, S),

                                  repeated("111 222 333 ", 9),
                                  repeated("1,1,2;", 27),
                                  text("see %s", repeated("1,1,2;", 27))};
    for (size_t i = 0; i < COUNT(values); i++) {
        EXPECT("A", "{\"puzzle\": \"$A\", \"other\": \"%s\"}", values[i]);
    }
}

TEST(dots_that_lead_to_a_page_number_are_no_empty_board) {
    EXPECT("A", "Contents $E page\n$A");
    EXPECT("E A", "board: $E\n$A");
    EXPECT("E", "{\"start\": \"$E\"}");
    EXPECT("A", "{\"puzzle\": \"$A\", \"board\": \"$E\"}");
    EXPECT("A", "{\"puzzle\": \"$A\", \"grid\": \"like $E\"}");
}

TEST(cells_that_break_every_rule_are_a_board_only_where_one_belongs) {
    const char *mask = repeated("112112112", 9);
    const char *marks = replaced(mask, "2", ".");
    EXPECT(mask, "%s", mask);
    EXPECT(mask, "it is %s here", mask);
    EXPECT(marks, "it is %s here", marks);
    EXPECT(marks, "the puzzle %s here", marks);
    EXPECT("A", "{\"a\": \"$A\", \"b\": \"%s\"}", marks);
    EXPECT(text("A %s", marks), "{\"a\": [\"$A\", \"%s\"]}", marks);
    EXPECT(text("A %s", marks), "{\"a\": \"$A\", \"board\": \"%s\"}", marks);
    EXPECT(text("A %s", marks), "{\"a\": \"$A\", \"board\": \"it is %s\"}", marks);
    EXPECT("A warning:stray-text@2:7", "$A\nsee f(%s)", repeated("110", 27));
}

TEST(dots_alone_are_a_board_only_if_there_are_81) {
    EXPECT("E", "%s", grid(E, "the row @@@@@@@@@\n"));
    EXPECT("A", "{\"puzzle\": \"$A\", \"note\": \"%.60s\"}", E);
}

TEST(long_numbers_that_are_joined_by_a_sign) {
    EXPECT("A", "{\"puzzle\": \"$A\", \"n\": \"%s:%sabc\"}", repeated("11", 19),
           repeated("22", 20));
    EXPECT("A", "{\"puzzle\": \"$A\", \"n\": \"%s\"}", repeated("12ab345 ", 9));
}

TEST(short_rows_with_few_digits_are_no_grid) {
    EXPECT("A", "12\n3\n45\n6\n78\n9\n12\n3\n45\n\n$A");
    EXPECT("A", "1 2\n3\n4 5\n6\n7 8\n9\n1 2\n3\n4 5\nThen:\n$A");
    EXPECT("A", "%sThen:\n$A", repeated("1 2\n", 30));
}

TEST(a_word_with_digits_is_no_row) {
    EXPECT("A", "%s$A", repeated("ab123456\n", 9));
}

TEST(among_words_81_digits_are_a_board_however_wrong) {
    const char *ones = repeated("1", 81);
    EXPECT(text("A %s", ones), "$A\nwe get %s and so on", ones);
}

TEST(a_date_or_a_decimal_is_no_tenth_row) {
    EXPECT("A warning:stray-text@10:1", "$G1999-2026");
    EXPECT("A warning:stray-text@10:1", "$G1999.2026");
    EXPECT("A warning:stray-text@10:1", "$G1.247179\n");
    EXPECT("A row-count@10:1", "$G1999-1826");
}

TEST(letters_with_spaces_are_no_sentence_and_no_row) {
    EXPECT("A", "a b c d e f g h i j k l m\n$G");
}

TEST(columns_and_tables_of_numbers) {
    const char *const lines[] = {"1.###### \n",
                                 "##.######\n",
                                 "1.# 2.# 1.# 2.0 0.#\n",
                                 "-2## -3## 0\n",
                                 "(2##, 2##, 2##),\n",
                                 "(1#5, 25#, 1#1),\n",
                                 "1###, 1###, 0\n",
                                 "1########\n",
                                 "0.####### 1.####### 0.####### 1.#######\n",
                                 ".000####### 1.5e-0#\n",
                                 "1### 2### 3###\n",
                                 "4#.#,8#.#\n",
                                 "1##,1##,#\n"};
    rng random = {5};
    for (size_t i = 0; i < 10 * COUNT(lines); i++) {
        char table[1024];
        snprintf(table, sizeof table, "%s", repeated(lines[i % COUNT(lines)], 18));
        for (char *digit; (digit = strchr(table, '#'));) {
            *digit = (char)('0' + random_below(&random, 10));
        }
        assert_calm(text("$A\n\n%s", table));
    }
}

TEST(packed_digits_that_may_be_numbers_are_cells_if_they_keep_the_rules) {
    const char *decimals = "";
    for (size_t row = 0; row < 9; row++) {
        decimals = text("%s%.2s.%.6s", decimals, S + 9 * row, S + 9 * row + 3);
    }
    const char *wrong = with(decimals, 0, "1");
    EXPECT(text("%s %s", decimals, wrong), "%s%s", grid(decimals, PACKED), grid(wrong, PACKED));
    EXPECT(wrong, "%s", grid(replaced(wrong, ".", "0"), "(@@@, @@@, @@@),\n"));
    EXPECT("A cell-count@2:1", "$A\n53.7");

    const char *nonsense = repeated("112233445", 9);
    EXPECT(nonsense, "%s", grid(nonsense, "@@@ @@@ @@@\n"));
    EXPECT(nonsense, "b = [%s]", grid(nonsense, "\"@@@@@@@@@\",\n"));
    EXPECT("error:no-board@1:2", "%s", grid(nonsense, "(@@@, @@@, @@@),\n"));
    EXPECT(repeated("1111.1111", 9), "Board: %s", repeated("1111.1111 ", 9));

    /* The lost cell shifts the rows below it. */
    EXPECT("A cell-count@2:1", "$A\n%s",
           "117060108,864052973,950730264,570241389,31255564,409673512,743506891,698307405,"
           "025984799 so");
}

TEST(a_time_or_a_long_number_beside_each_row_is_no_cell) {
    const char *const rows_of_log[] = {"12:30:45 " PACKED, "2026-01-05 9:30:45.123 " PACKED,
                                       "12:30:45,123456 " SPACED, "@@@@@@@@@ 12:30:45\n",
                                       "@@@@@@@@@ 1e-3\n"};
    for (size_t i = 0; i < COUNT(rows_of_log); i++) {
        EXPECT("A", "%s", grid(A, rows_of_log[i]));
        EXPECT("S", "%s", grid(S, rows_of_log[i]));
    }
    EXPECT("A", "%s", grid(A, "1001 " PACKED));
    EXPECT("A", "%s", grid(A, "12:30:45," COMMAS));
}

TEST(the_dash_of_an_arrow_is_no_cell) {
    EXPECT("cell-count@1:1", "%.80s->ok", S);
    EXPECT("A,T", "$A->$T");
    EXPECT("A", "<a %s>", replaced(A, ".", "-"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_of_code_and_documents),
        cmocka_unit_test(small_tables_of_numbers),
        cmocka_unit_test(values_beside_a_board),
        cmocka_unit_test(dots_that_lead_to_a_page_number_are_no_empty_board),
        cmocka_unit_test(cells_that_break_every_rule_are_a_board_only_where_one_belongs),
        cmocka_unit_test(dots_alone_are_a_board_only_if_there_are_81),
        cmocka_unit_test(long_numbers_that_are_joined_by_a_sign),
        cmocka_unit_test(short_rows_with_few_digits_are_no_grid),
        cmocka_unit_test(a_word_with_digits_is_no_row),
        cmocka_unit_test(among_words_81_digits_are_a_board_however_wrong),
        cmocka_unit_test(a_date_or_a_decimal_is_no_tenth_row),
        cmocka_unit_test(letters_with_spaces_are_no_sentence_and_no_row),
        cmocka_unit_test(columns_and_tables_of_numbers),
        cmocka_unit_test(packed_digits_that_may_be_numbers_are_cells_if_they_keep_the_rules),
        cmocka_unit_test(a_time_or_a_long_number_beside_each_row_is_no_cell),
        cmocka_unit_test(the_dash_of_an_arrow_is_no_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
