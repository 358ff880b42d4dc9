/* Lines that are not boards. */
#include "support/expect.h"

TEST(comments_and_rules_are_passed_over_even_when_strict) {
    const char *const lines[] = {"# $S",
                                 "\t// $S",
                                 "sep=;",
                                 "\"sep=,\"",
                                 "=====",
                                 "---------",
                                 "- - - + - - - + - - -",
                                 "---|---|---",
                                 "|:-:|",
                                 "*-----------*",
                                 "─────┼─────",
                                 ".-----.-----.",
                                 "'-----'",
                                 "      |       |",
                                 "\t"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        EXPECT_STRICT("A B", "$A\n%s%s\n%s", rows(B, 0, 3, PACKED), lines[i],
                      rows(B, 3, 9, PACKED));
    }
    EXPECT_STRICT("A B", "```text\n$G```\n~~~\n$H~~~");
    EXPECT_STRICT("A B", "$A\n%s\n%s\n$B", repeated("-", 81), repeated("_", 80));
}

TEST(some_lines_only_look_like_them) {
    EXPECT("E", "%s", repeated("_", 81));
    EXPECT("A B", "```$A```\n```$B");
    EXPECT("A warning:stray-text@2:1", "$A\nsep=word");
    EXPECT("A warning:stray-text@2:1", "$A\n.-k--.");
}

TEST(titles_stand_above_the_first_board_or_a_grid) {
    const char *const titles[] = {"Grid 01",
                                  "[Puzzle]",
                                  "49151",
                                  "01",
                                  "7:",
                                  "8960 9",
                                  "9x9",
                                  "2024-01-05",
                                  "5/1/24",
                                  "05.01.2024",
                                  "2024-1-5T12:30:00Z",
                                  "数独",
                                  "Level (easy (or so))",
                                  "<Daily>",
                                  "smile :(",
                                  ":-("};
    for (size_t i = 0; i < COUNT(titles); i++) {
        EXPECT("A B S", "%s\n$A\n%s\n$H%s\n%s", titles[i], titles[i], titles[i], grid(S, SPACED));
        EXPECT_STRICT("error:stray-text@1:1 A", "%s\n$G", titles[i]);
    }

    /* These start as a sheet's row does, or are JSON. */
    const char *const others[][2] = {{"Puzzle 1,,,,,,,,", "error:stray-text@1:8 A"},
                                     {"2024-01-05,,,,,,,,", "error:stray-text@1:1 A"},
                                     {"[12]", "A"}};
    for (size_t i = 0; i < COUNT(others); i++) {
        const char *title = others[i][0];
        EXPECT("A B S", "%s\n$A\n%s\n$H%s\n%s", title, title, title, grid(S, SPACED));
        EXPECT_STRICT(others[i][1], "%s\n$G", title);
    }
    EXPECT("A B", "10000000\n$A\n20240105\n\n$H");
    EXPECT("A", "%s$G", repeated("A long preface.\n", 200));
}

TEST(other_words_get_a_warning) {
    EXPECT("A warning:stray-text@2:3 B warning:stray-text@4:1", "$A\n  No solution\n$B\nDone");
    EXPECT("A", "%s$G", repeated("Seed 271828182\n", 8));
    EXPECT_STRICT("A error:stray-text@2:1 B", "$A\nNo solution\n$B");
}

TEST(a_few_digits_are_a_title_and_a_damaged_board_is_none) {
    const char *const stubs[] = {"5..",       "004",          "1.",         "5 3 4",
                                 "=== 1 ===", "1.2.24",       "2024-01/05", "123-1-2024",
                                 "2024-01-",  "2024-01-05 7", "12x"};
    for (size_t i = 0; i < COUNT(stubs); i++) {
        EXPECT("A", "%s\n\n$G", stubs[i]);
    }
    EXPECT("A warning:stray-text@2:1 B warning:stray-text@4:1", "$A\n12\n$B\n2024-01-05");
    EXPECT("A", "1\n2\n3\n4\n$A");
    EXPECT("cell-count@1:8 A", "Puzzle %.41s\n$A", S);
    EXPECT("bad-cell@1:1 B", "%s$H", replaced(grid(A, PACKED), ".", "o"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_rules_are_passed_over_even_when_strict),
        cmocka_unit_test(some_lines_only_look_like_them),
        cmocka_unit_test(titles_stand_above_the_first_board_or_a_grid),
        cmocka_unit_test(other_words_get_a_warning),
        cmocka_unit_test(a_few_digits_are_a_title_and_a_damaged_board_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
