/* The rules of the four ties, one by one. T is a sound grid that does not solve A. */
#include <string.h>

#include "support/expect.h"
#include "support/plant.h"

static const char *with_digits_swapped(const char *board, const char *one, const char *other) {
    return replaced(replaced(replaced(board, one, "x"), other, one), "x", other);
}

/* It keeps most of the givens of A, but not nine tenths. */
static const char *wrong(void) {
    return with_digits_swapped(S, "7", "2");
}

/* A, with the first cells of its solution. */
static const char *played(int cells) {
    return text("%.*s%s", cells, S, A + cells);
}

/* It fits neither A nor B. */
static const char *unrelated(void) {
    return text("%s%.27s", S + 27, S);
}

TEST(cells_tie_most_givens_to_the_only_puzzle_that_waits) {
    EXPECT(text("A A,%s", wrong()), "$A\n%s", wrong());
    EXPECT(text("B A %s", wrong()), "$B\n$A\n%s", wrong());
    EXPECT(text("A S %s", wrong()), "$A\n$S\n%s", wrong());
    EXPECT(text("A,S A,%s", wrong()), "{\"a\": \"$A\", \"b\": \"$S\", \"c\": \"%s\"}", wrong());
}

TEST(cells_may_be_as_unlike_sudoku_as_they_like) {
    const char *ones = replaced(A, ".", "1");
    EXPECT(text("A,S A,%s", ones), "{\"puzzle\": \"$A\", \"solution\": \"$S\", \"x\": \"so %s\"}",
           ones);
    EXPECT(text("A %s", ones), "[\"$A\", \"so %s\"]", ones);
}

TEST(turn_needs_a_puzzle_that_was_followed_by_its_solution) {
    EXPECT("A S B B,S", "$A\n$S\n$B\n$S");
    EXPECT("A S B A T", "$A\n$S\n$B\n$A\n$T");
    EXPECT("A T S B S", "$A\n$T\n$S\n$B\n$S");
    EXPECT("A,S B S", "[[\"$A\", \"$S\"]]\n$B\n$S");
}

TEST(a_record_ties_a_nearly_complete_board_that_is_no_step) {
    EXPECT(text("A,%s", played(75)), "<td>$A</td><td>%s</td>", played(75));
    EXPECT(text("A %s", played(40)), "<td>$A</td><td>%s</td>", played(40));
    EXPECT(text("%s %s", played(72), played(74)), "f('%s', '%s')", played(72), played(74));
    EXPECT(text("B %s", played(75)), "f('$B', '%s')", played(75));
    const char *sparse = text("%.9s%s", S, E + 9);
    EXPECT(text("%s %s", sparse, played(75)), "f('%s', '%s')", sparse, played(75));
}

TEST(under_a_header_with_no_answer_puzzles_are_their_own) {
    EXPECT("A B", "Easy,Hard\n$A,$B");
    EXPECT("A,B", "puzzle,result\n$A,$B");
    EXPECT(text("A,%s", played(40)), "before,after\n$A,%s", played(40));
    EXPECT("A,B", "$A,$B");
}

TEST(a_title_above_a_row_does_not_put_its_solution_first) {
    EXPECT("A,S", "Solutions:\n$A,$S");
    EXPECT("A,S", "# Format: puzzle,solution\n$A,$S");
    EXPECT("A,S", "Solutions:\nf('$A', '$S')");
    EXPECT("A,S", "solution: $S $A");
}

TEST(a_step_is_an_answer_only_under_just_that_word) {
    EXPECT(text("A A,%s", played(9)), "$A\nSolution 1: %s", played(9));
    EXPECT(text("A %s %s", played(9), played(18)), "$A\nSolved a row: %s\nSolved a row: %s",
           played(9), played(18));
    EXPECT(text("A A,%s", played(60)), "$A\nMy solution: %s", played(60));
    EXPECT("A A,A", "$A\nMy solution: $A");
    EXPECT(text("A %s", played(9)), "{\"puzzle\": \"$A\", \"my_answer\": \"%s\"}", played(9));
    EXPECT(text("A %s %s", played(30), played(60)),
           "{\"puzzle\": \"$A\", \"my_answer\": [\"%s\", \"%s\"]}", played(30), played(60));
    EXPECT(text("A,%s", played(9)), "{\"puzzle\": \"$A\", \"reply\": \"%s\"}", played(9));
}

TEST(another_puzzle_is_an_answer_only_under_just_that_word) {
    EXPECT("A A,B", "$A\nSolution: $B");
    EXPECT("A B", "$A\nMy solution: $B");
    EXPECT("A S B", "$A\n$S\nSolution: $B");
    EXPECT("A B", "Solution: $A\n$B");
    EXPECT("A B S", "id,completion\n1,$A\n2,$B\n3,$S");
    EXPECT(text("A %s B", played(1)), "{\"a\": \"$A\", \"b\": \"%s\", \"my_answer\": \"$B\"}",
           played(1));
    EXPECT(text("A %s unpaired@2:165", played(1)), "a,b,my_answer\n$A,%s,$B", played(1));
}

TEST(the_words_of_a_name) {
    const char *const answers[] = {"Step-by-step solution", "Puzzle no. 3 solution",
                                   "Solved puzzle", "Solved in 12 steps", "Solution, not checked"};
    const char *const others[] = {"solution_count", "No solution", "Partial solution",
                                  "It can't be solved", "Solution after step 3"};
    for (size_t i = 0; i < COUNT(answers); i++) {
        EXPECT("A A,T", "$G%s:\n%s", answers[i], grid(T, PACKED));
        EXPECT("A T", "$G%s:\n%s", others[i], grid(T, PACKED));
    }
}

TEST(a_title_reaches_its_board_until_another_or_a_bracket) {
    EXPECT("A A,T", "$GSolved!\nTook 3 ms\nNo guesses\n%s", grid(T, PACKED));
    EXPECT("A T", "$GSolved!\nNext puzzle\n%s", grid(T, PACKED));
    EXPECT("A T", "$GSolution\nNo solution\n%s", grid(T, PACKED));
    EXPECT("A T", "$GSolved!\nrun(next)\n%s", grid(T, PACKED));
    EXPECT("A A,T", "$GSolution\n1\n\n%s", grid(T, PACKED));
}

TEST(a_title_holds_while_puzzles_wait) {
    EXPECT("A B S B,S", "$A\n$B\n# Solutions\n$S\n$S");
    EXPECT("A S T", "$A\n# Solutions\n$S\n$T");
    EXPECT(text("A B S B,%s", unrelated()), "$G\n$H# Solutions\n%s\n%s", grid(S, PACKED),
           grid(unrelated(), PACKED));
    EXPECT("A B S A T", "$A\n$B\n# Solutions\n$S\n$A\n$T");
}

TEST(a_name_in_code_counts_only_with_no_other_code_before_it) {
    EXPECT("A A,T", "p = '$A'\nsolved = '$T'");
    EXPECT("A warning:stray-text@2:1 T", "p = '$A'\nsolve(p)\nsolved = '$T'");
    EXPECT("A warning:stray-text@2:1 T", "p = '$A'\ndef test_solved():\nb = '$T'");
    EXPECT("A A,T", "$GSolving (by search)\nSolution (3 ms)\n%s", grid(T, PACKED));
}

TEST(answers_come_in_the_order_of_their_puzzles) {
    EXPECT(text("A B A,%s T", wrong()), "$A\n$B\nSolution: %s\nSolution: $T", wrong());
    EXPECT("A B T B,S", "$A\n$B\nSolution: $T\nSolution: $S");
    EXPECT("A B unpaired@3:11 S T", "$A\n$B\nSolution: %s\nSolution: $S\nSolution: $T",
           unrelated());
    EXPECT("B A unpaired@3:11", "$B\n$A\nSolution: %s", wrong());
}

TEST(a_damaged_puzzle_costs_no_other_its_answer) {
    EXPECT("A cell-count@2:1 B S S T", "$A\n%.80s\n$B\n# Solutions\n$S\n$S\n$T", A);
    EXPECT(text("cell-count@1:1 %s", played(75)), "%.80s\nSolution: %s", A, played(75));
}

TEST(a_board_that_its_record_leaves_joins_the_sequence) {
    EXPECT(text("A A,%s", wrong()), "kind,grid\npuzzle,$A\nsolution,%s", wrong());
    EXPECT("A A,T", "{\"puzzle\": \"$A\"}\n{\"solution\": \"$T\"}");
    assert_string_equal(transcript(feed_of(text("$A\nSolution: $T")), SUDOKUVAL_ANSWERS), "A T");
}

static const char *chat(const char *reply) {
    return text("{\"messages\": [{\"role\": \"system\", \"content\": \"Solve.\"}, {\"content\": "
                "\"$A\", \"role\": \"user\"}, {\"role\": \"assistant\", \"content\": \"%s\"}]}\n",
                reply);
}

TEST(a_role_names_its_object) {
    EXPECT("A,S A,A", "%s%s", chat(S), chat(A));
    EXPECT("B A,T", "%s", chat(text("From $B I get $T")));
    EXPECT("A A,B",
           "[{\"role\": \"puzzle\", \"x\": \"$A\"}, {\"role\": \"solution\", \"x\": \"$B\"}]");
    EXPECT("A,S", "{\"role\": \"test\", \"a\": \"$A\", \"b\": \"$S\"}");
    EXPECT("A,T", "{\"role\": null, \"puzzle\": \"$A\", \"solution\": \"$T\"}");
}

TEST(the_name_of_an_object_is_that_of_its_main_board) {
    EXPECT(text("A,%s", played(60)), "{\"puzzle\": \"$A\", \"solution\": {\"cells\": \"%s\"}}",
           played(60));
    EXPECT("A,S",
           "{\"puzzle\": \"$A\", \"reply\": {\"text\": \"$S\", \"reasoning\": \"from $A\"}}");
    EXPECT("B A,T", "{\"puzzle\": \"$A\",  \"reply\": [\"From $B I get $T\"]}");
    EXPECT("A,S B,T", "{\"response\": [{\"puzzle\": \"$A\", \"x\": \"$S\"}, {\"puzzle\": \"$B\", "
                      "\"x\": \"$T\"}]}");
}

TEST(a_missing_answer_fails_in_any_order) {
    const char *good = text("{\"puzzle\": \"$A\", \"reply\": \"So $S\"}");
    const char *lost = text("{\"puzzle\": \"$B\", \"reply\": \"no\"}");
    EXPECT("A,S missing-board@2:13", "%s\n%s", good, lost);
    EXPECT("B A,S error:missing-board@1:1", "%s\n%s", lost, good);
    EXPECT("A,S missing-board@2:13", "{\"rows\": [%s,\n%s]}", good, lost);
    EXPECT("A,S B", "{\"train\": [%s], \"test\": [%s]}", good, lost);
    EXPECT("A,S missing-board@2:3", "[[\"$A\", \"$S\"],\n[\"$B\", null]]");
    EXPECT("A,S missing-board@3:1", "puzzle,solution,reply\n$A,$S,So $S\n$B,$T,no");
    EXPECT("A,S missing-board@2:69", "%s%s", chat(S), chat("I cannot."));
    EXPECT("A,S B", "[{\"log\": \"Puzzle: $A\\nSolved: $S\"}, {\"log\": \"Puzzle: $B\\nFailed\"}]");
}

TEST(the_puzzle_given_back_is_a_wrong_answer) {
    EXPECT("A,A", "{\"prompt\": \"Solve $A\", \"completion\": \"$A\"}");
    EXPECT("A,A", "puzzle=$A solution=$A");
    EXPECT("A S A S", "$G%sSolved in 3 ms\n$G%s", grid(S, PACKED), grid(S, PACKED));
    const char *next = text("%s%.27s", A + 27, A);
    EXPECT(text("A S %s", next), "$G%sSolved in 3 ms\n%s", grid(S, PACKED), grid(next, PACKED));
    EXPECT("A S A,T", "$G%sSolved in 3 ms\n%s", grid(S, PACKED), grid(T, PACKED));
}

TEST(the_examples_of_a_prompt_are_a_record_of_their_own) {
    const char *prompt = text("{\"prompt\": \"Puzzle: $B\\nAnswer: $T\\nNow: $A\", \"reply\": ");
    EXPECT("B,T A,S", "%s\"$S\"}", prompt);
    EXPECT("B,T A,T", "%s\"$T\"}", prompt);
    EXPECT("B,T A,S A,S", "%s\"$S\"}\n{\"prompt\": \"Now: $A\", \"reply\": \"$S\"}", prompt);
}

TEST(a_chat_may_be_a_bare_list) {
    const char *start =
        text("[{\"role\": \"user\", \"content\": \"$A\"}, {\"role\": \"assistant\", \"content\": ");
    EXPECT("A,S missing-board@2:31", "%s\"$S\"}]\n%s\"No.\"}]", start, start);
    EXPECT("A,S missing-board@2:32", "[%s\"$S\"}]]\n[%s\"No.\"}]]", start, start);
}

TEST(the_name_of_a_list_reaches_all_its_boards) {
    const char *const forms[] = {
        "P = ['$B', '$A']\nSOLUTIONS = ['$T', '%s']",
        "p <- c('$B', '$A')\noutputs <- matrix(c('$T', '%s'))",
        "<p>$B</p>\n<p>$A</p>\n<solutions>\n<grid>$T</grid>\n<grid>%s</grid>",
        "$B\n$A\nstatic final String[] SOLUTIONS = new String[] {'$T', '%s'};"};
    for (size_t i = 0; i < COUNT(forms); i++) {
        assert_true(passes(feed_of(text("%s", replaced(forms[i], "%s", S)))));
        assert_false(passes(feed_of(text("%s", replaced(forms[i], "%s", unrelated())))));
    }
}

TEST(the_words_before_a_link_do_not_name_its_board) {
    EXPECT("A A", "$A\n[The solution](https://example.org/solve?b=$A)");
}

TEST(damage_hides_no_conflict_among_loose_boards) {
    const char *spoiled = with(S, 0, "1");
    EXPECT(text("%s cell-count@2:2", spoiled), "{\"a\": \"Result: %s\", \"b\":\n\"%.80s\"}",
           spoiled, A);
    EXPECT("cell-count@2:2", "{\"a\": \"Result: %s\", \"puzzle\":\n\"%.80s\"}", spoiled, A);
    EXPECT(text("%s cell-count@2:2", with(A, 0, "8")), "{\"a\": \"%s\", \"result\":\n\"%.80s\"}",
           with(A, 0, "8"), S);
}

TEST(what_claims_no_answer) {
    const char *const claims[] = {"undefined", "None", "1234567890", "..."};
    for (size_t i = 0; i < COUNT(claims); i++) {
        EXPECT("missing-board@2:1", "{\"puzzle\": \"$A\", \"prediction\":\n%s}", claims[i]);
    }
    EXPECT("A", "{\"puzzle\": \"$A\", \"prediction\": 123456789}");
    EXPECT("A", "{puzzle: \"$A\", solution: theSolution}");
    EXPECT(
        "A",
        "{\"puzzle\": \"$A\", \"response\": \"took 1234 ms, 5678 tokens, 91234 bytes, id 56789\"}");
    EXPECT("missing-board@2:2", "{\"puzzle\": \"$A\", \"prediction\":\n\"1.2.3\"}");
    EXPECT("missing-board@2:2", "{\"puzzle\": \"$A\", \"prediction\":\n\"error 500\"}");
    EXPECT("missing-board@2:2", "{\"puzzle\": \"$A\", \"my_solution\":\n\"%s\"}",
           repeated("put 6 in r1c2, ", 6));
}

/* ---- Limits ---- */

/* The kinds of the last two records. */
static const char *last_words(const char *file) {
    feed input = feed_of(file);
    uint64_t taken = 0;
    assert_int_equal(digest(input, 0, &taken), digest(input, 0, NULL));

    sudokuval_reader *reader = reader_of(&input, 0);
    const char *words[2] = {"", ""};
    for (sudokuval_record record; sudokuval_read(reader, &record);) {
        words[0] = words[1];
        words[1] = record.kind == SUDOKUVAL_PAIR ? "pair" : "board";
        if (record.trouble) {
            words[1] = record.trouble;
        }
    }
    sudokuval_reader_free(reader);
    return text("%s %s", words[0], words[1]);
}

static const char *many_puzzles(size_t count) {
    return repeated(
        text("$B\n%s\n", with_digits_swapped(with_digits_swapped(B, "1", "2"), "3", "4")),
        count / 2);
}

TEST(ten_thousand_puzzles_wait_and_no_answer_to_others_is_judged) {
    assert_string_equal(last_words(text("%s$A\n$B\nSolution: $S", many_puzzles(10000))),
                        "board board");
    assert_string_equal(last_words(text("%s$A\n$B\nSolution: $S", many_puzzles(10240))),
                        "board unpaired");
    assert_string_equal(last_words(text("$A\n%sSolution: %s", many_puzzles(11000), wrong())),
                        "board pair");
    assert_string_equal(last_words(text("%s$A\nSolution: $S\nSolution: $T", many_puzzles(11000))),
                        "board unpaired");
    assert_string_equal(last_words(text("%s$A\n# Solutions\n$S\n$T", many_puzzles(11000))),
                        "board unpaired");
    assert_string_equal(last_words(text("%s$A\n$S\n%s$A\nSolution: $S\nSolution: $T",
                                        many_puzzles(11000), many_puzzles(100))),
                        "board pair");
}

TEST(a_search_that_keeps_failing_is_cut_short) {
    const char *misfit = text("Solution: %s\n", with_digits_swapped(unrelated(), "1", "5"));
    assert_string_equal(
        last_words(text("%s$A\n$B\n%sSolution: $S", many_puzzles(100), repeated(misfit, 255))),
        "unpaired board");
    assert_string_equal(
        last_words(text("%s$A\n$B\n%sSolution: $S", many_puzzles(100), repeated(misfit, 256))),
        "unpaired unpaired");
}

TEST(the_places_of_answered_puzzles_are_used_again) {
    const char *start = text("%s$A\n$B\nSolution: $S\n", many_puzzles(10000));
    assert_string_equal(last_words(text("%s%s$A\n$B\nSolution: $S", start, many_puzzles(1000))),
                        "board board");
}

/* It may as well be the answer to one of those, so keeping most givens is not enough. */
TEST(the_newest_is_not_the_oldest_while_puzzles_have_been_let_go) {
    const char *start = text("%s$A\n%sSolution: $S\n", many_puzzles(10238), many_puzzles(2));
    assert_string_equal(
        last_words(text("%s$B\nSolution: %s", start, with_digits_swapped(T, "7", "2"))),
        "board unpaired");
}

TEST(lists_on_one_line_are_no_record_together) {
    EXPECT("A B S B,S", "p = ['$A', '$B']; solutions = ['$S', '$S']");
    EXPECT("A T", "x = ['$A', '$T']");
}

TEST(a_board_in_the_reasoning_of_an_answer_does_not_stand_for_it) {
    EXPECT("A,B A,S",
           "{\"puzzle\": \"$A\", \"solution\": {\"text\": \"$B\", \"reasoning\": \"$S\"}}");
}

TEST(an_answer_that_adds_digits_does_not_start_its_puzzle_again) {
    EXPECT(text("A S A,%s", played(75)), "$A\n$S\nMy solution: %s", played(75));
    EXPECT("A S A", "$A\n$S\nMy solution: $A");
}

TEST(a_reply_that_names_its_puzzle_is_a_record) {
    EXPECT("missing-board@1:123", "{\"response\": {\"puzzle\": \"$A\", \"solution\": \"\"}}");
}

TEST(as_many_named_answers_as_puzzles_go_in_order) {
    EXPECT("A,S B,S", "{\"a\": \"$A\", \"b\": \"$B\", \"answer1\": \"$S\", \"answer2\": \"$S\"}");
}

TEST(nine_tenths_of_one_puzzle_put_all_boards_in_order) {
    const char *changed = with(A, 3, "4");
    EXPECT(text("%s,S A,T", changed), "{\"a\": [\"%s\", \"$A\"], \"b\": [\"$S\", \"$T\"]}",
           changed);
}

TEST(a_complete_board_that_is_named_as_a_puzzle_is_still_checked) {
    const char *spoiled = with(S, 11, "9");
    EXPECT(text("A A,%s", spoiled), "{\"a\": \"$A\", \"puzzle\": \"%s\"}", spoiled);
}

TEST(an_unfinished_answer_is_not_the_puzzle_of_another) {
    EXPECT(text("A,%s A,S", played(75)),
           "{\"a\": {\"x\": \"$A\", \"y\": \"%s\"}, \"solution\": \"$S\"}", played(75));
}

TEST(a_new_puzzle_ends_the_hold_of_a_title) {
    const char *start = "$A\n$B\nSolution:\n$S\n$A\n";
    EXPECT(text("A B warning:stray-text@3:1 S A %s", played(75)), "%s%s", start, played(75));
    EXPECT(text("A B warning:stray-text@3:1 S A E %s", played(75)), "%s$E\n%s", start, played(75));
}

TEST(a_name_of_several_words_may_stand_over_another_puzzle) {
    EXPECT("A B", "{\"a\": \"$A\", \"my solution\": \"$B\"}");
}

TEST(seventeen_givens_are_enough_to_set_the_turn) {
    const char *sparse = text("%.48s%s", A, E + 48);
    EXPECT(text("%s S B B,S", sparse), "%s\n$S\n$B\n$S", sparse);
}

TEST(a_numbered_title_is_no_header) {
    EXPECT(text("%s A A,%s", played(75), played(75)), "Solution 2\n%s\n$A\n", played(75));
}

TEST(a_title_does_not_reach_past_json) {
    EXPECT("A B", "Solution:\n[\"$A\"]\n$B");
}

TEST(a_number_before_an_answer_word_does_not_keep_a_remark_from_cancelling_it) {
    EXPECT("A T", "$A\nStep 2 solution path: $T");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_tie_most_givens_to_the_only_puzzle_that_waits),
        cmocka_unit_test(cells_may_be_as_unlike_sudoku_as_they_like),
        cmocka_unit_test(turn_needs_a_puzzle_that_was_followed_by_its_solution),
        cmocka_unit_test(a_record_ties_a_nearly_complete_board_that_is_no_step),
        cmocka_unit_test(under_a_header_with_no_answer_puzzles_are_their_own),
        cmocka_unit_test(a_title_above_a_row_does_not_put_its_solution_first),
        cmocka_unit_test(a_step_is_an_answer_only_under_just_that_word),
        cmocka_unit_test(another_puzzle_is_an_answer_only_under_just_that_word),
        cmocka_unit_test(the_words_of_a_name),
        cmocka_unit_test(a_title_reaches_its_board_until_another_or_a_bracket),
        cmocka_unit_test(a_title_holds_while_puzzles_wait),
        cmocka_unit_test(a_name_in_code_counts_only_with_no_other_code_before_it),
        cmocka_unit_test(answers_come_in_the_order_of_their_puzzles),
        cmocka_unit_test(a_damaged_puzzle_costs_no_other_its_answer),
        cmocka_unit_test(a_board_that_its_record_leaves_joins_the_sequence),
        cmocka_unit_test(a_role_names_its_object),
        cmocka_unit_test(the_name_of_an_object_is_that_of_its_main_board),
        cmocka_unit_test(a_missing_answer_fails_in_any_order),
        cmocka_unit_test(the_puzzle_given_back_is_a_wrong_answer),
        cmocka_unit_test(the_examples_of_a_prompt_are_a_record_of_their_own),
        cmocka_unit_test(a_chat_may_be_a_bare_list),
        cmocka_unit_test(the_name_of_a_list_reaches_all_its_boards),
        cmocka_unit_test(the_words_before_a_link_do_not_name_its_board),
        cmocka_unit_test(damage_hides_no_conflict_among_loose_boards),
        cmocka_unit_test(what_claims_no_answer),
        cmocka_unit_test(ten_thousand_puzzles_wait_and_no_answer_to_others_is_judged),
        cmocka_unit_test(a_search_that_keeps_failing_is_cut_short),
        cmocka_unit_test(the_places_of_answered_puzzles_are_used_again),
        cmocka_unit_test(the_newest_is_not_the_oldest_while_puzzles_have_been_let_go),
        cmocka_unit_test(lists_on_one_line_are_no_record_together),
        cmocka_unit_test(a_board_in_the_reasoning_of_an_answer_does_not_stand_for_it),
        cmocka_unit_test(an_answer_that_adds_digits_does_not_start_its_puzzle_again),
        cmocka_unit_test(a_reply_that_names_its_puzzle_is_a_record),
        cmocka_unit_test(as_many_named_answers_as_puzzles_go_in_order),
        cmocka_unit_test(nine_tenths_of_one_puzzle_put_all_boards_in_order),
        cmocka_unit_test(a_complete_board_that_is_named_as_a_puzzle_is_still_checked),
        cmocka_unit_test(an_unfinished_answer_is_not_the_puzzle_of_another),
        cmocka_unit_test(a_new_puzzle_ends_the_hold_of_a_title),
        cmocka_unit_test(a_name_of_several_words_may_stand_over_another_puzzle),
        cmocka_unit_test(seventeen_givens_are_enough_to_set_the_turn),
        cmocka_unit_test(a_numbered_title_is_no_header),
        cmocka_unit_test(a_title_does_not_reach_past_json),
        cmocka_unit_test(a_number_before_an_answer_word_does_not_keep_a_remark_from_cancelling_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
