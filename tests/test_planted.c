/* The promise: a file with a wrong board in it never passes, wherever that board stands. */
#include <string.h>

#include "support/plant.h"
#include "support/samples.h"
#include "support/unit.h"

/* A good board comes first, so that there is something to pass. */
static void assert_never_passes(uint64_t seed, int containers, int edits, int rounds) {
    static plant made;
    static char file[PLANT_LIMIT + 128];
    rng random = {seed};
    const size_t head = SUDOKUVAL_CELLS + 2;
    memcpy(file, text("$A\n\n"), head);
    assert_true(passes((feed){.bytes = file, .size = head}));
    for (int round = 0; round < rounds; round++) {
        make_plant(&random, containers, edits, &made);
        memcpy(file + head, made.bytes, made.size);
        if (passes((feed){.bytes = file, .size = head + made.size})) {
            fail_msg("this passes:\n%.*s", (int)made.size, made.bytes);
        }
    }
}

TEST(in_any_layout_inside_any_containers) {
    for (int containers = 0; containers <= 4; containers++) {
        assert_never_passes(1, containers, 0, 1500);
    }
}

TEST(after_any_one_edit) {
    for (int containers = 0; containers <= 3; containers++) {
        assert_never_passes(2, containers, 1, 8000);
    }
}

static const struct {
    const char *text; /* P is the puzzle, W the solution and N its name */
    bool takes_grids;
    bool is_labelled; /* each name stands just before its board, so it holds in any container */
} answer_forms[] = {
    {"Puzzle:\nP\n\nN:\nW\n", true, true},
    {"Input\nP\n\nN\nW\n", true, true},
    {"## Puzzle\n```\nP\n```\n## N\n```\nW\n```\n", true, true},
    {"id,puzzle,N\n1,\"P\",\"W\"\n", true, false},
    {"N;quiz\n\"W\";\"P\"\n", true, false},
    {"<?xml version=\"1.0\"?>\n<puzzle>P</puzzle>\n<N>W</N>\n", true, true},
    {"puzzle = \"\"\"\nP\n\"\"\"\nN = \"\"\"\nW\n\"\"\"\n", true, true},
    {"- puzzle: P\n  N: W\n", false, true},
    {"puzzle=P N=W\n", false, true},
    {"https://example.org/?N=W&puzzle=P\n", false, false},
    {"| puzzle | N |\n|---|---|\n| P | W |\n", false, false},
    {"<?xml version=\"1.0\"?>\n<row puzzle=\"P\" N=\"W\"/>\n", false, true},
    {"{\"prompt\": \"Solve P now\", \"N\": \"It is W.\"}\n", false, true},
    {"{\"N\": \"W\", \"id\": 7, \"board\": \"P\"}\n", false, false},
    {"[\n {\n  \"givens\": \"P\",\n  \"N\": {\"grid\": \"W\"}\n }\n]\n", false, false},
    {"{'question': 'P', 'N': ['W']}\n", false, true},
    {"{\"puzzle\": [\"$B\", \"P\"], \"N\": [\"$T\", \"W\"]}\n", false, false},
    {"{\"puzzle\": {\"0\": \"P\", \"1\": \"$B\"}, \"N\": {\"0\": \"W\", \"1\": \"$T\"}}\n", false,
     false},
};

static const char *const solution_names[] = {
    "solution", "Solution", "SOLVED", "answer",   "output", "prediction",   "completion",
    "response", "reply",    "result", "expected", "target", "model_answer", "solvedGrid"};

static const char *written(const sudokuval_board *board, int style) {
    const char *cells = text("%.81s", board->cells);
    return style == 0   ? cells
           : style == 1 ? replaced(cells, ".", "0")
           : style == 2 ? grid(cells, PACKED)
           : style == 3 ? grid(cells, SPACED)
                        : json(cells);
}

static const char *filled_in(const char *form, const char *name, const char *puzzle,
                             const char *solution) {
    const char *all = "";
    for (const char *at = form; *at; at++) {
        const bool is_puzzle = *at == 'P' && at[1] != 'u';
        const char *other = *at == 'W' ? solution : *at == 'N' ? name : text("%c", *at);
        all = text("%s%s", all, is_puzzle ? puzzle : other);
    }
    return all;
}

/* The right solution passes there, so it is the wrong one that fails. */
static void assert_graded(rng *random, size_t form, const char *name, int containers) {
    static plant made;
    const sudokuval_board right = random_solution(random);
    sudokuval_board puzzle = random_puzzle(random, &right, 20 + random_below(random, 30));
    const int style = random_below(random, answer_forms[form].takes_grids ? 5 : 2);
    const char *sound =
        filled_in(answer_forms[form].text, name, written(&puzzle, style), written(&right, style));
    if (!passes(feed_of(sound))) {
        fail_msg("this fails:\n%s", sound);
    }

    sudokuval_board wrong = right;
    const int slip = random_below(random, 3);
    if (slip == 0) {
        wrong = other_solution(random, &puzzle);
    } else if (slip == 1) {
        puzzle = with_changed_given(random, &puzzle);
    } else {
        wrong.cells[(const char *)memchr(&puzzle, '.', sizeof puzzle) - puzzle.cells] = '.';
    }
    const char *file =
        filled_in(answer_forms[form].text, name, written(&puzzle, style), written(&wrong, style));
    made.size = strlen(file);
    memcpy(made.bytes, file, made.size);
    for (int level = 0; level < containers; level++) {
        wrap(random, &made);
    }
    if (passes((feed){.bytes = made.bytes, .size = made.size})) {
        fail_msg("this passes:\n%.*s", (int)made.size, made.bytes);
    }
}

TEST(nor_a_wrong_solution_under_any_name) {
    rng random = {3};
    for (size_t form = 0; form < COUNT(answer_forms); form++) {
        for (size_t round = 0; round < 10 * COUNT(solution_names); round++) {
            assert_graded(&random, form, solution_names[round % COUNT(solution_names)], 0);
        }
    }
}

TEST(nor_a_wrong_solution_inside_any_containers) {
    rng random = {4};
    for (size_t form = 0; form < COUNT(answer_forms); form++) {
        for (size_t round = 0; answer_forms[form].is_labelled && round < 10 * COUNT(solution_names);
             round++) {
            assert_graded(&random, form, solution_names[round % COUNT(solution_names)],
                          1 + random_below(&random, 2));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_layout_inside_any_containers),
        cmocka_unit_test(after_any_one_edit),
        cmocka_unit_test(nor_a_wrong_solution_under_any_name),
        cmocka_unit_test(nor_a_wrong_solution_inside_any_containers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
