/* The solution counter: its counts, its witnesses, and the work that it takes. */
#include "solve/solve.h"
#include "support/backtrack.h"
#include "support/boards.h"
#include "support/unit.h"

#include <limits.h>

static bool is_digit(char c) {
    return c >= '1' && c <= '9';
}

static void assert_solves(const sudokuval_board *solution, const sudokuval_board *puzzle) {
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        assert_true(is_digit(solution->cells[cell]));
        assert_true(!is_digit(puzzle->cells[cell]) || puzzle->cells[cell] == solution->cells[cell]);
    }
    assert_int_equal(backtrack_count(solution, 1), 1);
}

/* Searches with both builds, which must agree in everything, and checks the witnesses. */
static sudokuval_search checked(const sudokuval_board *puzzle, uint64_t limit,
                                uint64_t quick_guesses) {
    sudokuval_search search;
    sudokuval_search portable;
    sudokuval_count_solutions(puzzle, limit, quick_guesses, 0, &search);
    sudokuval_count_solutions(puzzle, limit, quick_guesses, SUDOKUVAL_NO_SIMD, &portable);
    assert_int_equal(search.count, portable.count);
    assert_int_equal(search.guesses, portable.guesses);
    for (size_t i = 0; i < search.count; i++) {
        assert_solves(&search.solutions[i], puzzle);
        assert_memory_equal(&search.solutions[i], &portable.solutions[i], SUDOKUVAL_CELLS);
    }
    if (search.count == 2) {
        assert_memory_not_equal(&search.solutions[0], &search.solutions[1], SUDOKUVAL_CELLS);
    }
    return search;
}

/* With few quick guesses, even an easy board meets weights and restarts. */
static void assert_count(const sudokuval_board *puzzle, int count) {
    static const uint64_t thresholds[] = {1, 3, QUICK_GUESSES};
    for (size_t i = 0; i < COUNT(thresholds); i++) {
        assert_int_equal(checked(puzzle, 1, thresholds[i]).count, count > 0);
        assert_int_equal(checked(puzzle, 2, thresholds[i]).count, count);
    }
}

static sudokuval_search counted(const sudokuval_board *puzzle) {
    sudokuval_search search;
    sudokuval_count_solutions(puzzle, 2, QUICK_GUESSES, 0, &search);
    return search;
}

/* A proper puzzle with no given to spare, which often takes guesses. */
static sudokuval_board minimal_puzzle(rng *random) {
    sudokuval_board puzzle = random_solution(random);
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        sudokuval_board fewer = puzzle;
        fewer.cells[cell * 31 % SUDOKUVAL_CELLS] = '.';
        if (counted(&fewer).count == 1) {
            puzzle = fewer;
        }
    }
    return puzzle;
}

static sudokuval_board with_random_digit(rng *random, sudokuval_board board) {
    const int cell = random_below(random, SUDOKUVAL_CELLS);
    board.cells[cell] = (char)('1' + random_below(random, 9));
    return board;
}

TEST(the_empty_board_has_many_solutions) {
    const sudokuval_board empty = empty_board();
    assert_count(&empty, 2);
}

TEST(a_full_board_is_its_own_solution_unless_a_cell_is_wrong) {
    const sudokuval_board full = random_solution(&(rng){1});
    assert_count(&full, 1);
    assert_int_equal(counted(&full).guesses, 0);
    for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
        sudokuval_board wrong = full;
        wrong.cells[cell] = (char)('1' + (full.cells[cell] - '0') % 9);
        assert_count(&wrong, 0);
    }
}

TEST(a_conflict_is_seen_without_guessing) {
    for (int a = 0; a < SUDOKUVAL_CELLS; a++) {
        for (int b = 0; b < a; b++) {
            const bool share_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
            const bool conflict = a / 9 == b / 9 || a % 9 == b % 9 || share_box;
            sudokuval_board board = empty_board();
            board.cells[a] = board.cells[b] = (char)('1' + (a + b) % 9);
            const sudokuval_search search = checked(&board, 1, QUICK_GUESSES);
            assert_int_equal(search.count, !conflict);
            assert_int_equal(search.guesses == 0, conflict);
        }
    }
}

TEST(a_cell_without_a_digit_is_seen_without_guessing) {
    const sudokuval_board board = board_of("...1234.."
                                           ".9......."
                                           "........."
                                           "5........"
                                           "6........"
                                           "7........"
                                           "8........"
                                           "........."
                                           ".........");
    assert_count(&board, 0);
    assert_int_equal(counted(&board).guesses, 0);
}

/* Both boxes need their 9 in the third row. */
TEST(a_digit_without_a_cell_is_seen_without_guessing) {
    const sudokuval_board board = board_of("123457..."
                                           "456128..."
                                           "........."
                                           "........."
                                           "........."
                                           "........."
                                           "........."
                                           "........."
                                           ".........");
    assert_count(&board, 0);
    assert_int_equal(counted(&board).guesses, 0);
}

TEST(any_other_char_is_empty) {
    sudokuval_board board = minimal_puzzle(&(rng){2});
    const sudokuval_board puzzle = board;
    for (int c = CHAR_MIN; c <= CHAR_MAX; c++) {
        for (int cell = 0; cell < SUDOKUVAL_CELLS; cell++) {
            if (puzzle.cells[cell] == '.' && !is_digit((char)c)) {
                board.cells[cell] = (char)c;
            }
        }
        assert_int_equal(checked(&board, 2, QUICK_GUESSES).count, 1);
    }
}

TEST(counts_agree_with_backtracking) {
    rng random = {3};
    int seen[3] = {0};
    for (int i = 0; i < 1500; i++) {
        const sudokuval_board solution = random_solution(&random);
        sudokuval_board puzzle = random_puzzle(&random, &solution, 30 + i % 20);
        if (i % 50 < 2) {
            puzzle = minimal_puzzle(&random);
        }
        if (i % 2 == 1) {
            puzzle = with_random_digit(&random, puzzle);
        }
        const int count = backtrack_count(&puzzle, 2);
        assert_count(&puzzle, count);
        seen[count]++;
    }
    assert_true(seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
}

TEST(counts_survive_permuting_and_transposing) {
    rng random = {4};
    int seen[3] = {0};
    for (int i = 0; i < 600; i++) {
        sudokuval_board puzzle = minimal_puzzle(&random);
        puzzle.cells[random_below(&random, SUDOKUVAL_CELLS)] = '.';
        if (i % 2 == 1) {
            puzzle = with_random_digit(&random, puzzle);
        }
        const int count = (int)counted(&puzzle).count;
        for (int j = 0; j < 4; j++) {
            puzzle = shuffled(&random, &puzzle);
            assert_count(&puzzle, count);
        }
        seen[count]++;
    }
    assert_true(seen[0] > 30 && seen[1] > 30 && seen[2] > 30);
}

/* A search to limit 2 begins like one to limit 1, which tells when the first solution comes. */
TEST(a_restart_after_the_first_solution_does_not_count_it_twice) {
    rng random = {5};
    int restarts = 0;
    for (int i = 0; i < 400; i++) {
        const sudokuval_board puzzle = minimal_puzzle(&random);
        const uint64_t quick_guesses = checked(&puzzle, 1, QUICK_GUESSES).guesses + 1;
        const sudokuval_search search = checked(&puzzle, 2, quick_guesses);
        assert_int_equal(search.count, 1);
        restarts += search.guesses >= 2 * quick_guesses;
    }
    assert_true(restarts > 0);
}

/* The bound is a little above the present figure, so that a weakened rule or guess shows. */
TEST(ordinary_puzzles_take_few_guesses) {
    rng random = {6};
    uint64_t guesses = 0;
    for (int i = 0; i < 500; i++) {
        const sudokuval_board puzzle = minimal_puzzle(&random);
        guesses += counted(&puzzle).guesses;
    }
    assert_true(guesses < 1080);
}

/* Found by hill-climbing on the number of guesses, with weights and without. */
TEST(sparse_boards_do_not_stall) {
    static const struct {
        const char *cells;
        int count;
    } worst[] = {
        {"............7.8..3...9....7........4.........98.....7.............8.9....9...7...", 0},
        {"63...8................................3.....81.....6.3......8........3.6.........", 0},
        {".........92.18..6.....6.......6........8.........1....8.....61...................", 0},
        {"...............3.8..4.......9...........7.....1.............7..9.6..5....5.9.6...", 0},
        {".....57..4..1.3..........25..67....2..................3...52................3....", 2},
        {"........3.7............4...8......1.......6........2.......2.6....1.6....3......4", 2},
        {".......38.......2....1...5.......7......................7...5......83..2.....2..3", 0},
        {"....4......8.1........8...7...1...8....8........4.....1.....8.4........5........9", 0},
    };
    rng random = {7};
    for (size_t i = 0; i < COUNT(worst); i++) {
        sudokuval_board puzzle = board_of(worst[i].cells);
        for (int j = 0; j < 20; j++) {
            const sudokuval_search search = checked(&puzzle, 2, QUICK_GUESSES);
            assert_int_equal(search.count, worst[i].count);
            assert_true(search.guesses < 8000);
            puzzle = shuffled(&random, &puzzle);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_empty_board_has_many_solutions),
        cmocka_unit_test(a_full_board_is_its_own_solution_unless_a_cell_is_wrong),
        cmocka_unit_test(a_conflict_is_seen_without_guessing),
        cmocka_unit_test(a_cell_without_a_digit_is_seen_without_guessing),
        cmocka_unit_test(a_digit_without_a_cell_is_seen_without_guessing),
        cmocka_unit_test(any_other_char_is_empty),
        cmocka_unit_test(counts_agree_with_backtracking),
        cmocka_unit_test(counts_survive_permuting_and_transposing),
        cmocka_unit_test(a_restart_after_the_first_solution_does_not_count_it_twice),
        cmocka_unit_test(ordinary_puzzles_take_few_guesses),
        cmocka_unit_test(sparse_boards_do_not_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
