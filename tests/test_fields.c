/* Selected fields: one verdict for each record. */
#include <string.h>

#include "support/boards.h"
#include "support/expect.h"

#define EXPECT_FIELDS(records, ...)                                                                \
    assert_string_equal(transcript(feed_of(text(__VA_ARGS__)), WITH_FIELDS), records)

TEST(other_columns_and_keys_are_ignored) {
    EXPECT_FIELDS("A,S", "guess,SOLUTION,Puzzle\n$T,$S,$A");
    EXPECT_FIELDS(
        "A,S", "{\"x\": \"$T\", \"y\": [\"%.50s\"], \"solution\": \"$S\", \"puzzle\": \"$A\"}", T);
    EXPECT_FIELDS("A,S", "puzzle | solution\n---+---\n$A | $S");
}

TEST(a_record_is_the_outermost_object_with_a_name) {
    const char *record = text("{\"puzzle\": \"$A\", \"solution\": \"$S\"}");
    EXPECT_FIELDS("A,S A,S", "{\"rows\": [\n%s,\n%s]}", record, record);
    EXPECT_FIELDS("B,T", "{\"shots\": [%s], \"puzzle\": \"$B\", \"solution\": \"$T\"}", record);
    EXPECT_FIELDS("B,T", "{\"puzzle\": \"$B\", \"shots\": [%s], \"solution\": \"$T\"}", record);
}

TEST(a_field_gives_its_last_board) {
    EXPECT_FIELDS("A,S", "{\"puzzle\": \"$A\", \"solution\": [\"$T\", {\"a\": %s}]}", json(S));
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"First %.50s, then\n%sDone.\"", T, grid(S, SPACED));
    EXPECT_FIELDS("cell-count@2:169", "puzzle,solution\n$A,$S and %.80s", S);
    EXPECT_FIELDS("cell-count@4:1", "puzzle,solution\n$A,\"$S\nNo, it is\n%s\"",
                  repeated("1 1 2 2 3 3 4 4 5 5 6\n", 5));
}

TEST(a_long_reply_is_searched_from_its_end) {
    const char *prose = repeated("so row 3 needs a seven, and box 2 has no place.\\n", 40);
    const char *start = text("{\"puzzle\": \"$A\", \"solution\": \"");
    EXPECT_FIELDS("A,S", "%s$T %s%s\"}", start, prose, grid(S, "@@@@@@@@@\\n"));
    EXPECT_FIELDS("A,S", "%s$T %s$S %s\"}", start, prose, prose);
    EXPECT_FIELDS("A,S", "%s$S %s\"}", start, prose);
    EXPECT_FIELDS("cell-count@1:2152", "%s$S %s%.80s\"}", start, prose, S);
    EXPECT_FIELDS("cell-count@42:3", "puzzle,solution\n$A,\"%sé %.80s\"",
                  replaced(prose, "\\n", "\r\n"), S);
    /* Notes as long as prose must not cut the grid. */
    EXPECT_FIELDS("A,S", "%s%s%s%s\"}", start, prose, rows(S, 0, 1, "@@@@@@@@@\\n"),
                  rows(S, 1, 9, text("@@@@@@@@@ %s\\n", repeated("so it is ", 15))));
}

TEST(a_record_without_its_boards_is_unreadable_once) {
    EXPECT_FIELDS("missing-board@2:83 missing-board@3:1 A,S",
                  "puzzle,solution\n$A,none\n,timeout\n$A,$S");
    EXPECT_FIELDS("missing-board@1:1 missing-board@2:1 missing-board@3:1 broken-brackets@4:1",
                  "{\"puzzle\": \"$A\"}\n{\"id\": 1}\ntimeout\n{\"puzzle\": \"$A");
    EXPECT_FIELDS("error:no-board", "$A\n$G");
}

TEST(an_input_without_the_names_is_an_error) {
    EXPECT_FIELDS("error:missing-board@1:1", "puzzle,guess\n$A,$S\n$B,$T");
    EXPECT_FIELDS("error:no-board", "just words");
}

static const char *random_reply(rng *random) {
    const char *const parts[] = {S,
                                 text("%.70s", T),
                                 json(S),
                                 grid(S, SPACED),
                                 rows(T, 0, 4, PACKED),
                                 "[",
                                 "{\"puzzle\": 1",
                                 "\"",
                                 "# ",
                                 "<!--",
                                 "\n",
                                 "I give up. ",
                                 ","};
    const char *reply = "";
    for (int count = random_below(random, 6); count > 0; count--) {
        reply = text("%s%s", reply, parts[random_below(random, COUNT(parts))]);
    }
    return reply;
}

static const char *random_record(rng *random, bool as_json) {
    const char *reply = random_reply(random);
    if (as_json) {
        return text("{\"puzzle\": \"$A\", \"solution\": \"%s\"}\n",
                    replaced(replaced(reply, "\"", "\\\""), "\n", "\\n"));
    }
    return text("$A,\"%s\"\n", replaced(reply, "\"", "\"\""));
}

TEST(records_in_equals_verdicts_out_however_reads_are_chunked) {
    rng random = {1};
    for (int round = 0; round < 400; round++) {
        const int records = 1 + random_below(&random, 8);
        const char *file = round % 2 ? "" : "puzzle,solution\n";
        for (int i = 0; i < records; i++) {
            file = text("%s%s", file, random_record(&random, round % 2));
        }
        feed input = feed_of(file);
        const uint64_t whole = digest(input, WITH_FIELDS | WITH_COPIES, NULL);
        input.chunk = 1 + (size_t)random_below(&random, 200);
        assert_int_equal(digest(input, WITH_FIELDS | WITH_COPIES, NULL), whole);

        int verdicts = 0;
        sudokuval_reader *reader = reader_of(&input, WITH_FIELDS);
        for (sudokuval_record record; sudokuval_read(reader, &record); verdicts++) {
            assert_true(record.kind == SUDOKUVAL_PAIR || record.kind == SUDOKUVAL_DAMAGED);
        }
        sudokuval_reader_free(reader);
        assert_int_equal(verdicts, records);
    }
}

TEST(one_name_gives_boards_and_a_dot_steps_into_an_object) {
    static const struct {
        const char *name;
        const char *file;
        sudokuval_kind kind;
    } cases[] = {
        {"puzzle", "puzzle\n$A", SUDOKUVAL_BOARD},
        {"É", "é,É\n$B,$A", SUDOKUVAL_BOARD},
        {"甲", "{\"甲\": \"$A\", \"岲\": \"$B\"}", SUDOKUVAL_BOARD},
        {"甲🙂\\q", "{\"\\u7532\\ud83d\\ude42\\q\": \"$A\"}", SUDOKUVAL_BOARD},
        {"a.b", "{\"a.b\": \"$A\", \"a\": {\"b\": \"$B\"}}", SUDOKUVAL_BOARD},
        {"a.b", "{\"a\": {\"b\": \"$B\"}, \"a.b\": \"$A\"}", SUDOKUVAL_BOARD},
        {"a.b", "{\"a\": {\"b\": \"$A\"}, \"a.b\": \"none\"}", SUDOKUVAL_DAMAGED},
        {"a.1", "{\"a\": [\"$B\", \"$A\", \"$B\"]}", SUDOKUVAL_BOARD},
        {"a.2", "{\"a\": [\"no\", null, \"$A\", \"$B\"]}", SUDOKUVAL_BOARD},
        {"a.-1.b", "{\"a\": [{\"b\": \"$B\"}, {\"b\": \"$A\"},]}", SUDOKUVAL_BOARD},
        {"a.-1", "{\"a\": [\"$A\", \"no\", \"no\"]}", SUDOKUVAL_DAMAGED},
        {"a.0", "{\"a\": [\"no\", \"no\", \"$A\"]}", SUDOKUVAL_DAMAGED},
        {"a.0", "{\"a\": {\"0\": \"$A\", \"1\": \"$B\"}}", SUDOKUVAL_BOARD},
        {"1", "[[\"$B\", \"$A\", \"$B\"]]", SUDOKUVAL_BOARD},
        {"0", "[{\"0\": \"$A\", \"1\": \"$B\"}]", SUDOKUVAL_BOARD},
        {"a.thinking", "{\"a\": {\"type\": \"thinking\", \"thinking\": \"$A\"}}", SUDOKUVAL_BOARD},
        {"puzzle", "{\"puzzle\": \"$A; think in <think></think>\"}", SUDOKUVAL_BOARD},
        {"éa", "aé,b\n$A,$B", SUDOKUVAL_ERROR},
        {"a.b", "{\"a.b\": \"$A\", \"a\": {\"c\": \"$B\"}}", SUDOKUVAL_BOARD},
        {"a.b", "{\"x\": [{\"b\": \"$B\"}], \"a\": {\"b\": \"$A\"}}", SUDOKUVAL_BOARD},
        {"ab", "{\"a\": {\"b\": \"$A\"}}", SUDOKUVAL_DAMAGED},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        feed input = feed_of(text("%s", cases[i].file));
        sudokuval_reader *reader = reader_of(&input, 0);
        sudokuval_record record;
        sudokuval_select_fields(reader, cases[i].name, NULL);
        sudokuval_read(reader, &record);
        assert_int_equal(record.kind, cases[i].kind);
        assert_true(record.trouble || memcmp(&record.board, A, SUDOKUVAL_CELLS) == 0);
        sudokuval_reader_free(reader);
    }
}

TEST(many_records_inside_an_object_are_not_withheld) {
    const char *records = repeated(text("{\"puzzle\": \"$A\", \"solution\": \"$S\"},"), 70);
    EXPECT_FIELDS(text("%sA,S", repeated("A,S ", 69)), "{\"rows\": [%s]}", records);
    EXPECT_FIELDS("B,T", "{\"rows\": [%s], \"puzzle\": \"$B\", \"solution\": \"$T\"}", records);
}

TEST(a_message_lists_the_names_that_there_are) {
    feed input = feed_of(text(
        "{\"\": 1, \"ab\": 2, \"a\": 3, \"ab\": 4, \"%s\": 5, \"%s\": 6, \"%s\": 7, \"%s\": 8}",
        repeated("c", 40), repeated("d", 40), repeated("\x01", 30), repeated("f", 200)));
    sudokuval_reader *reader = reader_of(&input, WITH_FIELDS);
    sudokuval_record record;
    sudokuval_read(reader, &record);
    assert_non_null(strstr(record.message, "no 'puzzle' here, only '', 'ab', 'a', 'ab', 'ccc"));
    sudokuval_reader_free(reader);
}

TEST(reasoning_is_not_the_answer) {
    const char *start = text("{\"puzzle\": \"$A\", \"solution\": ");
    EXPECT_FIELDS("A,T", "%s\"$T <think>$S\"}", start);
    EXPECT_FIELDS("A,S", "%s\"I think> so/think> <think $S\"}", start);
    EXPECT_FIELDS("missing-board@1:110", "%s\"<think>$S</think> No idea.\"}", start);
    EXPECT_FIELDS("missing-board@1:110", "%s\"$S\\u003c\\/think\\u003E No idea.\"}", start);
    EXPECT_FIELDS("cell-count@1:200", "%s\"$S</think> %.80s\"}", start, S);
    EXPECT_FIELDS("A,T", "%s{\"text\": \"$T\", \"reasoning_content\": \"$S\"}}", start);
    EXPECT_FIELDS("A,T", "%s[{\"text\": \"$T\"}, {\"text\": \"$S\", \"type\": \"thinking\"}]}",
                  start);
    EXPECT_FIELDS("A,S", "[{\"type\": \"thinking\"}, %s\"$S\"}]", start);

    /* Without fields, it is checked like any other text. */
    EXPECT("A", "{\"type\": \"thinking\", \"text\": \"$A\"}");
}

TEST(with_one_name_each_board_of_a_list_gets_a_verdict) {
    feed input = feed_of(text("{\"puzzle\": [\"$A\", \"$B\"]}"));
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_select_fields(reader, "puzzle", NULL);
    const char *boards = "";
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        boards = text("%s%.81s", boards, record.board.cells);
    }
    sudokuval_reader_free(reader);
    assert_string_equal(boards, text("$A$B"));
}

TEST(a_check_of_the_rows_is_no_answer) {
    const char *counted = repeated("123456789", 9);
    const char *start = text("{\"puzzle\": \"$A\", \"solution\": \"");
    EXPECT_FIELDS("A,S", "%s$S\\n%s%s\"}", start, repeated("I check it.\\n", 99), counted);
    EXPECT_FIELDS(text("A,%s", counted), "%s%s\"}", start, counted);
}

TEST(each_sample_gets_a_verdict) {
    const char *start = text("{\"puzzle\": \"$A\", \"solution\":\n");
    EXPECT_FIELDS("A,T missing-board@3:2 A,S", "%s[\"$T\",\n\"no\", \"It is $S\"]}", start);
    EXPECT_FIELDS("A,T A,S", "%s[[\"$T\", \"$S\"]]}", start);
    EXPECT_FIELDS("A,S", "%s[\"$A\", \"so\", \"$T, no, $S\"]}", start);
    EXPECT_FIELDS("A,S A,T", "%s[\"$T, no, $S\", \"$S, no, $T\"]}", start);
}

static const char *chat_verdicts(const char *puzzle, const char *file) {
    feed input = feed_of(file);
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_select_fields(reader, puzzle, "assistant");
    const char *words = "";
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        const bool is_right =
            !record.trouble && !sudokuval_check(&record.board, &record.solution, 0, NULL, 0);
        words = text("%s%s", words, record.trouble ? "?" : is_right ? "+" : "-");
    }
    sudokuval_reader_free(reader);
    return words;
}

static const char *turns(const char *first, const char *last) {
    return text("[{\"role\": \"user\", \"content\": \"$A\"}, {\"role\": \"assistant\", "
                "\"content\": \"%s\"}, {\"role\": \"user\", \"content\": \"Again.\"}, "
                "{\"content\": \"%s\", \"role\": \"assistant\"}]",
                first, last);
}

TEST(a_chat_is_graded_by_its_last_turns) {
    const char *const forms[] = {"%s\n", "{\"id\": 1, \"messages\": %s}\n", "[%s]\n"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        const char *file = text("%s%s%s", replaced(forms[i], "%s", turns(T, S)),
                                replaced(forms[i], "%s", turns(S, T)),
                                replaced(forms[i], "%s", turns(S, "I give up.")));
        assert_string_equal(chat_verdicts("user", file), "+-?");
    }
    assert_string_equal(chat_verdicts("p", text("{\"m\": %s, \"p\": \"$B\"}", turns(S, T))), "+");
    const char *third = text("{\"role\": \"assistant\", \"content\": \"$T\"}");
    assert_string_equal(chat_verdicts("user", replaced(turns(S, S), "}]", text("}, %s]", third))),
                        "-");
    assert_string_equal(chat_verdicts("user", third), "?");
}

TEST(other_input_under_fields) {
    EXPECT_FIELDS("error:no-board", "%s", "");
    EXPECT_FIELDS("error:missing-board@1:1", "a,b\n$A,$S");
    EXPECT_FIELDS("error:missing-board@1:1", "a,solution\n$A,$S");
    EXPECT_FIELDS("error:no-board", "<game data='$A'/>");
    EXPECT_FIELDS("A,S missing-board@2:1", "{\"puzzle\": \"$A\", \"solution\": \"$S\"}\n[]");
    EXPECT_FIELDS("error:no-board", "%s", json(A));
    EXPECT_FIELDS("cell-count@1:110", "{\"puzzle\": \"$A\", \"solution\": [%s]}",
                  repeated("1,", 25));
    EXPECT_FIELDS("error:too-deep@1:75", "{\"puzzle\": %s", repeated("[", 70));
    EXPECT_FIELDS("A,S", "%spuzzle,solution\n$A,$S", rows(S, 0, 5, "row is @@@@@@@@@\n"));
}

TEST(text_among_answers_keeps_its_place) {
    const sudokuval_options options = SUDOKUVAL_STRICT | SUDOKUVAL_ANSWERS;
    assert_string_equal(transcript(feed_of(text("no\n$S\nno")), options),
                        "stray-text@1:1 S stray-text@3:1");
    assert_string_equal(transcript(feed_of("no\nno"), options), "stray-text@1:1 stray-text@2:1");
    assert_string_equal(transcript(feed_of(text("no\n$Gno")), options),
                        "error:stray-text@1:1 A stray-text@11:1");
}

TEST(a_tail_does_not_start_inside_brackets) {
    const char *start =
        text("{\"puzzle\": \"$A\", \"solution\": \"%s", repeated("I think so. ", 200));
    const char *row = text("[@,@,@,@,@,@,@,@,@], // %s\\n", repeated("it's (r1c1) so ", 3));
    EXPECT_FIELDS("A,S", "%s\\n[%s]\"}", start, grid(S, row));
    EXPECT_FIELDS("row-count@1:3153", "%s\\n[%s%s]\"}", start, rows(T, 0, 1, row), grid(S, row));
}

TEST(names_inside_a_field_select_nothing) {
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"{\"\"puzzle\"\": 1, \"\"x\"\": %s}\"", json(S));
}

TEST(text_outside_all_records_is_no_verdict) {
    EXPECT_FIELDS("A,S missing-board@2:1", "{\"puzzle\": \"$A\", \"solution\": \"$S\"}\nsee\\n$B");
    EXPECT_FIELDS("A,S missing-board@2:1",
                  "{\"puzzle\": \"$A\", \"solution\": \"$S\"}\n{\"solution\": \"$S\"}");
}

TEST(one_name_alone_is_no_header_for_two_fields) {
    EXPECT_FIELDS("error:missing-board@1:1", "puzzle\n$A");
}

TEST(a_first_line_that_is_cut_before_a_value_costs_no_other_record) {
    const char *record = text("{\"puzzle\": \"$A\", \"solution\": \"$S\"}");
    EXPECT_FIELDS("broken-brackets@1:1 A,S A,S", "{\"puzzle\":\n%s\n%s", record, record);
    EXPECT_FIELDS("broken-brackets@1:1 A,S A,S", "{\"a\": [\r\n%s\r\n%s", record, record);
    EXPECT_FIELDS("broken-brackets@1:1 A,S", "{\"a\": 1,\n%s", record);
    EXPECT_FIELDS("A,S A,S", "{\"a\":\n%s}\n%s", record, record);
    EXPECT_FIELDS("A,S", "{\"a\":\n%s\n}", record);
}

TEST(reasoning_does_not_spoil_the_grid_after_it) {
    const char *const reasoning[] = {"6 1 2 5 4 8 3 7 9\n\n", "Row 4: 2 5 8 1 6 9 4 3 7\n\nSo:\n\n",
                                     "| Cell | Digit |\n|---|---|\n| r1c1 | 6 |\n\n"};
    const char *with_labels = labelled(S, '1', "Row ^: " SPACED);
    const char *const answers[] = {with_labels, grid(S, "> " SPACED), grid(S, SPACED),
                                   text("%s|\n%s|\n%s", repeated("|   ", 9), repeated("|---", 9),
                                        grid(S, "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n"))};
    for (size_t i = 0; i < COUNT(reasoning) * COUNT(answers); i++) {
        EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"%s%s\"", reasoning[i / COUNT(answers)],
                      answers[i % COUNT(answers)]);
    }
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"%s%s\"", reasoning[2], grid(S, "r = " ARRAY "\n"));
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"6 1 2 5 4 8 3 7 9\n```\n%s\"", with_labels);
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"%s<answer>%.161s</answer>\"", reasoning[1],
                  grid(S, SPACED));
}

TEST(an_outer_record_takes_the_place_of_those_inside_it) {
    EXPECT_FIELDS("B,T", "{\"a\": {\"puzzle\": \"$A\"}, \"puzzle\": \"$B\", \"solution\": \"$T\"}");
}

TEST(the_warnings_of_other_fields_are_ignored_too) {
    const char *table = text("%s|\\n%s|\\n%s", repeated("|   ", 9), repeated("|---", 9),
                             rows(B, 1, 9, "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\\n"));
    EXPECT_FIELDS("A,S", "{\"x\": \"%s\", \"puzzle\": \"$A\", \"solution\": \"$S\"}", table);
}

TEST(a_table_of_cells_may_have_a_wanted_column) {
    const char *labels = cell_labels("c");
    EXPECT_FIELDS("A,S", "puzzle,solution,%.*s\n$A,$S%s", (int)strlen(labels) - 1, labels,
                  grid(B, ",@,@,@,@,@,@,@,@,@"));
}

TEST(a_check_of_the_columns_does_not_spoil_the_grid_before_it) {
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"%s\n%s\"", grid(S, SPACED),
                  grid(T, "- Column 1: @, @, @, @, @, @, @, @, @\n"));
    EXPECT_FIELDS("A,T", "puzzle,solution\n$A,\"%s\nColumn 1: $T\"", grid(S, SPACED));
}

TEST(a_grid_with_escapes_outside_all_records_has_no_fields) {
    EXPECT_FIELDS("error:no-board", "b = \"%s\"", grid(A, "@@@@@@@@@\\n"));
}

TEST(what_stands_far_above_the_last_board_changes_nothing) {
    const char *start =
        text("{\"puzzle\": \"$A\", \"solution\": \"$T %s", repeated("I think so.\\n", 300));
    const char *unfinished = with(S, 0, ".");
    EXPECT_FIELDS(text("A,%s", unfinished), "%s%s\"}", start, unfinished);
    EXPECT_FIELDS("A,S", "%s$S\\nso %s\"}", start, repeated("01", 30));
    EXPECT_FIELDS("A,S", "%s%sso\\n%s\"}", start, repeated("7\\n}\\n", 400),
                  grid(S, "@@@@@@@@@\\n"));
}

TEST(a_comment_between_records_is_none) {
    const char *record = text("{\"puzzle\": \"$A\", \"solution\": \"$S\"}");
    EXPECT_FIELDS("A,S A,S", "%s\n# next\n%s", record, record);
}

TEST(a_header_with_the_names_holds_without_any_board) {
    EXPECT_FIELDS("missing-board@2:1", "puzzle,solution\nnone,none");
    EXPECT_FIELDS("error:no-board", "a,b\n");
    EXPECT_FIELDS("error:no-board", "title\nwords");
    EXPECT_FIELDS("A,S", "%spuzzle,solution\n%s$A,$S", repeated("name,", 90), repeated("ab,", 90));
    EXPECT_FIELDS("missing-board@2:1", "puzzle,solution\nnone");
}

TEST(a_long_reply_may_end_in_any_way) {
    const char *start =
        text("{\"puzzle\": \"$A\", \"solution\": \"$T\\n%s", repeated("I think so.\\n", 300));
    const char *ones = repeated("1", 81);
    EXPECT_FIELDS(text("A,%s", ones), "%s%s\"}", start, ones);
    EXPECT_FIELDS("A,S", "%s%sso\\n$S\"}", start, repeated("a = (1);\\n", 300));
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"$T\n%s$S\"", repeated("I think so.\n", 300));
}

TEST(words_may_surround_the_board_of_a_column) {
    EXPECT("A B", "id,puzzle\n1,$A\n2,\"see\n%.12s\nor\n$B\"", B);
}

TEST(a_space_may_stand_before_the_quote_of_a_field) {
    EXPECT_FIELDS("A,T", "puzzle, solution\n$A, \"$S, or $T\"\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_columns_and_keys_are_ignored),
        cmocka_unit_test(a_record_is_the_outermost_object_with_a_name),
        cmocka_unit_test(a_field_gives_its_last_board),
        cmocka_unit_test(a_long_reply_is_searched_from_its_end),
        cmocka_unit_test(a_record_without_its_boards_is_unreadable_once),
        cmocka_unit_test(an_input_without_the_names_is_an_error),
        cmocka_unit_test(records_in_equals_verdicts_out_however_reads_are_chunked),
        cmocka_unit_test(one_name_gives_boards_and_a_dot_steps_into_an_object),
        cmocka_unit_test(many_records_inside_an_object_are_not_withheld),
        cmocka_unit_test(a_message_lists_the_names_that_there_are),
        cmocka_unit_test(reasoning_is_not_the_answer),
        cmocka_unit_test(with_one_name_each_board_of_a_list_gets_a_verdict),
        cmocka_unit_test(a_check_of_the_rows_is_no_answer),
        cmocka_unit_test(each_sample_gets_a_verdict),
        cmocka_unit_test(a_chat_is_graded_by_its_last_turns),
        cmocka_unit_test(other_input_under_fields),
        cmocka_unit_test(text_among_answers_keeps_its_place),
        cmocka_unit_test(a_tail_does_not_start_inside_brackets),
        cmocka_unit_test(names_inside_a_field_select_nothing),
        cmocka_unit_test(text_outside_all_records_is_no_verdict),
        cmocka_unit_test(one_name_alone_is_no_header_for_two_fields),
        cmocka_unit_test(a_first_line_that_is_cut_before_a_value_costs_no_other_record),
        cmocka_unit_test(reasoning_does_not_spoil_the_grid_after_it),
        cmocka_unit_test(an_outer_record_takes_the_place_of_those_inside_it),
        cmocka_unit_test(the_warnings_of_other_fields_are_ignored_too),
        cmocka_unit_test(a_table_of_cells_may_have_a_wanted_column),
        cmocka_unit_test(a_check_of_the_columns_does_not_spoil_the_grid_before_it),
        cmocka_unit_test(a_grid_with_escapes_outside_all_records_has_no_fields),
        cmocka_unit_test(what_stands_far_above_the_last_board_changes_nothing),
        cmocka_unit_test(a_comment_between_records_is_none),
        cmocka_unit_test(a_header_with_the_names_holds_without_any_board),
        cmocka_unit_test(a_long_reply_may_end_in_any_way),
        cmocka_unit_test(words_may_surround_the_board_of_a_column),
        cmocka_unit_test(a_space_may_stand_before_the_quote_of_a_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
