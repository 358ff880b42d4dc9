/* Which board is the solution of which puzzle. T is a sound grid that does not solve A. */
#include "support/expect.h"
#include "support/plant.h"

#define EXPECT_FIELDS(records, ...)                                                                \
    assert_string_equal(transcript(feed_of(text(__VA_ARGS__)), WITH_FIELDS), records)

/* A with another digit for one of its 27 givens, so that S keeps nine tenths of them. */
static const char *near_a(void) {
    return with(A, 5, "4");
}

/* The board with just its first few cells. */
static const char *first_cells(const char *board, int count) {
    return text("%.*s%s", count, board, E + count);
}

TEST(some_names_always_say_solution) {
    const char *const names[] = {"solution", "Solved", "ANSWER", "model_answer", "solvedGrid"};
    const char *unfinished = first_cells(S, 60);
    for (size_t i = 0; i < COUNT(names); i++) {
        EXPECT("B A,T", "{\"other\": \"$B\", \"puzzle\": \"$A\", \"%s\": \"$T\"}", names[i]);
        EXPECT(text("A,%s", unfinished), "{\"puzzle\": \"$A\", \"%s\": \"%s\"}", names[i],
               unfinished);
        EXPECT("A A,T", "puzzle: $A\n%s: $T", names[i]);
    }
}

TEST(other_names_do_for_a_board_that_is_nearly_complete) {
    const char *const names[] = {"output", "prediction", "completion", "response",      "reply",
                                 "result", "expected",   "target",     "Solved in 3 ms"};
    const char *enough = first_cells(T, 72);
    const char *step = first_cells(T, 71);
    for (size_t i = 0; i < COUNT(names); i++) {
        EXPECT(text("A A,%s", enough), "$A\n%s:\n%s", names[i], grid(enough, PACKED));
        EXPECT(text("A %s", step), "$A\n%s:\n%s", names[i], grid(step, PACKED));
    }
    EXPECT(text("A,%s", enough), "{\"input\": \"$A\", \"output\": \"%s\"}", enough);
    EXPECT(text("A %s", step), "{\"input\": \"$A\", \"output\": \"%s\"}", step);
}

TEST(some_names_only_look_like_them) {
    const char *const names[] = {"unsolved", "to_solve", "solver", "console"};
    for (size_t i = 0; i < COUNT(names); i++) {
        EXPECT("A T", "puzzle: $A\n%s: $T", names[i]);
    }
    EXPECT("A T", "$GThe solution of that one is left to the reader\n%s", grid(T, PACKED));
    EXPECT("A A,T", "$GAnd after a long search we find the solution:\n%s", grid(T, PACKED));
}

TEST(a_title_may_give_a_figure_but_a_name_with_its_value_is_none) {
    const char *const titles[] = {"Solved! time=0.5",      "Solved in: 3 ms",
                                  "# Solved, guesses: 12", "Solution found (time: 0.02s)",
                                  "Solved in 12 steps",    "Solution (40 steps)"};
    const char *const values[] = {"Solutions: 1", "expected=1", "No solution, time: 3",
                                  "Solution after step 3"};
    for (size_t i = 0; i < COUNT(titles); i++) {
        EXPECT("A A,T", "$G%s\n%s", titles[i], grid(T, PACKED));
        EXPECT("A B", "$G%s\n%s", titles[i], grid(B, PACKED));
    }
    for (size_t i = 0; i < COUNT(values); i++) {
        EXPECT("A T", "$G%s\n%s", values[i], grid(T, PACKED));
    }
    EXPECT("A A,B", "$GSolution\nSolved in: 3 ms\n%s", grid(B, PACKED));
}

TEST(a_name_is_the_nearest_key_around_a_board) {
    EXPECT("A,T", "{\"puzzle\": {\"grid\": \"$A\"}, \"solution\": {\"grid\": \"$T\"}}");
    EXPECT("A,T", "{\"solution\": [%s], \"puzzle\": [%s]}", json(T), json(A));
    EXPECT("A,B", "{\"puzzle\": \"$A\", \"\\ud83d solution\": {\"answer\": \"$B\"}}");
}

TEST(a_complete_board_that_keeps_nine_tenths_of_the_givens_is_a_solution) {
    EXPECT(text("%s %s,S", near_a(), near_a()), "%s\n$S", near_a());
    EXPECT(text("B %s,S", near_a()), "{\"a\": \"$B\", \"b\": \"%s\", \"c\": \"$S\"}", near_a());
    const char *far = with(with(near_a(), 9, "8"), 11, "6");
    EXPECT(text("%s S", far), "%s\n$S", far);
}

TEST(fewer_than_17_givens_claim_no_board) {
    const char *enough = with(first_cells(S, 17), 16, ".");
    EXPECT(text("%s S", with(enough, 15, "5")), "%s\n$S", with(enough, 15, "5"));
    const char *seventeen = with(first_cells(S, 17), 16, "5");
    EXPECT(text("%s %s,S", seventeen, seventeen), "%s\n$S", seventeen);
}

TEST(of_just_two_boards_in_a_record_the_complete_one_is_the_solution) {
    EXPECT("A,T", "{\"x\": \"$T\", \"y\": \"$A\"}");
    EXPECT("A,T B,S", "[[\"$A\", \"$T\"], [\"$B\", \"$S\"]]");
    EXPECT("A B", "{\"x\": \"$A\", \"y\": \"$B\"}");
    EXPECT("A T", "[\"$A\", \"$T\"]");
}

TEST(in_running_text_only_a_wrong_solution_makes_a_pair) {
    EXPECT("A S B T", "$A\n$S\n$B\n$T");
    EXPECT("A S", "Puzzle:\n$GSolution:\n%s", grid(S, SPACED));
    EXPECT("A A,T", "Input:\n$GOutput:\n%s", grid(T, SPACED));
    EXPECT("A A,T", "<?xml?><a><puzzle>$A</puzzle>\n<solution>$T</solution></a>");
    EXPECT("A,T", "<?xml?><a><puzzle>$A</puzzle><solution>$T</solution></a>");
    EXPECT("A A,T", "puzzle = %s\nsolution = %s", json(A), json(T));
    EXPECT(text("A A,%s", with(S, 0, ".")), "$A\nSolution: %s", with(S, 0, "."));
}

TEST(several_answers_may_follow_one_puzzle) {
    EXPECT("A S A,T S", "puzzle: $A\nanswer: $S\nanswer: $T\nanswer: $S");
}

TEST(a_long_number_does_not_part_a_name_from_its_board) {
    EXPECT("A A,T", "Puzzle 20260105: $A\nSolution 20260105: $T");
    EXPECT("A A,T", "Puzzle (1234567) $A\nSolution (1234567) $T");
    EXPECT("A warning:stray-text@2:1 A,T", "$A\nSolved in 0.001234 s\n$T");
    EXPECT("A S", "$A\nSolved in 0.0012345678901234567 seconds\n%s", grid(S, SPACED));
    EXPECT("A S", "$A\nSolved after 1234567 guesses\n%s", grid(S, ARRAY "\n"));
    EXPECT("A warning:stray-text@2:12 B", "$A\nSolutions: 1234567\n$B");
    EXPECT("A A,T", "Puzzle 123456789: $A\nSolution 123456789: $T");
    EXPECT("A A,T", "Puzzle 20260105\n%s\nSolution 20260105\n%s", grid(A, ARRAY "\n"),
           grid(T, ARRAY "\n"));
}

TEST(a_step_on_the_way_and_an_empty_board_are_no_new_puzzles) {
    const char *step = with(A, 0, "6");
    EXPECT(text("A %s A,T", step), "$A\n%s\nSolution: $T", step);
    EXPECT("A E A,T", "$A\n$E\nSolution: $T");
}

TEST(a_named_answer_finds_its_own_among_several_waiting_puzzles) {
    EXPECT("A B S T", "$A\n$B\nSolution: $S\nSolution: $T");
    EXPECT("A S B B,S", "$A\nSolution: $S\n$B\nSolution: $S");
    EXPECT("A B S", "Example: $A\nPuzzle: $B\nSolution: $S");
}

TEST(a_puzzle_with_a_conflict_fails_just_once) {
    const char *bad = with(A, 0, "8");
    EXPECT(text("%s T", bad), "puzzle: %s\nsolution: $T", bad);
    EXPECT(text("T %s", bad), "solution: $T\npuzzle: %s", bad);
}

TEST(a_solution_may_stand_above_its_puzzle) {
    EXPECT("S A T B", "solution: $S\npuzzle: $A\nsolution: $T\npuzzle: $B");
    EXPECT("T A A,T", "solution: $T\npuzzle: $A");
    EXPECT("S A S B", "solution: $S\npuzzle: $A\nsolution: $S\npuzzle: $B");
    EXPECT("S A T A A,T", "solution: $S\npuzzle: $A\nsolution: $T\npuzzle: $A");
    EXPECT(text("S %s %s,S", near_a(), near_a()), "solution: $S\n%s", near_a());
    EXPECT("T A", "solution: $T\n$A");
    EXPECT("S A T A,T", "solution: $S\npuzzle: $A\nsolution: $T");
    EXPECT("T A", "output: $T\npuzzle: $A");
    const char *sparse = first_cells(S, 9);
    EXPECT(text("T %s %s,T", sparse, sparse), "solution: $T\npuzzle: %s", sparse);
}

TEST(the_puzzle_of_a_pair_in_running_text_keeps_its_place) {
    feed input = feed_of(text("\npuzzle: $A\nsolution: $T\n"));
    sudokuval_reader *reader = reader_of(&input, 0);
    sudokuval_record record;
    assert_true(sudokuval_read(reader, &record) && sudokuval_read(reader, &record));
    assert_int_equal(record.place.line, 2);
    assert_int_equal(record.place.column, 9);
    assert_int_equal(sudokuval_locate(reader, false, 1).line, 0);
    assert_int_equal(sudokuval_locate(reader, true, 1).line, 3);
    assert_int_equal(sudokuval_locate(reader, true, 1).column, 12);
    sudokuval_reader_free(reader);
}

TEST(in_two_lists_the_nth_goes_with_the_nth) {
    EXPECT("A,T B,S", "{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [\"$T\", \"$S\"]}");
    EXPECT("A,S B,T", "{\"puzzle\": {\"0\": \"$A\", \"1\": \"$B\"}, \"solution\": {\"0\": \"$S\", "
                      "\"1\": \"$T\"}}");
    EXPECT("A,S B,T A,T", "{\"x\": [\"$A\", \"$B\", \"$A\"], \"y\": [\"$S\", \"$T\", \"$T\"]}");
    EXPECT("A B,T", "{\"x\": [\"$A\", \"$B\"], \"y\": [\"$T\"]}");
}

TEST(a_gap_in_a_list_shifts_nothing) {
    const char *puzzles = text("\"puzzle\": [\"$A\", \"$B\", \"$A\"]");
    EXPECT("missing-board@1:99 A,S A,S", "{%s, \"solution\": [\"$S\", null, \"$S\"]}", puzzles);
    EXPECT("missing-board@1:184 A,S B,T", "{%s, \"solution\": [\"$S\", \"$T\"]}", puzzles);
    EXPECT("A,T B,S A,S B,T", "{%s, \"solution\": [\"$T\", \"$S\", \"$S\", \"$T\"]}", puzzles);
}

TEST(selected_lists_give_a_verdict_for_each_place) {
    EXPECT_FIELDS("A,T B,S", "{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [\"$T\", \"$S\"]}");
    EXPECT_FIELDS("A,S B,T", "{\"id\": {\"0\": 1, \"1\": 2}, \"puzzle\": {\"0\": \"$A\", \"1\": "
                             "\"$B\"}, \"solution\": {\"0\": \"$S\", \"1\": \"$T\"}}");
    EXPECT_FIELDS("missing-board@1:282 missing-board@1:282 A,S",
                  "{\"puzzle\": [\"$A\", \"$B\", \"$A\"], \"solution\": [null, null, \"$S\"]}");
    EXPECT_FIELDS("A,S missing-board@1:1",
                  "{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [\"$S\"]}");
    EXPECT_FIELDS("A,S missing-board@1:283",
                  "{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [\"$S\", \"I give up\"]}");
}

TEST(each_object_of_an_array_gets_a_verdict_under_fields) {
    const char *record = text("{\"puzzle\": \"$A\", \"solution\": \"$S\"}");
    EXPECT_FIELDS("missing-board@2:1 A,S missing-board@4:1", "[\n{\"id\": 1},\n%s,\n{}]", record);
    EXPECT_FIELDS("missing-board@2:1 A,S", "{\"rows\": [\n{\"id\": 1},\n%s]}", record);
}

TEST(a_reply_is_graded_by_its_last_board_but_for_templates_and_copies) {
    const char *start = text("{\"puzzle\": \"$A\", \"solution\": \"");
    EXPECT_FIELDS("A,S", "%sFirst $T, then $S, which solves $A\"}", start);
    EXPECT_FIELDS("A,S", "%s$S in the form $E\"}", start);
    EXPECT_FIELDS("A,A", "%sStill $A\"}", start);
    EXPECT_FIELDS("row-count@1:196", "%s$S or\\n%s\"}", start, rows(T, 0, 4, "@@@@@@@@@\\n"));
}

TEST(a_copy_of_a_board_of_the_record_is_not_counted_again) {
    EXPECT("A,S", "{\"puzzle\": \"$A\", \"solution\": \"$S\", \"link\": \"x.org/?s=$S\"}");
    EXPECT("A,A", "{\"puzzle\": \"$A\", \"solution\": \"$A\"}");
    EXPECT("A", "{\"file\": \"boards/$A.png\", \"puzzle\": \"$A\"}");
}

TEST(a_field_named_solution_must_hold_one) {
    const char *const empty[] = {"null", "\"\"", "\"timeout\""};
    for (size_t i = 0; i < COUNT(empty); i++) {
        EXPECT_MESSAGE("--fields=puzzle", "{\"puzzle\": \"$A\", \"answer\": %s}", empty[i]);
    }
    const char *const no_claims[] = {"1", "true", "false", "2.5"};
    for (size_t i = 0; i < COUNT(no_claims); i++) {
        EXPECT("A", "{\"puzzle\": \"$A\", \"solutions\": %s}", no_claims[i]);
    }
    EXPECT("A", "{\"puzzle\": \"$A\", \"solution_method\": \"guessing\"}");
}

TEST(a_record_must_have_a_solution_if_those_before_it_had) {
    EXPECT("A,S missing-board@2:1", "$A $S\n$B timeout");
    EXPECT("A,S missing-board@2:8", "{\"p\": \"$A\", \"s\": \"$S\"}\n{\"p\": \"$B\"}");
    EXPECT_MESSAGE("--fields=p", "{\"p\": \"$A\", \"s\": \"$S\"}\n{\"p\": \"$B\"}");
}

TEST(a_solution_needs_a_puzzle_that_can_be_read) {
    const char *clues = repeated("r1c2=3 ", 20);
    EXPECT_MESSAGE("--fields=solution", "{\"puzzle\": \"%s\", \"solution\": \"$S\"}", clues);
    EXPECT("S", "{\"puzzle\": \"number 12\", \"solution\": \"$S\"}");
    EXPECT("A unpaired@2:2", "{\"a\": \"$A\", \"b\": {\"puzzle\":\n\"%s\", \"solution\": \"$T\"}}",
           repeated("put 6 in r1c2, ", 6));
}

TEST(among_several_puzzles_a_solution_finds_its_own) {
    EXPECT("A B,T", "{\"a\": \"$A\", \"b\": \"$B\", \"solution\": \"$T\"}");
    const char *unrelated = replaced(replaced(replaced(S, "1", "x"), "2", "1"), "x", "2");
    EXPECT_MESSAGE("--fields=PUZZLE,solution",
                   "{\"a\": \"$A\", \"b\": \"$B\", \"solution\": \"%s\"}", unrelated);
    EXPECT("B A,S A,S", "{\"p\": [\"$A\", \"$A\", \"$B\"], \"a\": \"$S\", \"b\": \"$S\"}");
    EXPECT("A B A,S", "{\"p\": [\"$A\", \"$A\", \"$B\"], \"a\": \"$S\"}");
}

TEST(the_order_of_rows_changes_no_verdict) {
    EXPECT("missing-board@2:84 B,T", "id,puzzle,solution\n1,$A\n2,$B,$T");
    EXPECT("A,S B,T", "solution,puzzle,note\n$S,$A\n$T,$B,fine");
    EXPECT("A,S B,T", "solution,puzzle\n$S,$A,extra\n$T,$B");
}

TEST(other_values_beside_a_board_change_nothing) {
    const char *mask = repeated("011010010", 9);
    EXPECT("A", "{\"puzzle\": \"$A\", \"mask\": \"%s\"}", mask);
    EXPECT("A,S", "puzzle,fixed,solution\n$A,%s,$S", mask);
    EXPECT(replaced(mask, "0", "."), "{\"puzzle\": \"%s\"}", mask);
}

TEST(a_record_may_hold_many_puzzles_with_their_solutions_anywhere) {
    const char *others = repeated(text("\"p\": \"$B\", "), 40);
    EXPECT(text("%sA,S %sB", repeated("B ", 40), repeated("B ", 39)),
           "{%s\"p\": \"$A\", \"s\": \"$S\", %s}", others, others);
    EXPECT("A,S B,T", "{\"a\": \"$A\", \"b\": \"$B\", \"answer1\": \"$S\", \"answer2\": \"$T\"}");
    EXPECT("A,S B,T A,S", "{\"puzzle\": [\"$A\", \"$B\"], \"answer\": \"$S\", \"solved\": \"$T\", "
                          "\"solution\": \"$S\"}");
    EXPECT("B,T A,S", "{\"a\": \"$A\", \"b\": \"$B\", \"c\": [\"$T\", \"$S\"]}");
    EXPECT("A,S B,T", "{\"c\": [\"$A\", \"$B\"], \"a\": \"$S\", \"b\": \"$T\"}");
    EXPECT("A,S B,T", "{\"a\": \"$A\", \"b\": \"$B\", \"c\": [\"$S\", \"$T\"]}");
}

TEST(a_list_of_outputs_may_have_gaps) {
    EXPECT("A A,S B,T",
           "{\"input\": [\"$A\", \"$A\", \"$B\"], \"output\": [null, \"$S\", \"$T\"]}");
    EXPECT("A A,T B,S",
           "{\"input\": [\"$A\", \"$A\", \"$B\"], \"output\": [null, \"$T\", \"$S\"]}");
}

TEST(two_answers_in_a_row_are_no_pair) {
    EXPECT("S,T", "output,result\n$S,$T");
    EXPECT("A,S A,T", "output,result,note\n$S,$T,from $A");
    EXPECT("S T", "{\"output\": \"$S\", \"solution\": \"$T\"}");
    EXPECT("S", "{\"solution\": \"$S\", \"answer\": null}");
    EXPECT("S", "{\"answer\": null, \"puzzle\": \"%s\"}\n$S", repeated("r1c2=3 ", 20));
}

TEST(a_label_on_a_line_names_no_field_to_advise) {
    const char *unrelated = replaced(replaced(replaced(S, "1", "x"), "2", "1"), "x", "2");
    EXPECT_MESSAGE("--fields=PUZZLE,NAME", "a=$A b=$B solution=%s", unrelated);
}

TEST(a_named_puzzle_is_a_new_one_unless_it_is_the_same) {
    const char *more = with(A, 0, "6");
    EXPECT("A A A,T", "puzzle: $A\npuzzle: $A\nsolution: $T");
    EXPECT(text("A %s unpaired@3:11", more), "puzzle: $A\npuzzle: %s\nsolution: $T", more);
}

TEST(a_solution_above_its_puzzle_must_be_complete) {
    const char *unfinished = with(S, 0, ".");
    EXPECT(text("%s A A,%s", unfinished, unfinished), "solution: %s\npuzzle: $A", unfinished);
    EXPECT(text("S A %s A,%s", unfinished, unfinished), "solution: $S\npuzzle: $A\nsolution: %s",
           unfinished);
}

TEST(a_reply_that_is_cut_is_not_graded_by_its_draft) {
    const char *start = text("{\"puzzle\": \"$A\", \"solution\": \"$S");
    EXPECT_FIELDS("row-count@1:196", "%s or\\n%s\"}", start, rows(T, 0, 3, "@@@@@@@@@\\n"));
    EXPECT_FIELDS("A,S", "%s since %.27s is its top\"}", start, S);
    const char *ones = repeated("1", 81);
    EXPECT_FIELDS(text("A,%s", ones), "%s or %s\"}", start, ones);
}

TEST(a_list_inside_a_program_is_a_record) {
    EXPECT("A,T B,S", "data = [\n    ['$A', '$T'],\n    ['$B', '$S']\n]");
    EXPECT("A,T", "['$A', '$T'],");
    EXPECT("A S B B,S", "[\"$A\", \"$S\"]\n[\"$B\", \"$S\"]");
}

TEST(keys_may_be_bare) {
    EXPECT_FIELDS("A,T B,S", "[{puzzle: '$A', solution: '$T'},\n {solution: '$S', puzzle: '$B'}]");
}

TEST(selected_lists_may_differ_in_length) {
    EXPECT_FIELDS("A,S B,T missing-board@1:1",
                  "{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [\"$S\", \"$T\", \"$S\"]}");
    EXPECT_FIELDS("A,T A,S", "{\"puzzle\": [\"$A\"], \"solution\": [\"$T\", \"$S\"]}");
}

TEST(solutions_may_outnumber_the_puzzles) {
    EXPECT("A,S B,T A,S", "{\"a\": \"$A\", \"b\": \"$B\", \"solution\": [\"$S\", \"$T\", \"$S\"]}");
}

TEST(a_complete_board_is_the_puzzle_if_there_is_no_other) {
    const char *ones = repeated("1", 81);
    EXPECT(text("%s,S", ones), "{\"board\": \"%s\", \"solution\": \"$S\"}", ones);
}

TEST(a_short_stub_after_an_answer_is_a_cut_grid) {
    EXPECT_FIELDS("cell-count@4:1", "puzzle,solution\n$A,\"$S\nor\n%.30s\"", T);
}

TEST(a_gap_past_the_last_puzzle_claims_nothing) {
    EXPECT("A,S B,T",
           "{\"puzzle\": [\"$A\", \"$B\"], \"solution\": [\"$S\", \"$T\", {\"answer\": null}]}");
}

TEST(a_step_inside_a_sentence_is_no_cut_grid) {
    EXPECT_FIELDS("A,S",
                  "puzzle,solution\n$A,\"$S\nas row 1 is %.9s and 2 is %.9s and 3 is %.9s so\"", S,
                  S + 9, S + 18);
    EXPECT_FIELDS("A,S", "puzzle,solution\n$A,\"$S\nsince %.30s is its top\"", S);
}

TEST(a_name_may_run_on_after_the_word) {
    EXPECT("A A,T", "puzzle: $A\nsolvedboard: $T");
}

TEST(a_solution_that_is_damaged_beyond_recognition_is_an_error) {
    EXPECT("cell-count@1:108", "{\"puzzle\": \"$A\", \"output\": \"%s\"}", repeated("1", 80));
}

TEST(beside_a_puzzle_only_a_mask_is_passed_over) {
    const char *marks = repeated("11.11.11.", 9);
    EXPECT("A", "{\"puzzle\": \"$A\", \"givens\": \"%s\"}", marks);
    EXPECT(text("A %s", marks), "{\"puzzle\": \"$A\", \"output\": \"%s\"}", marks);
    EXPECT(text("A,%s", repeated("1", 81)), "{\"puzzle\": \"$A\", \"x\": \"%s\"}",
           repeated("1", 81));
}

TEST(a_solution_finds_its_puzzle_in_a_crowded_record) {
    const char *others = repeated(text("\"p\": \"$B\", \"note\": \"like $E\", "), 40);
    assert_false(passes(feed_of(
        text("{%s\"p\": \"$A\", \"solution\": \"%s\", %s}", others, with(S, 0, "."), others))));
    EXPECT(text("B %sA", repeated("A ", 39)), "{\"a\": \"see $B\", %s}",
           repeated(text("\"p\": \"$A\", "), 40));
}

TEST(a_second_name_for_the_same_solution_counts_once) {
    EXPECT("A,S", "{\"puzzle\": \"$A\", \"solution\": \"$S\", \"answer\": \"$S\"}");
    EXPECT("cell-count@2:2 cell-count@3:2",
           "{\"puzzle\": \"$A\", \"solution\":\n\"%.80s\", \"answer\":\n\"%.80s\"}", S, S);
}

TEST(other_lines_of_lists_claim_nothing) {
    EXPECT("A S A B S T A B S",
           "[\"$A\", \"$S\"]\n[\"$A\", \"$B\"]\n[\"$S\", \"$T\"]\n[\"$A\", \"$B\", \"$S\"]");
}

TEST(an_item_of_a_list_needs_a_solution_if_another_has_one) {
    EXPECT("A,S missing-board@1:208",
           "[{\"puzzle\": \"$A\", \"solution\": \"$S\"}, {\"puzzle\": \"$T\"}]");
    EXPECT("A,S missing-board@1:198", "[{\"a\": \"$A\", \"solution\": \"$S\"}, {\"a\": \"$B\"}]");
}

TEST(a_board_in_a_key_has_its_place) {
    EXPECT("cell-count@2:3", "\n{\"%.80s\": 1}", A);
    EXPECT("B A,S error:missing-board@1:1",
           "{\"$B\": 1}\n{\"puzzle\": \"$A\", \"solution\": \"$S\"}");
}

TEST(a_bracket_may_close_after_an_escaped_line_end) {
    EXPECT("A,T", "a = [\nx\\n]\n$A,$T\n");
}

TEST(a_line_inside_brackets_is_no_row) {
    EXPECT("A B", "a = [\n\"$A\", \"$B\",\n]");
    EXPECT("A A,B T", "x = {\"puzzle\": \"$A\",\n\"solution\": \"$B\", \"b\": \"$T\"}");
}

TEST(a_third_of_a_board_after_the_label_of_an_answer_is_damage) {
    EXPECT("A cell-count@2:11", "$A\nSolution: %.30s", S);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(some_names_always_say_solution),
        cmocka_unit_test(other_names_do_for_a_board_that_is_nearly_complete),
        cmocka_unit_test(some_names_only_look_like_them),
        cmocka_unit_test(a_title_may_give_a_figure_but_a_name_with_its_value_is_none),
        cmocka_unit_test(a_name_is_the_nearest_key_around_a_board),
        cmocka_unit_test(a_complete_board_that_keeps_nine_tenths_of_the_givens_is_a_solution),
        cmocka_unit_test(fewer_than_17_givens_claim_no_board),
        cmocka_unit_test(of_just_two_boards_in_a_record_the_complete_one_is_the_solution),
        cmocka_unit_test(in_running_text_only_a_wrong_solution_makes_a_pair),
        cmocka_unit_test(several_answers_may_follow_one_puzzle),
        cmocka_unit_test(a_long_number_does_not_part_a_name_from_its_board),
        cmocka_unit_test(a_step_on_the_way_and_an_empty_board_are_no_new_puzzles),
        cmocka_unit_test(a_named_answer_finds_its_own_among_several_waiting_puzzles),
        cmocka_unit_test(a_puzzle_with_a_conflict_fails_just_once),
        cmocka_unit_test(a_solution_may_stand_above_its_puzzle),
        cmocka_unit_test(the_puzzle_of_a_pair_in_running_text_keeps_its_place),
        cmocka_unit_test(in_two_lists_the_nth_goes_with_the_nth),
        cmocka_unit_test(a_gap_in_a_list_shifts_nothing),
        cmocka_unit_test(selected_lists_give_a_verdict_for_each_place),
        cmocka_unit_test(each_object_of_an_array_gets_a_verdict_under_fields),
        cmocka_unit_test(a_reply_is_graded_by_its_last_board_but_for_templates_and_copies),
        cmocka_unit_test(a_copy_of_a_board_of_the_record_is_not_counted_again),
        cmocka_unit_test(a_field_named_solution_must_hold_one),
        cmocka_unit_test(a_record_must_have_a_solution_if_those_before_it_had),
        cmocka_unit_test(a_solution_needs_a_puzzle_that_can_be_read),
        cmocka_unit_test(among_several_puzzles_a_solution_finds_its_own),
        cmocka_unit_test(the_order_of_rows_changes_no_verdict),
        cmocka_unit_test(other_values_beside_a_board_change_nothing),
        cmocka_unit_test(a_record_may_hold_many_puzzles_with_their_solutions_anywhere),
        cmocka_unit_test(a_list_of_outputs_may_have_gaps),
        cmocka_unit_test(two_answers_in_a_row_are_no_pair),
        cmocka_unit_test(a_label_on_a_line_names_no_field_to_advise),
        cmocka_unit_test(a_named_puzzle_is_a_new_one_unless_it_is_the_same),
        cmocka_unit_test(a_solution_above_its_puzzle_must_be_complete),
        cmocka_unit_test(a_reply_that_is_cut_is_not_graded_by_its_draft),
        cmocka_unit_test(a_list_inside_a_program_is_a_record),
        cmocka_unit_test(keys_may_be_bare),
        cmocka_unit_test(selected_lists_may_differ_in_length),
        cmocka_unit_test(solutions_may_outnumber_the_puzzles),
        cmocka_unit_test(a_complete_board_is_the_puzzle_if_there_is_no_other),
        cmocka_unit_test(a_short_stub_after_an_answer_is_a_cut_grid),
        cmocka_unit_test(a_gap_past_the_last_puzzle_claims_nothing),
        cmocka_unit_test(a_step_inside_a_sentence_is_no_cut_grid),
        cmocka_unit_test(a_name_may_run_on_after_the_word),
        cmocka_unit_test(a_solution_that_is_damaged_beyond_recognition_is_an_error),
        cmocka_unit_test(beside_a_puzzle_only_a_mask_is_passed_over),
        cmocka_unit_test(a_solution_finds_its_puzzle_in_a_crowded_record),
        cmocka_unit_test(a_second_name_for_the_same_solution_counts_once),
        cmocka_unit_test(other_lines_of_lists_claim_nothing),
        cmocka_unit_test(an_item_of_a_list_needs_a_solution_if_another_has_one),
        cmocka_unit_test(a_board_in_a_key_has_its_place),
        cmocka_unit_test(a_bracket_may_close_after_an_escaped_line_end),
        cmocka_unit_test(a_line_inside_brackets_is_no_row),
        cmocka_unit_test(a_third_of_a_board_after_the_label_of_an_answer_is_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
