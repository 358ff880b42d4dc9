/* Bytes: encodings, line ends, limits, and files that are not text. */
#include "support/expect.h"

enum {
    MIB = 1 << 20
};

#define BYTES(literal) ((feed){.bytes = (literal), .size = sizeof(literal) - 1})

/* `head`, then a NUL, then a board. */
static feed with_nul(const char *head) {
    static char bytes[4096];
    size_t size = 0;
    for (const char *at = text("%s!$B\n", head); *at; at++) {
        bytes[size++] = (char)(*at == '!' ? '\0' : *at);
    }
    return (feed){.bytes = bytes, .size = size};
}

TEST(line_ends_may_mix) {
    EXPECT("A B S warning:stray-text@5:1 T", "$A\r\n$B\r$S\n\r5..\r\n$T");
}

TEST(a_byte_order_mark_takes_no_column_on_any_line) {
    EXPECT("bad-cell@1:1 bad-cell@2:1", "\xEF\xBB\xBF%s\n\xEF\xBB\xBF%s", with(A, 0, "k"),
           with(A, 0, "k"));
}

TEST(columns_count_characters) {
    EXPECT("bad-cell@1:7", "\xC3\xA9\xE6\x95\xB0\xF0\x9F\x99\x82\xE9\t\xC2\xA0%s", with(A, 0, "k"));
    /* Too long a form, a surrogate and a code past Unicode are stray bytes, a column each. */
    EXPECT("bad-cell@1:11", "\xC0\x80\xED\xA0\x80\xF7\xBF\xBF\xBF %s", with(A, 0, "k"));
    EXPECT("A", "Caf\xE9 \xFF\xC3\n$G\f\n\x1A");
}

TEST(messages_quote_the_input_safely) {
    EXPECT_MESSAGE("r1c1 is '\xC3\xA9'", "%s", with(A, 0, "\xC3\xA9"));
    EXPECT_MESSAGE("r1c1 is '?\?'", "%s", with(A, 0, "\xC2\x9B"));
    EXPECT_MESSAGE("r1c1 is 'É'", "%s", with(A, 0, "É"));
}

TEST(broken_utf16) {
    assert_string_equal(first_message(BYTES("\xFF\xFE\x3D\xD8\x42\xDE\x3D\xD8.\0\x42\xDE")),
                        first_message(feed_of("\xF0\x9F\x99\x82\xEF\xBF\xBD.\xEF\xBF\xBD")));
    assert_string_equal(transcript(BYTES("\xFE\xFF\0#\0\n\0"), 0), "error:not-text@2:1");
    assert_string_equal(transcript(BYTES("5\0.\0.\0"), 0), "error:not-text@1:2");
    feed failing = BYTES("\xFE\xFF\0#\0\n\0");
    failing.fails = true;
    assert_string_equal(transcript(failing, 0), "error:read-failed@2:1");
}

TEST(a_nul_stops_the_reading) {
    assert_string_equal(transcript(with_nul("$A\nab"), 0), "A error:not-text@2:3");
    assert_string_equal(transcript(with_nul("$G"), 0), "A error:not-text@10:1");
    assert_string_equal(transcript(with_nul("{\"a\":\"$A\",\n\"b"), 0), "A error:not-text@2:3");
    assert_string_equal(transcript(with_nul("[\n$A"), 0), "A error:not-text@2:82");
    assert_string_equal(transcript(with_nul("<?xml?>\n<a"), 0), "error:not-text@2:3");
}

TEST(a_line_may_be_one_mib) {
    EXPECT("A B", "$A\n#%s\n$B", repeated(" ", MIB - 1));
}

TEST(json_on_one_line_may_be_longer) {
    const char *note = repeated("\xC3\xA9", MIB);
    assert_string_equal(transcript(feed_of(text("[\"%s\",\"%s\",\"%s\"]", A, note, B)), 0), "A B");
}

TEST(an_input_with_no_board_is_an_error) {
    EXPECT_MESSAGE("empty", "%s", "");
    EXPECT("error:no-board", "\n\n# note\n");
    EXPECT_MESSAGE("found no 9x9 board", "hello");
}

TEST(other_files_are_named) {
    const char *const cases[][2] = {
        {"\x1F\x8B\x08", "gzip -dc"},
        {"PK\3\4", "xlsx"},
        {"\x89PNG\r\n", "PNG image"},
        {"\xFF\xD8\xFF\xE0", "JPEG image"},
        {"%PDF-1.7\n", "PDF"},
        {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        EXPECT_MESSAGE(cases[i][1], "%s", cases[i][0]);
    }
    EXPECT("A warning:stray-text@2:1", "$A\n%%PDF-1.7\n");
    EXPECT("A", "RIFF raff\n$A");
}

TEST(a_board_on_a_line_does_not_wait_for_more_input) {
    const char *const lines[] = {"$A\n", "$A\r", "id,board\n1,$A\n", "{\"board\":\"$A\"}\n", "$G"};
    for (size_t i = 0; i < COUNT(lines); i++) {
        const char *first = text("%s", lines[i]);
        feed input = feed_of(text("%smore", first));
        input.chunk = input.size - 4;
        sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
        sudokuval_record record;
        assert_true(sudokuval_read(reader, &record));
        assert_int_equal(record.kind, SUDOKUVAL_BOARD);
        assert_int_equal(input.size, 4);
        sudokuval_reader_free(reader);
    }
}

TEST(a_nul_in_utf16_is_what_is_reported) {
    assert_string_equal(or_just("NUL", first_message(BYTES("\xFF\xFE"
                                                           "a\0\0\0b"))),
                        "NUL");
}

TEST(json_that_breaks_before_a_nul_is_reported_too) {
    assert_string_equal(transcript(with_nul("[\"$A\",\n}\n"), 0),
                        "A error:broken-brackets@2:1 error:not-text@3:1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_may_mix),
        cmocka_unit_test(a_byte_order_mark_takes_no_column_on_any_line),
        cmocka_unit_test(columns_count_characters),
        cmocka_unit_test(messages_quote_the_input_safely),
        cmocka_unit_test(broken_utf16),
        cmocka_unit_test(a_nul_stops_the_reading),
        cmocka_unit_test(a_line_may_be_one_mib),
        cmocka_unit_test(json_on_one_line_may_be_longer),
        cmocka_unit_test(an_input_with_no_board_is_an_error),
        cmocka_unit_test(other_files_are_named),
        cmocka_unit_test(a_board_on_a_line_does_not_wait_for_more_input),
        cmocka_unit_test(a_nul_in_utf16_is_what_is_reported),
        cmocka_unit_test(json_that_breaks_before_a_nul_is_reported_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
