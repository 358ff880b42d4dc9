/* The promise: a wrong answer never passes if any tie holds, and unrelated boards always do. */
#include <stdio.h>
#include <string.h>

#include "support/plant.h"
#include "support/samples.h"
#include "support/unit.h"
#include "support/writer.h"

typedef struct {
    sudokuval_board puzzle;
    sudokuval_board right;
} game;

static game random_game(rng *random) {
    const sudokuval_board right = random_solution(random);
    return (game){random_puzzle(random, &right, 30 + random_below(random, 10)), right};
}

/* A sound grid with two digits swapped throughout, which keeps most givens but not all. */
static sudokuval_board swapped(const game *played) {
    sudokuval_board wrong = played->right;
    const char one = played->puzzle.cells[strspn(text("%.81s", played->puzzle.cells), ".")];
    const char other = (char)(one == '9' ? '1' : one + 1);
    for (int i = 0; i < SUDOKUVAL_CELLS; i++) {
        if (wrong.cells[i] == one || wrong.cells[i] == other) {
            wrong.cells[i] = (char)(one + other - wrong.cells[i]);
        }
    }
    return wrong;
}

static sudokuval_board filled_with_ones(const game *played) {
    return board_of(replaced(text("%.81s", played->puzzle.cells), ".", "1"));
}

/* Two boards, or one pair if the layout has pairs. */
static const char *written(const layout *form, sudokuval_board first, sudokuval_board second) {
    static sample_file file;
    file.form = form;
    file.line_end = "\n";
    file.records = form->between_boards ? 1 : 2;
    file.boards[0][0] = first;
    file.boards[0][1] = second;
    file.boards[1][0] = second;
    const feed bytes = write_file(&file);
    return text("%.*s", (int)bytes.size, bytes.bytes);
}

static void assert_passes(const char *file) {
    if (!passes(feed_of(file))) {
        fail_msg("this fails:\n%s", file);
    }
}

static void assert_fails_in_containers(rng *random, const char *file, int containers) {
    static plant made;
    made.size = strlen(file);
    memcpy(made.bytes, file, made.size);
    for (int level = 0; level <= containers; level++) {
        if (passes((feed){.bytes = made.bytes, .size = made.size})) {
            fail_msg("this passes:\n%.*s", (int)made.size, made.bytes);
        }
        wrap(random, &made);
    }
}

enum {
    ROUNDS = 20
};

TEST(by_its_cells_or_its_record_in_any_layout) {
    rng random = {1};
    for (size_t i = 0; i < ROUNDS * layout_count; i++) {
        const layout *form = &layouts[i % layout_count];
        const game played = random_game(&random);
        assert_passes(written(form, played.puzzle, played.right));
        assert_fails_in_containers(&random, written(form, played.puzzle, swapped(&played)), 1);
        assert_fails_in_containers(&random, written(form, played.puzzle, filled_with_ones(&played)),
                                   1);

        const char *unrelated =
            written(form, played.puzzle, other_solution(&random, &played.puzzle));
        if (form->between_boards) {
            assert_fails_in_containers(&random, unrelated, 0);
        }
    }
}

TEST(by_its_turn_in_any_layout) {
    rng random = {2};
    for (size_t i = 0; i < ROUNDS * layout_count; i++) {
        const layout *form = &layouts[i % layout_count];
        const game first = random_game(&random);
        const game second = random_game(&random);
        const char *start = text("%s\n", written(form, first.puzzle, first.right));
        const sudokuval_board wrong = other_solution(&random, &second.puzzle);
        assert_passes(text("%s%s", start, written(form, second.puzzle, second.right)));
        assert_fails_in_containers(&random,
                                   text("%s%s", start, written(form, second.puzzle, wrong)), 0);
    }
}

TEST(by_its_title_in_any_layout_with_no_words_of_its_own) {
    const char *const titles[] = {"Solution:", "Solved!\nTook 3 ms", "## My answer", "Output"};
    rng random = {3};
    for (size_t i = 0; i < ROUNDS * layout_count; i++) {
        const layout *form = &layouts[i % layout_count];
        if (*form->head || strpbrk(form->before, "aeiou") || form->between_boards) {
            continue;
        }
        const game played = random_game(&random);
        const char *start =
            text("%.81s\n%s\n", played.puzzle.cells, titles[random_below(&random, 4)]);
        const sudokuval_board wrong = other_solution(&random, &played.puzzle);
        assert_passes(text("%s%s", start, written(form, played.right, played.right)));
        assert_fails_in_containers(&random, text("%s%s", start, written(form, wrong, played.right)),
                                   0);
    }
}

TEST(unrelated_boards_pass_in_any_order) {
    rng random = {4};
    for (size_t i = 0; i < ROUNDS * layout_count; i++) {
        const layout *form = &layouts[i % layout_count];
        const bool is_record = form->between_boards || !strchr(form->after, '\n');
        const char *file = "";
        for (int j = 0; j < 4 && !is_record; j++) {
            const game one = random_game(&random);
            const game other = random_game(&random);
            file = text("%s%s\n", file,
                        written(form, random_below(&random, 2) ? one.puzzle : one.right,
                                random_below(&random, 2) ? other.puzzle : other.right));
            assert_passes(file);
        }
    }
}

/* ---- Deep in a file that the short cut reads ---- */

enum {
    GAMES = 150
};

static const struct {
    const char *head;
    const char *middle; /* between all the puzzles and all the answers; NULL if they take turns */
    const char *tail;
    const char *board;
} books[] = {
    {"", NULL, "", "%.81s\n"},
    {"id,grid\n", NULL, "", "7,%.81s\n"},
    {"", NULL, "", "{\"id\": 7, \"grid\": \"%.81s\"}\n"},
    {"Puzzles:\n", "Solutions:\n", "", "%.81s\n"},
    {"PUZZLES = [\n", "]\nSOLUTIONS = [\n", "]\n", "  '%.81s',\n"},
    {"id,puzzle\n", "\nSolutions\n\nid,solution\n", "", "7,%.81s\n"},
};

static char *add_text(char *end, const char *words) {
    return end + sprintf(end, "%s", words);
}

static char *add_board(char *end, size_t book, const sudokuval_board *board) {
    return add_text(end, replaced(books[book].board, "%.81s", text("%.81s", board->cells)));
}

static feed write_book(size_t book, const game *games) {
    static char file[GAMES * 256];
    char *end = add_text(file, books[book].head);
    for (int i = 0; i < GAMES; i++) {
        end = add_board(end, book, &games[i].puzzle);
        if (!books[book].middle) {
            end = add_board(end, book, &games[i].right);
        }
    }
    if (books[book].middle) {
        end = add_text(end, books[book].middle);
        for (int i = 0; i < GAMES; i++) {
            end = add_board(end, book, &games[i].right);
        }
    }
    add_text(end, books[book].tail);
    return feed_of(file);
}

TEST(the_short_cut_hides_no_wrong_answer) {
    static game games[GAMES];
    rng random = {5};
    for (size_t round = 0; round < ROUNDS * COUNT(books); round++) {
        const size_t book = round % COUNT(books);
        for (int i = 0; i < GAMES; i++) {
            games[i] = random_game(&random);
        }
        assert_true(passes(write_book(book, games)));

        game *spoiled = &games[1 + random_below(&random, GAMES - 1)];
        spoiled->right =
            random_below(&random, 2) ? swapped(spoiled) : other_solution(&random, &spoiled->puzzle);
        const feed file = write_book(book, games);
        uint64_t taken = 0;
        assert_false(passes(file));
        assert_int_equal(digest(file, 0, &taken), digest(file, 0, NULL));
        assert_true(taken > GAMES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_its_cells_or_its_record_in_any_layout),
        cmocka_unit_test(by_its_turn_in_any_layout),
        cmocka_unit_test(by_its_title_in_any_layout_with_no_words_of_its_own),
        cmocka_unit_test(unrelated_boards_pass_in_any_order),
        cmocka_unit_test(the_short_cut_hides_no_wrong_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
