/* The bytes of each record, for a caller that filters them. */
#include <string.h>

#include "support/expect.h"

static void note_copy(void *context, sudokuval_part part, sudokuval_place place, const char *bytes,
                      size_t size) {
    static const char *const names[] = {"", "header", "record", "passing", "no-board", "uncopied"};
    const char **copies = context;
    const char *shown = size < 200 ? text("%.*s", (int)size, bytes) : "...";
    *copies = text("%s%s@%d<%s>", *copies, names[part], (int)place.line, shown);
}

static const char *copies_of(const char *file, size_t chunk) {
    const char *copies = "";
    feed input = feed_of(file);
    input.chunk = chunk;
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_copy_records(reader, note_copy, &copies);
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
    }
    sudokuval_reader_free(reader);
    return copies;
}

#define EXPECT_COPIES(copies, ...)                                                                 \
    assert_string_equal(copies_of(text(__VA_ARGS__), 0), text(copies))

TEST(headers_rows_and_lines_are_copied_and_other_text_is_not) {
    EXPECT_COPIES("header@2<a,b\n>record@3<1,$A\n>record@5<2,>", "Title\na,b\n1,$A\n# note\n2,");
    EXPECT_COPIES("record@1<$A\n>no-board@3<{\"a\": 1}\n>", "$A\nwords\n{\"a\": 1}\n123");
}

TEST(a_line_end_is_not_cut_in_two_by_a_read) {
    assert_string_equal(copies_of(text("$A\r\n$B\r"), 1), text("record@1<$A\r\n>record@2<$B\r>"));
}

TEST(what_is_no_line_or_row_is_not_copied) {
    EXPECT_COPIES("uncopied@1<>", "$G");
    EXPECT_COPIES("uncopied@2<>", "[\n\"$A\"]");
    EXPECT_COPIES("uncopied@1<>", "[\"$A\", \"%s\"]", repeated("word ", 220000));
    EXPECT_COPIES("uncopied@1<>", "[\"$A\", \"%s\"]", repeated("word ", 209705));
}

TEST(a_record_is_copied_however_much_follows_before_the_next) {
    const char *comments = repeated("# a comment\n", 120000);
    EXPECT_COPIES("record@1<$B\n>record@120002<$A>", "$B\n%s$A", comments);
}

TEST(text_in_markup_starts_at_one_place_however_it_arrives) {
    const char *file = text("<?xml?><a>\r\n\n$A</a>");
    assert_string_equal(copies_of(file, 0), "uncopied@3<>");
    assert_string_equal(copies_of(file, 1), "uncopied@3<>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_rows_and_lines_are_copied_and_other_text_is_not),
        cmocka_unit_test(a_line_end_is_not_cut_in_two_by_a_read),
        cmocka_unit_test(what_is_no_line_or_row_is_not_copied),
        cmocka_unit_test(a_record_is_copied_however_much_follows_before_the_next),
        cmocka_unit_test(text_in_markup_starts_at_one_place_however_it_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
