/* - Whole boards pair first, and the others then stand alone.
 * - In an object only names pair. On a line or in a row the solution is the second, unless the
 *   header says otherwise.
 * - Boards among other text pair by name, or on a line or in a row if they are the only two and
 *   look like a puzzle and a solution. */
#include "read/record/pairs.h"

/* Of the boards that are called the solution, or of the others: the whole one, or the only one. */
static candidate *one_called(bool solution, candidate *const *boards, size_t count) {
    candidate *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        if (boards[i]->called_solution == solution) {
            if (boards[i]->board.whole) {
                return boards[i];
            }
            found = boards[i];
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

/* As a link under "solver_url" may. */
static bool only_repeats(const candidate *puzzle, const candidate *solution) {
    return !solution->board.whole && !sudokuval_is_plainly_solution(text_of_name(&solution->key)) &&
           !puzzle->board.trouble && !solution->board.trouble &&
           memcmp(&puzzle->board.board, &solution->board.board, sizeof(sudokuval_board)) == 0;
}

static bool looks_like_pair(const found_board *first, const found_board *second) {
    return !first->trouble && !second->trouble && !sudokuval_is_complete(first) &&
           sudokuval_is_complete(second);
}

static pair_choice pair_whole(candidate *first, candidate *second, bool by_position) {
    if (first->called_solution && !second->called_solution) {
        return (pair_choice){second, first, false};
    }
    const bool by_name = second->called_solution && !first->called_solution;
    return by_name || by_position ? (pair_choice){first, second, false} : (pair_choice){0};
}

pair_choice sudokuval_choose_pair(group_kind kind, candidate *const *boards, size_t count) {
    const bool by_position = kind != GROUP_BRACKETS && kind != GROUP_TAG;
    candidate *whole[2];
    size_t wholes = 0;
    for (size_t i = 0; i < count && wholes < 2; i++) {
        whole[wholes] = boards[i];
        wholes += boards[i]->board.whole;
    }
    if (wholes == 2) {
        return pair_whole(whole[0], whole[1], by_position);
    }

    candidate *puzzle = one_called(false, boards, count);
    candidate *solution = one_called(true, boards, count);
    if (puzzle && solution && !only_repeats(puzzle, solution)) {
        return (pair_choice){puzzle, solution, true};
    }
    if (by_position && count == 2 && looks_like_pair(&boards[0]->board, &boards[1]->board)) {
        return (pair_choice){boards[0], boards[1], true};
    }
    return (pair_choice){0};
}
