/* The short cut gives what the ordinary reader and check give, with each kernel. */
#include <string.h>

#include "support/bulk.h"
#include "support/expect.h"

static const sudokuval_options kernels[] = {0, SUDOKUVAL_NO_SIMD};

/* Returns how many records took the short cut. */
static uint64_t assert_same(feed input, sudokuval_options options) {
    const uint64_t ordinary = digest(input, options, NULL);
    uint64_t taken[COUNT(kernels)] = {0};
    for (size_t i = 0; i < COUNT(kernels); i++) {
        assert_true(digest(input, options | kernels[i], &taken[i]) == ordinary);
    }
    assert_int_equal(taken[0], taken[1]);
    return taken[0];
}

static const struct {
    const char *head;
    const char *record;
} forms[] = {
    {"", "$A\n"},
    {"", "$S\r\n"},
    {"", "a1 $B  7.2 #x\n"},
    {"", "1,$B,2\n"},
    {"", "$A:1:$S\n"},
    {"id,puzzle\n", "1,$A\n"},
    {"id;solution;puzzle;level\r\n", "\"7\";\"$T\";$B;2.2\r\n"},
    {"", "$G\n"},
    {"", "$H"},
    {"", "Grid 12\n$G"},
    {"", "# made by 7\n$G\n"},
    {"", "{\"id\": 12, \"solution\": \"$S\", \"level\": \"very hard\", \"puzzle\": \"$A\"}\n"},
    {"", "{\"é\": \"$A\", \"ok\": true}\r\n"},
    {"", "{\"text\": \"Solve $A now\"}\n"},
    {"<opensudoku>\n", "  <game data=\"$A\"/>\n"},
};

/* Before, each row, and after. */
static const char *const spread_rows[][3] = {
    {"", "@ @ @ | @ @ @ | @ @ @\n------+-------+------\n", "\n"},
    {"┌─┐\n", "│ @ @ @ │ @ @ @ │ @ @ @ │\n", "└─┘\n"},
    {"{\"n\": 1.5, \"board\": [", ARRAY, "]}\n"},
    {"{\"text\": \"", "@ @ @ @ @ @ @ @ @\\n", "\"}\n"},
    {"{\n \"id\": 7,\n \"board\": [\n", "  " ARRAY "\n", " ]\n}\n"},
};

static const char *spread(size_t index) {
    return text("%s%s%s", spread_rows[index][0], grid(A, spread_rows[index][1]),
                spread_rows[index][2]);
}

TEST(plain_records_take_it) {
    for (size_t i = 0; i < COUNT(forms); i++) {
        const char *records = repeated(text("%s", forms[i].record), 500);
        assert_true(assert_same(feed_of(text("%s%s", forms[i].head, records)), 0) >= 450);
    }
    assert_true(assert_same(feed_of(repeated(text("%s\n", replaced(A, ".", "0")), 500)), 0) >= 450);
    assert_true(assert_same(feed_of(repeated(grid(A, "@ @ @ @ @ @ @ @ @ \r\n"), 500)), 0) >= 450);
    assert_true(assert_same(feed_of(repeated(grid(A, COMMAS), 500)), 0) >= 450);
    for (size_t i = 0; i < COUNT(spread_rows); i++) {
        assert_true(assert_same(feed_of(repeated(spread(i), 200)), 0) >= 190);
    }
}

/* Changes one byte of a record that stands among enough others to fill a batch. Of all the values
 * at all the positions, it tries one in `step`. */
static void try_other_bytes(const char *head, const char *record, size_t step) {
    static char bytes[1 << 15];
    const size_t length = strlen(record);
    const char *plain = text("%s%s", head, repeated(record, 35));
    const feed input = {.bytes = bytes, .size = strlen(plain)};
    uint64_t taken = 0;
    for (size_t position = 0; position < length; position++) {
        for (size_t value = 389 * position % step; value < 256; value += step) {
            memcpy(bytes, plain, input.size);
            bytes[strlen(head) + (3 + (position + value) % 30) * length + position] = (char)value;
            taken += assert_same(input, 0);
        }
    }
    assert_true(taken > length);
}

TEST(another_byte_at_each_position) {
    try_other_bytes("", text("$A\n"), 5);
    try_other_bytes("id,puzzle,solution,level\n", text("1,$A,$S,2\r\n"), 41);
    for (size_t i = 1; i < COUNT(forms); i++) {
        try_other_bytes(forms[i].head, text("%s", forms[i].record), 503);
    }
    try_other_bytes("", grid(A, COMMAS), 127);
    for (size_t i = 0; i < COUNT(spread_rows); i++) {
        try_other_bytes("", spread(i), 1009);
    }
}

TEST(every_pair_of_cells) {
    static char lines[3241 * 9 * 82 + 1];
    char *end = lines;
    for (int later = 0; later < SUDOKUVAL_CELLS; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            /* Good lines between the pairs put them in every lane. */
            for (int i = 0; i <= 1 + (earlier + later) % 8; i++, end += 82) {
                memcpy(end, E, SUDOKUVAL_CELLS);
                end[0] = '1';
                end[81] = '\n';
            }
            end[-82] = '.';
            end[earlier - 82] = end[later - 82] = (char)('1' + (earlier + 2 * later) % 9);
        }
    }
    assert_true(assert_same(feed_of(lines), 0) > 10000);
}

TEST(repeats_cannot_cancel_out) {
    const char *good = repeated(text("$S\n"), 40);
    for (int count = 2; count <= 9; count++) {
        for (const char *c = "189/:"; *c; c++) {
            const char *row = repeated(text("%c", *c), (size_t)count);
            assert_true(assert_same(feed_of(text("$S\n%s%s\n%s", row, E + count, good)), 0) >= 35);
        }
    }
}

TEST(it_obeys_the_options) {
    const char *good = repeated(text("$S\n"), 40);
    const feed input = feed_of(text("%s%s\n%s", good, with(S, 80, "0"), good));
    assert_true(assert_same(input, 0) > 70);
    assert_true(assert_same(input, SUDOKUVAL_COMPLETE) > 70);
    assert_int_equal(assert_same(input, SUDOKUVAL_UNIQUE), 0);
}

TEST(lines_that_mean_more_are_left_to_the_reader) {
    const char *const others[] = {"#$A",
                                  "// $A",
                                  "<game note=\"$A\"/>",
                                  " \t<game note=\"$A\"/>",
                                  "b = [\"$A\", \"$B\"]",
                                  "$A 5.3E+80",
                                  "$A $S",
                                  "$A,$S",
                                  "$A # $S",
                                  "words",
                                  "id,level",
                                  "\"a,b\",$A",
                                  "\"a,$A",
                                  "1,,$A",
                                  "1,$A,$S",
                                  "\xEF\xBB\xBF$A",
                                  text("$A %.41s", S),
                                  text("$A %s", grid(S, "@@@ @@@ @@@ ")),
                                  "$A,\n$A,$S",
                                  "$A,1\nsome, words\n$A,2",
                                  "1,2,3"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        const char *records = repeated(text("%s", forms[i].record), 6);
        for (size_t j = 0; j < COUNT(others); j++) {
            assert_true(
                assert_same(feed_of(text("%s%s%s\n%s", forms[i].head, records, others[j], records)),
                            0) > 0);
        }
    }
}

TEST(across_the_edges_of_reads) {
    for (size_t i = 0; i < COUNT(forms); i++) {
        feed input =
            feed_of(text("%s%s5..\n", forms[i].head, repeated(text("%s", forms[i].record), 100)));
        for (input.chunk = 8000; input.chunk < 8200; input.chunk += 7) {
            assert_true(assert_same(input, 0) > 50);
        }
    }
}

TEST(it_can_count_without_storing) {
    feed input = feed_of(text("%s%.80s\n", repeated(text("$A\n"), 100), A));
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    sudokuval_record record;
    assert_int_equal(sudokuval_read_passing(reader, 0, NULL, SIZE_MAX), 0);
    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(sudokuval_read_passing(reader, 0, NULL, 32), 0);
    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(sudokuval_read_passing(reader, 0, NULL, 32), 32);
    assert_int_equal(sudokuval_locate(reader, false, 0).line, 0);
    assert_int_equal(sudokuval_read_passing(reader, 0, NULL, SIZE_MAX), 66);
    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(record.place.line, 101);
    sudokuval_reader_free(reader);
}

TEST(it_takes_no_more_than_there_is_room_for) {
    feed input = feed_of(repeated(text("$A\n"), 100));
    sudokuval_reader *reader = sudokuval_reader_new(read_feed, &input, 0);
    sudokuval_record record;
    for (int line = 1; line <= 2; line++) {
        assert_true(sudokuval_read(reader, &record));
        assert_int_equal(sudokuval_read_passing(reader, 0, NULL, 1), line - 1);
    }
    assert_int_equal(sudokuval_read_passing(reader, 0, NULL, 31), 31);
    assert_true(sudokuval_read(reader, &record));
    assert_int_equal(record.place.line, 35);
    sudokuval_reader_free(reader);
}

TEST(it_selects_and_copies_as_the_reader_does) {
    const char *const records[] = {
        text("{\"id\": 7, \"puzzle\": \"$A\", \"guess\": \"$T\", \"solution\": \"$S\"}\n"),
        text("{\"puzzle\": \"$A\", \"note\": \"%s\", \"solution\": \"$S\"}\n", repeated("a", 4097)),
        text("7,$A,$T,$S\n"), text("7,$A,none,$S\n"), text("# note\n7,$A,,$S\n")};
    for (size_t i = 0; i < COUNT(records); i++) {
        const char *head = *records[i] == '{' ? "" : "id,puzzle,guess,solution\n";
        const feed input = feed_of(text("%s%s", head, repeated(records[i], 60)));
        const bool is_plain = !strstr(records[i], T) && *records[i] != '#';
        assert_true(assert_same(input, WITH_FIELDS) > 30 || !is_plain);
        assert_true(assert_same(input, WITH_FIELDS | WITH_COPIES) > 30 || !is_plain);
    }
}

TEST(spare_text_may_vary_or_stays_as_it_is) {
    const char *varied = "";
    for (int id = 0; id < 100; id++) {
        varied = text("%s{\"id\": %d, \"by\": \"%s\", \"p\": \"$A\"}\n", varied, id * id,
                      id % 3 ? "me" : "a b");
    }
    assert_true(assert_same(feed_of(varied), 0) > 90);
    const char *const fixed[] = {
        text("{%s\"p\": \"$A\"}\n", repeated("\"n\": 12, ", 40)),
        text("{\"a\": \"%s\", \"b\": \"%s/\", \"p\": \"$A\"}\n", repeated("word ", 9),
             repeated("12 ab ", 6)),
        text("{\"p\": [%s], \"q\": 1}\n", grid(A, "\"@@@@@@@@@\",")),
        text("{\"a\": \"%s\", \"b\": \"%s\", \"p\": \"$A\"}\n", "to 1234567890123456/",
             "to 1234567890123456/"),
        text("{\"id\": \"%s1234\", \"p\": \"$A\"}\n", repeated("a 123456789", 3))};
    for (size_t i = 0; i < COUNT(fixed); i++) {
        assert_true(assert_same(feed_of(repeated(fixed[i], 60)), 0) > 50);
    }
}

TEST(some_records_have_no_template) {
    const char *const records[] = {
        text("$A\r"), text("$E\n"), text("$A %s\n", replaced(S, "1", "１")),
        text("%s\n", replaced(grid(A, COMMAS), ".", "")),
        text("{\"p\": \"$A\", \"a\": \"%s\"}\n", repeated("word ", 2000))};
    for (size_t i = 0; i < COUNT(records); i++) {
        assert_int_equal(assert_same(feed_of(repeated(records[i], 30)), 0), 0);
    }
    assert_int_equal(assert_same(feed_of(repeated(records[0], 2100)), 0), 0);
    assert_int_equal(assert_same(feed_of(repeated(with(grid(S, SPACED), 2, "+1"), 30)), 0), 0);
}

TEST(other_empty_marks_take_it) {
    for (const char *mark = "_-x*?"; *mark; mark++) {
        const char *board = replaced(A, ".", text("%c", *mark));
        const char *lines = repeated(text("%s\n", board), 50);
        assert_true(assert_same(feed_of(text("%s%s\n%s", lines, with(board, 0, "."), lines)), 0) >
                    80);
    }
    try_other_bytes("", text("%s\n", replaced(A, ".", "_")), 41);
}

TEST(one_fault_among_many_records_is_never_missed) {
    rng random = {1};
    for (size_t form = 0; form < bulk_form_count; form++) {
        for (int round = 0; round < 4 * FAULT_COUNT; round++) {
            const fault wanted = (fault)(round % FAULT_COUNT);
            feed input = make_bulk(&random, form, MOST_BULK_RECORDS, wanted);
            input.chunk = round % 2 ? 0 : 3000 + (size_t)random_below(&random, 3000);
            if (passes(input) != (wanted == NO_FAULT)) {
                fail_msg("form %d with fault %d", (int)form, (int)wanted);
            }
            assert_same(input, 0);
        }
    }
}

TEST(the_number_in_a_title_may_be_long) {
    static const char *const layouts[] = {PACKED, (ARRAY "\n"), ("Row: " SPACED)};
    for (size_t i = 0; i < COUNT(layouts); i++) {
        const char *grids = "";
        for (int n = 0; n < 100; n++) {
            const int digits = n >= 90 ? n - 81 : 1 + n % 8;
            grids = text("%sGrid #%.*s\n%s\n", grids, digits, T, grid(A, layouts[i]));
        }
        assert_true(assert_same(feed_of(grids), 0) > 60);
    }
}

/* In the pattern, each @ is a number: of any length, and with or without a point. */
static const char *with_numbers(rng *random, const char *pattern, int longest) {
    for (const char *at; (at = strchr(pattern, '@'));) {
        const char *number = text("%.*s", 1 + random_below(random, longest), T);
        const size_t point = (size_t)random_below(random, 20);
        number = point > 0 && point < strlen(number) ? with(number, point, ".") : number;
        pattern = with(pattern, (size_t)(at - pattern), number);
    }
    return pattern;
}

TEST(ids_and_ratings_may_have_any_length) {
    static const char *const patterns[] = {
        "$A @\n",           "@ $A\n",
        "@;$A;@;@\n",       "$A:@:$S\n",
        "$A #@\n",          "$A rated @ by x\n",
        "solution @: $S\n", "# rating: @\n$G\n",
        "(@) $A [@]\n",
    };
    rng random = {1};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        const char *lines = "";
        for (int n = 0; n < 120; n++) {
            lines = text("%s%s", lines, with_numbers(&random, patterns[i], n < 100 ? 9 : 30));
        }
        assert_true(assert_same(feed_of(text("$A\n%s", lines)), 0) > 80);
    }
    const char *rated = repeated(text("$A easy\n"), 50);
    assert_same(feed_of(text("%s$A solution %.22s\n%s", rated, S, rated)), 0);
    const char *noted = repeated(text("$A (easy)\n"), 50);
    assert_same(feed_of(text("%s$A (1 2 3 4 5 6 7)\n$G", noted)), 0);
    EXPECT("A,S B,T", "1;2;$A;$S;easy\n0588257422;32079898459222;$B;$T;easy");
    const char *numbered = repeated(text("Puzzle #12: $A\n"), 50);
    assert_true(assert_same(feed_of(text("%sPuzzle #123456789: $A\n", numbered)), 0) > 40);
}

/* An unfinished solution is reported with the last puzzle, and so shows which that was. A
 * wrong one shows whether others were waiting. */
TEST(it_tells_steps_from_new_puzzles_as_the_reader_does) {
    rng random = {1};
    for (int round = 0; round < 200; round++) {
        const int boards_per_puzzle = 1 + round % 50;
        const char *lines = "";
        sudokuval_board solution;
        sudokuval_board puzzle;
        for (int i = 0; i < 40 + round % 64; i++) {
            const bool is_new = i == 0 || random_below(&random, boards_per_puzzle) == 0;
            solution = is_new ? random_solution(&random) : solution;
            const int givens = is_new ? 5 + random_below(&random, 30) : 18;
            sudokuval_board board = random_puzzle(&random, &solution, givens);
            for (int cell = 0; !is_new && cell < SUDOKUVAL_CELLS; cell++) {
                board.cells[cell] = (puzzle.cells[cell] == '.' ? board : puzzle).cells[cell];
            }
            puzzle = is_new ? board : puzzle;
            lines = text("%s%.81s\n", lines, board.cells);
        }
        assert_true(assert_same(feed_of(text("%sSolution: $A\n", lines)), 0) > 0);
        assert_same(feed_of(text("%sSolution: $T\n", lines)), 0);
    }
}

/* One that is longer than a MiB is opened, and the short cut takes its members. */
TEST(a_long_array_takes_it) {
    const char *const members[] = {"\"%s\",\"%s\",", "  \"%s\",\n  \"%s\",\n",
                                   "{\"id\":7,\"puzzle\":\"%s\",\"solution\":\"%s\"},",
                                   " {\n  \"puzzle\": \"%s\",\n  \"solution\": \"%s\"\n },\n"};
    for (size_t i = 0; i < COUNT(members); i++) {
        const char *good = repeated(text(members[i], A, S), 2500);
        const char *wrong = text(members[i], with(A, 5, "4"), S);
        const feed input = feed_of(text("[%s%s%s%s\"%s\"]", good, good, wrong, good, B));
        assert_true(assert_same(input, 0) > 5000);
        assert_false(passes(input));
    }
}

/* The second of each takes the place of one among many of the first. */
TEST(a_record_that_only_looks_like_the_others_is_left_to_the_reader) {
    const char *bad = with(A, 0, "8");
    const char *const cases[][3] = {
        {"id,puzzle\n", "a,$A\n", "```,$A\n"},
        {"id,puzzle\n", "a,$A\n", "\t# a,$A\n"},
        {"id,puzzle\n", "a,$A\n", "\ta,$A\n"},
        {"puzzle,note\n", "$A,a\n", "$A, b\n"},
        {"puzzle,note\n", "$A,a\n", "$A, \"b\nc\"\n"},
        {"puzzle,note\n", "$A,\"a\nb\"\n", "$A,\"a\n$B\"\n"},
        {"puzzle,note\n", "$A,\"a\rb\"\n", "$A,\"a\r$B\"\n"},
        {"puzzle,board\n", "$A,a\n", text("$A,%.30s\n", B)},
        {"puzzle,solutions\n", "$A,1\n", "$A,none\n"},
        {"puzzle,solutions\n", "$A,true\n", "$A,\n"},
        {"", "{\"puzzle\": \"$A\", \"solutions\": 1}\n",
         "{\"puzzle\": \"$A\", \"solutions\": null}\n"},
        {"", "{\"a\": \"b\", \"p\": \"$A\"}\n", "{\"a\": \"\\\"b\\n\", \"p\": \"$A\"}\n"},
        {"", "{\"a\": \"b\", \"p\": \"$A\"}\n", "{\"a\": \"b\\\n\", \"p\": \"$A\"}\n"},
        {"", "{'a': 'b', 'p': '$A'}\n", text("{'a': '%s', 'p': '$A'}\n", bad)},
        {"", "$A very easy\n", "$A 7 stars\n"},
        {"", "$A very easy\n", "$A hard\n"},
        {"", text("$A%s\n", repeated(" 1", 12)), text("$A%s\n", repeated(" 612548", 12))},
        {"", text("$A%s\n", repeated(" ab 1", 40)), "$B\n"},
        {"", "7 1a $A\n", "7 1b $B\n"},
        {"", text("$A %s\n", grid(S, "@@@@@@@@@ ")), "$A $T\n"},
        {"", "AAAA 12\n$G", "AAAA 13\n$H"},
        {"", "Level12\n$G", "Level13\n$H"},
        {"", "Grid 12 easy\n$G", "Grid 13 easy\n$H"},
        {"", grid(replaced(A, ".", "_"), SPACED), grid(B, SPACED)},
        {"", grid(replaced(A, ".", "-"), SPACED), grid(B, SPACED)},
        {"", text("p=%s\n", replaced(A, ".", "-")), text("p=%s\n", replaced(E, ".", "-"))},
        {"", grid(replaced(A, ".", "0"), COMMAS),
         text("0,1,2,3,4,5,6,7,8\n%s", repeated("0,0,0,0,0,0,0,0,0\n", 8))},
        {"", text("{\"p\": \"$A\", \"mask\": \"%s\"}\n", repeated("110", 27)),
         "{\"p\": \"$A\", \"mask\": \"$T\"}\n"},
        {"", "Solution: $S\nPuzzle: $A\n", "Solution: $T\nPuzzle: $A\n"},
        {"", grid(A, "@@@@@@@@@\n"), grid(B, "@@@ @@@ @@@\n")},
        {"", "p=%22$A\n", "p=%22$B\n"},
        {"", text("p=%s\n", replaced(S, "1", "\\x31")), "$A\n"},
        {"", text("p=%s\n", replaced(S, "1", "&#49;")), "$A\n"},
        {"", text("puzzle=%s\n", replaced(with(S, 40, "."), ".", "*")), "$A\n"},
        {"", "12:$A\n", "1f:$B\n"},
        {"id,puzzle\n", "a,$A\n", " # a,$A\n"},
        {"id,puzzle\n", "a,$A\n", "// a,$A\n"},
        {"", "$A $S\n", "$E $S\n"},
        {"", "$A $S\n", "$S $S\n"},
        {"", "Grid\n$G", "Grid 2\n$H"},
        {"", "p = \"so\\n$A\\n\"\n", "p = \"so\\n$B\\n\"\n"},
        {"", text("%s$S\n", grid(A, "@@@@@@@@@ ")), "$A $T\n"},
        {"puzzle,solutions\n", "$A,\"\"\n", "$A,1\n"},
        {"", text("{%s\"p\": \"$A\"}\n", repeated("\"n\": 12, ", 70)), "$B\n"},
        {"", text("$A%s\n", repeated(" 1 ab", 70)), "$B\n"},
        {"", "{\"p\": \"$A\"} ", "{\"p\": \"$B\"} "},
        {"[", "{\"p\": \"$A\",\n\"n\": 1}, ", "{\"p\": \"$B\"}, "},
        {"", "Solution: $S\n", "$A\n"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *records = repeated(text("%s", cases[i][1]), 40);
        const feed input = feed_of(text("%s%s%s%s", cases[i][0], records, cases[i][2], records));
        assert_same(input, 0);
        assert_same(input, WITH_COPIES);
    }
}

TEST(a_member_may_start_on_the_line_where_the_last_one_ends) {
    const char *members = repeated(text("{\"p\": \"$A\",\n\"n\": 1},"), 12000);
    const char *odd = text("{\"p\": \"$A\",\n\"n\": 1234},{\"p\": \"$B\",\n\"n\": 1},");
    assert_same(feed_of(text("[%s%s1]", members, repeated(odd, 20))), 0);
}

TEST(a_record_may_have_more_values_than_a_template) {
    const char *wide = text("{%s\"p\": \"$A\"}\n", repeated("\"n\": 1, ", 40));
    assert_true(assert_same(feed_of(repeated(wide, 50)), 0) > 40);
    assert_same(feed_of(repeated(text("$A%s\n", repeated(",1", 40)), 50)), 0);
}

TEST(values_that_add_up_to_a_board_are_left_to_the_reader) {
    const char *lines = repeated(text("$A,1,2,3,4,5\n"), 50);
    const char *spread =
        text("%s$A,%.9s,%.9s,%.9s,%.9s,%.9s\n", lines, S, S + 9, S + 18, S + 27, S + 36);
    assert_false(passes(feed_of(spread)));
    assert_true(assert_same(feed_of(spread), 0) > 40);
}

/* Each line has the next of these values, and there are 300 lines. */
static const char *varied(const char *form, const char *const *values, size_t count) {
    const char *round = "";
    for (size_t i = 0; i < count; i++) {
        round = text("%s%s", round, replaced(form, "^", values[i]));
    }
    return repeated(round, 300 / count);
}

TEST(prose_hashes_and_bare_numbers_may_vary) {
    const char *const prose[] = {"A hard one from the daily paper of Monday.",
                                 "It needs only singles and 2 pairs to solve by hand", "Easy"};
    const char *const hashes[] = {"da39a3ee5e6b4b0d3255bfef95601890afd80709",
                                  "9e107d9d372bb6826bd81d3542a419d6", "7"};
    const char *const numbers[] = {"7", "120", "654321"};
    assert_true(assert_same(feed_of(varied(text("$A ^\n"), prose, 3)), 0) >= 280);
    assert_true(assert_same(feed_of(varied(text("^,$A,12\n"), hashes, 3)), 0) >= 280);
    assert_true(assert_same(feed_of(varied(text("^\n$G\n"), numbers, 3)), 0) >= 280);

    const char *const sentences[] = {
        "This hard puzzle from the daily paper needs only singles and pairs.",
        "Here comes another one that took most readers more than one hour"};
    assert_true(assert_same(feed_of(varied(text("^\n$G"), sentences, 2)), 0) >= 280);
    const char *start = varied(text("^\n$G"), sentences, 2);
    assert_same(feed_of(text("%sThe solution\n%s%s", start, grid(T, PACKED), start)), 0);
    assert_same(
        feed_of(text("%s%s and its solution:\n%s%s", start, sentences[1], grid(T, PACKED), start)),
        0);
}

TEST(long_values_that_may_be_cells_are_left_to_the_reader) {
    const char *const after[] = {"and then 1 a a 2 a a 3 a a 4 a a a 5 a a 6 a a 7 a a 8 a a 9 a a "
                                 "1 a a 2 a a 3 a a 4 a a 5 a",
                                 text("so %s", repeated("x", 81))};
    const char *const before[] = {text("%.63sa", S), text("%.80sa", S), "123456789abcdef01"};
    const char *start = repeated(text("$A a plain one\n"), 50);
    for (size_t i = 0; i < COUNT(after); i++) {
        assert_same(feed_of(text("%s$A %s\n%s", start, after[i], start)), 0);
    }
    start = repeated(text("ab12,$A\n"), 50);
    for (size_t i = 0; i < COUNT(before); i++) {
        assert_same(feed_of(text("%s%s,$A\n%s", start, before[i], start)), 0);
    }
    start = repeated(text("12\n$G\n"), 50);
    assert_same(feed_of(text("%s1234567\n$G\n%s", start, start)), 0);
    start = repeated(text("\n1,$A\n"), 50);
    assert_same(feed_of(text("id,puzzle\n%s\n# 2,$A\n%s", start, start)), 0);
}

TEST(a_title_must_have_its_number) {
    const char *grids = repeated(text("Grid 1\n$G"), 50);
    assert_true(assert_same(feed_of(text("%sGrid \n$G", grids)), 0) > 40);
    assert_same(feed_of(text("%sAxx 123456\n$G", repeated(text("Axx 1\n$G"), 50))), 0);
    assert_same(feed_of(text("%sNr  1234567\n$G", repeated(text("Nr  1\n$G"), 50))), 0);
}

/* The sheet waits for the line below it, so both are ready at once. Only the first is checked. */
TEST(a_board_that_is_ready_with_another_is_not_taken_unchecked) {
    const feed input = feed_of(text("%s%s\n", csv(without_row(A, 4), 0, 9), with(A, 0, "8")));
    assert_int_equal(assert_same(input, 0), 0);
    assert_false(passes(input));
}

TEST(a_bare_number_that_is_a_board_fits_no_hole) {
    const char *good = repeated(text("{\"n\": 1, \"p\": \"$S\"}\n"), 40);
    const feed input = feed_of(text("%s{\"n\": %s, \"p\": \"$S\"}\n", good, with(T, 0, "9")));
    assert_true(assert_same(input, 0) > 30);
    assert_false(passes(input));
}

/* With a dot for that digit, the last record is damaged. */
TEST(a_cell_that_is_more_than_its_byte_is_left_to_the_reader) {
    const char *const cases[][3] = {
        {text("%s\n", replaced(A, "9", "+9")), "+9", "+."},
        {grid(S, "@u8 @u8 @u8 @u8 @u8 @u8 @u8 @u8 @u8\n"), "6u8", ".u8"},
        {grid(S, "@n @n @n @n @n @n @n @n @n\n"), "6n 1n 2n", ".n 1n 2n"},
        {grid(S, "0x0@ 0x0@ 0x0@ 0x0@ 0x0@ 0x0@ 0x0@ 0x0@ 0x0@\n"), "0x06 0x01 0x02",
         "0x0. 0x01 0x02"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *records = repeated(cases[i][0], 30);
        const feed input =
            feed_of(text("%s%s", records, replaced(cases[i][0], cases[i][1], cases[i][2])));
        assert_true(passes(feed_of(records)));
        assert_false(passes(input));
        assert_same(input, 0);
    }
}

TEST(a_title_that_is_more_than_a_short_number_may_not_vary) {
    const char *const titles[][2] = {
        {"7.2", "7..2...1."}, {"12 points", "123456789 points"}, {"20260105", "12345678"}};
    for (size_t i = 0; i < COUNT(titles); i++) {
        const char *grids = repeated(text("%s\n\n$G\n", titles[i][0]), 40);
        assert_true(assert_same(feed_of(text("%s%s\n\n$G\n%s", grids, titles[i][1], grids)), 0) >
                    30);
    }
}

/* Each file has one kind of line for the most part, so that its template is there for the rest. */
TEST(it_follows_answers_in_any_order_as_the_reader_does) {
    const char *const kinds[] = {"$A\n",           "$B\n",         "$S\n",
                                 "$T\n",           "$A\n$S\n",     "Solution: $S\n",
                                 "Solution: $T\n", "Puzzle: $A\n", "f('$A', '$S')\n"};
    rng random = {1};
    uint64_t taken = 0;
    for (size_t round = 0; round < 600; round++) {
        const char *usual = kinds[round % COUNT(kinds)];
        const char *lines = repeated(usual, 8);
        for (int i = 0; i < 6; i++) {
            lines = text("%s%s%s", lines, kinds[random_below(&random, COUNT(kinds))],
                         repeated(usual, (size_t)random_below(&random, 3)));
        }
        taken += assert_same(feed_of(lines), 0);
    }
    assert_true(taken > 2000);
}

/* Each ending has a wrong answer to the newest puzzle, and comes at several places in a batch. */
TEST(it_knows_the_newest_of_too_many_puzzles) {
    const size_t line_size = SUDOKUVAL_CELLS + 1;
    for (size_t shift = 0; shift < 32; shift++) {
        const char *two = text("$B\n%s%.27s\n", B + 27, B);
        const char *start = repeated(two, 5200) + line_size * shift;
        const char *batch = repeated(two, 20);
        const char *sparse = text("%.9s%s\n", S, E + 9);
        const char *const endings[] = {
            text("%s\n$S\n%s", with(A, 5, "4"), batch),
            text("%s$B\n$A\n%s\nSolution: $A\n", sparse, with(A, 0, "6")),
            text("%s%s$A\n$S\n%sSolution: $A\n", sparse, batch, batch)};
        const feed input = feed_of(text("%s%s", start, endings[shift % COUNT(endings)]));
        assert_true(assert_same(input, 0) > 10000);
        assert_false(passes(input));
    }
}

/* A pair leaves no answer waiting, so the one after it is again the first above its puzzle. */
TEST(an_answer_above_its_puzzle_is_not_lost_among_others) {
    const char *pair = text("[\"$A\", \"$S\"],");
    const char *answers = repeated(text("{\"solution\": \"$T\"},"), 11000);
    const feed input =
        feed_of(text("[%s%s%s{\"solution\": \"$T\"},\"Puzzle: $A\"]", pair, answers, pair));
    assert_true(assert_same(input, 0) > 10000);
    assert_false(passes(input));
}

TEST(a_puzzle_that_fits_the_template_is_checked_against_the_answer_above_it) {
    const feed input =
        feed_of(text("Solution: $S\n%s%s\n", repeated(text("$T\n"), 40), with(A, 5, "4")));
    assert_same(input, 0);
    assert_false(passes(input));
}

TEST(a_member_that_ends_in_a_cell_may_have_one_too_many) {
    const feed input = feed_of(text("[$S%s,$S1,$S]", repeated(text(",$S"), 13000)));
    assert_same(input, 0);
    assert_false(passes(input));
}

TEST(the_role_of_a_record_may_not_vary) {
    const char *asked = repeated(text("{\"role\": \"user\", \"content\": \"$A\"}\n"), 30);
    const feed input = feed_of(text("%s{\"role\": \"assistant\", \"content\": \"$A\"}\n", asked));
    assert_true(assert_same(input, 0) > 20);
    assert_false(passes(input));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_records_take_it),
        cmocka_unit_test(another_byte_at_each_position),
        cmocka_unit_test(every_pair_of_cells),
        cmocka_unit_test(repeats_cannot_cancel_out),
        cmocka_unit_test(it_obeys_the_options),
        cmocka_unit_test(lines_that_mean_more_are_left_to_the_reader),
        cmocka_unit_test(across_the_edges_of_reads),
        cmocka_unit_test(it_can_count_without_storing),
        cmocka_unit_test(it_takes_no_more_than_there_is_room_for),
        cmocka_unit_test(it_selects_and_copies_as_the_reader_does),
        cmocka_unit_test(spare_text_may_vary_or_stays_as_it_is),
        cmocka_unit_test(some_records_have_no_template),
        cmocka_unit_test(other_empty_marks_take_it),
        cmocka_unit_test(one_fault_among_many_records_is_never_missed),
        cmocka_unit_test(the_number_in_a_title_may_be_long),
        cmocka_unit_test(ids_and_ratings_may_have_any_length),
        cmocka_unit_test(it_tells_steps_from_new_puzzles_as_the_reader_does),
        cmocka_unit_test(a_long_array_takes_it),
        cmocka_unit_test(a_record_that_only_looks_like_the_others_is_left_to_the_reader),
        cmocka_unit_test(a_member_may_start_on_the_line_where_the_last_one_ends),
        cmocka_unit_test(a_record_may_have_more_values_than_a_template),
        cmocka_unit_test(values_that_add_up_to_a_board_are_left_to_the_reader),
        cmocka_unit_test(prose_hashes_and_bare_numbers_may_vary),
        cmocka_unit_test(long_values_that_may_be_cells_are_left_to_the_reader),
        cmocka_unit_test(a_title_must_have_its_number),
        cmocka_unit_test(a_board_that_is_ready_with_another_is_not_taken_unchecked),
        cmocka_unit_test(a_bare_number_that_is_a_board_fits_no_hole),
        cmocka_unit_test(a_cell_that_is_more_than_its_byte_is_left_to_the_reader),
        cmocka_unit_test(a_title_that_is_more_than_a_short_number_may_not_vary),
        cmocka_unit_test(it_follows_answers_in_any_order_as_the_reader_does),
        cmocka_unit_test(it_knows_the_newest_of_too_many_puzzles),
        cmocka_unit_test(an_answer_above_its_puzzle_is_not_lost_among_others),
        cmocka_unit_test(a_puzzle_that_fits_the_template_is_checked_against_the_answer_above_it),
        cmocka_unit_test(a_member_that_ends_in_a_cell_may_have_one_too_many),
        cmocka_unit_test(the_role_of_a_record_may_not_vary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
