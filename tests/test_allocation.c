/* Each allocation fails in turn. The reader then says so, or gives what it would have given. */
#include <string.h>

#include "support/bulk.h"
#include "support/expect.h"

static long allocations_left = -1;
static bool fails_from_then_on;
static bool has_failed;

static bool must_fail(void) {
    const bool fails = allocations_left-- == 0 || (has_failed && fails_from_then_on);
    has_failed |= fails;
    return fails;
}

/* The linker sends the library's calls to the __wrap_ names. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *failing_malloc(size_t size) __asm__("__wrap_malloc");
void *failing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *failing_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *failing_malloc(size_t size) {
    return must_fail() ? NULL : real_malloc(size);
}

void *failing_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : real_calloc(count, size);
}

void *failing_realloc(void *memory, size_t size) {
    return must_fail() ? NULL : real_realloc(memory, size);
}

static void fail_after(long allocations, bool for_good) {
    allocations_left = allocations;
    fails_from_then_on = for_good;
    has_failed = false;
}

/* How many records there are, or -1 if it has said that memory is short. */
static long count_records(feed input, bool has_fields) {
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    if (!reader) {
        return -1;
    }
    assert_true(!has_fields || sudokuval_select_fields(reader, "puzzle", "solution"));
    long count = 0;
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        assert_true(count >= 0);
        count += 1 + (long)sudokuval_read_passing(reader, 0, NULL, SIZE_MAX);
        count = record.kind == SUDOKUVAL_ERROR && strstr(record.message, "memory") ? -1 : count;
    }
    sudokuval_reader_free(reader);
    return count;
}

static void fail_each(feed input, bool has_fields) {
    fail_after(-1, false);
    const long whole = count_records(input, has_fields);
    assert_true(whole > 0);
    long round = 0;
    do {
        fail_after(round / 2, round % 2);
        const long count = count_records(input, has_fields);
        if (count != -1 && count != whole) {
            fail_msg("%ld of %ld records, in round %ld of:\n%.300s", count, whole, round,
                     input.bytes);
        }
    } while (++round % 2 || has_failed);
    fail_after(-1, false);
}

TEST(in_any_layout_inside_any_container) {
    static plant made;
    rng random = {1};
    for (int round = 0; round < 150; round++) {
        make_plant(&random, round % 2, round % 3 == 0, &made);
        fail_each((feed){.bytes = made.bytes, .size = made.size}, false);
    }
}

TEST(among_many_records) {
    rng random = {2};
    for (size_t form = 0; form < bulk_form_count; form++) {
        const feed input = make_bulk(&random, form, 20, OTHER_SOLUTION);
        fail_each(input, false);
        fail_each(input, true);
    }
}

/* With more boards on its line, the list of findings has to grow at a later step. */
TEST(at_each_step_of_a_record) {
    const char *const files[] = {text("solution: $T\npuzzle: $A"),
                                 text("puzzle: $A\nsolution: $T"),
                                 text("{\"puzzle\": \"$A\"}"),
                                 text("{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [null, null]}"),
                                 text("puzzle,solution\n$A,none\n%.80s,$S", A),
                                 text("b = [ /* é */ %s] # note", grid(A, ARRAY "\n")),
                                 text("<game data='version: 1&#10;%s'/>",
                                      grid(replaced(A, ".", "0"), repeated("@|-|1|", 9))),
                                 text("%s%s", csv(without_row(A, 0), 0, 9), rows(B, 0, 2, COMMAS))};
    for (size_t i = 0; i < COUNT(files); i++) {
        fail_each(feed_of(files[i]), true);
        fail_each(feed_of(files[i]), false);
        for (size_t count = 12; count < 20; count++) {
            fail_each(
                feed_of(text("%s%s", repeated(text("$E "), count), replaced(files[i], "\n", " "))),
                false);
        }
    }
    fail_each((feed){.bytes = "\xFF\xFE"
                              "a\0b\0",
                     .size = 6},
              false);
}

TEST(parsing_says_so_too) {
    sudokuval_record record;
    fail_after(0, true);
    const bool is_parsed = sudokuval_parse(A, SUDOKUVAL_CELLS, &record);
    fail_after(-1, false);
    assert_false(is_parsed);
    assert_non_null(strstr(record.message, "memory"));
}

TEST(in_a_framed_header_and_among_fields_with_no_board) {
    fail_each(feed_of(text("|puzzle|\n|$A|")), false);
    fail_each(feed_of(text("{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [%s\"$S\"]}",
                           repeated("null, ", 40))),
              true);
    for (size_t count = 12; count < 20; count++) {
        fail_each(
            feed_of(text("{\"a\": [%s], \"solution\": null}", repeated(text("\"$A\","), count))),
            false);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_layout_inside_any_container),
        cmocka_unit_test(among_many_records),
        cmocka_unit_test(at_each_step_of_a_record),
        cmocka_unit_test(parsing_says_so_too),
        cmocka_unit_test(in_a_framed_header_and_among_fields_with_no_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
