/* Text that is long, deep or tangled. */
#include <stdlib.h>
#include <string.h>

#include "support/expect.h"

enum {
    LONG = 300 << 10 /* more than one read */
};

/* `head`, a long run of `filler`, and `tail`. */
static const char *result_of(const char *head, const char *filler, const char *tail,
                             sudokuval_options options) {
    static char bytes[LONG + 4096];
    size_t size = strlen(head);
    memcpy(bytes, head, size + 1);
    for (; size < LONG; size += strlen(filler)) {
        memcpy(bytes + size, filler, strlen(filler) + 1);
    }
    memcpy(bytes + size, tail, strlen(tail) + 1);
    return transcript(feed_of(bytes), options);
}

#define EXPECT_LONG(records, head, filler, tail)                                                   \
    assert_string_equal(result_of(text(head), filler, text(tail), 0), records)

TEST(any_token_in_brackets_may_be_long) {
    EXPECT_LONG("A B", "[\"$A\",", " ", "\"$B\"]");
    EXPECT_LONG("A B", "[\"$A\", /*", "note ", "$S */ \"$B\"]");
    EXPECT_LONG("A B", "[\"$A\", //", "note ", "$S\n\"$B\"]");
    EXPECT_LONG("A B", "[\"$A\", ", "word", ", \"$B\"]");
    EXPECT_LONG("A B", "[\"$A ", "数", " $B\"]");
    EXPECT_LONG("A error:broken-brackets@1:86", "[\"$A\",/*", "note ", " ");
    EXPECT_LONG("error:broken-brackets@1:307201 B", "[\"$A ", "a", "\n$B");
}

TEST(a_long_string_may_hold_any_characters) {
    EXPECT_LONG("A", "[\"a", "\\n", " $A\"]");
    EXPECT_LONG("A", "[\"", "│", " $A\"]");
    EXPECT_LONG("A", "[\"", "\\n", " $A\"]");
    EXPECT_LONG("A", "[\"a", "！", " $A\"]");
}

TEST(so_may_any_part_of_markup) {
    EXPECT_LONG("A B", "<?xml?><a>$A ", "words ", "$B</a>");
    EXPECT_LONG("A B", "<?xml?><a><![CDATA[$A ", "words ", "$B]]></a>");
    EXPECT_LONG("A B", "<?xml?><a b='$A ", "words ", "$B'/>");
    EXPECT_LONG("A B", "<?xml?><a $A ", "words ", "$B />");
    EXPECT_LONG("B", "<?xml?><!-- $A ", "words ", "--><game data='$B'/>");
}

TEST(so_may_other_text) {
    EXPECT_LONG("A warning:stray-text@1:87 B", "[\"$A\"]", " words", "\n$B");
    EXPECT_LONG("A B", "b = [\"$A\",", " 0.5,", "\"$B\"]");
    EXPECT_LONG("A B", "b = (\"$A\",", " 0.5,", "\"$B\")");
    EXPECT_LONG("A B", "[\"$A\"]", " [\"ok\"]", " [\"$B\"]");
    EXPECT_LONG("B", "sad :( ", "words ", "\n$B");
    EXPECT_LONG("A missing-board@3:3 B", "id,puzzle\n1,$A\n\"2", "\n", "3,$B");
}

/* A long string of JSON, inside a string. */
static const char *inside_long_string(const char *filler) {
    const char *inner = repeated(filler, LONG / strlen(filler));
    return transcript(feed_of(text("{\"a\": \"{\\\"b\\\": \\\"$A \\\\n%s $B\\\"}\"}", inner)), 0);
}

TEST(a_string_in_a_long_string_is_searched) {
    assert_string_equal(inside_long_string("words "), "A B");
    assert_string_equal(inside_long_string("a1"), "A B");
}

TEST(brackets_and_quotes_that_never_close_cost_no_board) {
    EXPECT("A", "see %s\n%s", repeated("(", 200), json(A));
    EXPECT("A", "{\"t\": \"see %s\\n%s\"}", repeated("[", 40), json(A));
    EXPECT("A", "{\"t\": \"%s$A\"}", repeated("a [b,\\n", 3000));
    assert_non_null(
        strstr(result_of(text("id,puzzle\n1,$A\n\"2"), "\n", text("\"3,$B\n"), 0), "B"));
}

TEST(a_header_holds_across_comments) {
    EXPECT("A,S", "solution,puzzle\n%s$S,$A", repeated("# a comment\n", 6000));
}

TEST(a_line_may_hold_any_number_of_boards_among_its_text) {
    EXPECT("A B A", "{\"a\": \"$A\", \"b\": \"$B\", \"c\": \"$A\"}");
    EXPECT("A B A", "[\"$A $B $A\"]");
}

TEST(a_long_line_may_have_many_parts) {
    EXPECT_LONG("A B", "[\"$A\"] [\"ok\"] [\"ok\"]", " {\"a\": \"some words to fill it\"}",
                " [\"$B\"]");
}

TEST(looking_ahead_in_vain_is_rationed_and_costs_no_board) {
    EXPECT("A", "%s$A", repeated("see [1,\n", 20000));
    EXPECT("A", "%s$A", repeated("a,\"b\"\"\n", 20000));
}

TEST(a_row_of_very_many_fields_hides_no_board) {
    EXPECT("A B", "id,puzzle\n1,$A\n2,$B%s", repeated(",", 70000));
    EXPECT("A B,T error:missing-board@2:1", "id,puzzle\n1,$A\n2,$B%s,$T", repeated(",no", 70000));
}

TEST(a_message_quotes_the_start_of_a_line_of_text) {
    EXPECT_MESSAGE("board: 'timeout ?'", "$A\n  timeout\t\x01\n$B");
    EXPECT_MESSAGE(text(": 'a%s...'", repeated("é", 19)), "$A\na%s\n$B", repeated("é", 30));
    assert_string_equal(first_message(feed_of(text("$A\ntimeout\n%s$B", repeated("# so\n", 200)))),
                        "passed over text that is not a board");
    EXPECT_MESSAGE("board: '...'", "$A\n%s so\n$B", repeated("\x80", 50));
}

TEST(an_input_with_no_board_is_told_its_nearest_miss) {
    EXPECT("error:no-board@3:7", "Monday\n\nx = [%s]\nf([1, 2, 3, 4])", rows(A, 1, 4, ARRAY));
    EXPECT_MESSAGE("3 rows", "x = [%s]", rows(A, 1, 4, ARRAY));
    assert_string_equal(first_message(feed_of("Dear reader,\nthere is nothing here.")),
                        "found no 9x9 board");
    EXPECT_MESSAGE("nearest: r1c1 is '12'", "x = [%s]", repeated("[12,1,1,1,1,1,1,1,1],", 9));
    EXPECT_MESSAGE("nearest: r1c3", "x = [%s]", repeated("[.,1,_,1,1,1,1,1,1],", 9));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_token_in_brackets_may_be_long),
        cmocka_unit_test(a_long_string_may_hold_any_characters),
        cmocka_unit_test(so_may_any_part_of_markup),
        cmocka_unit_test(so_may_other_text),
        cmocka_unit_test(a_string_in_a_long_string_is_searched),
        cmocka_unit_test(brackets_and_quotes_that_never_close_cost_no_board),
        cmocka_unit_test(a_header_holds_across_comments),
        cmocka_unit_test(a_line_may_hold_any_number_of_boards_among_its_text),
        cmocka_unit_test(a_long_line_may_have_many_parts),
        cmocka_unit_test(looking_ahead_in_vain_is_rationed_and_costs_no_board),
        cmocka_unit_test(a_row_of_very_many_fields_hides_no_board),
        cmocka_unit_test(a_message_quotes_the_start_of_a_line_of_text),
        cmocka_unit_test(an_input_with_no_board_is_told_its_nearest_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
