#include "read/search.h"

enum {
    SMALLEST_PART = 4096 /* more than any layout needs for a board */
};

void sudokuval_begin_searches(search_stack *stack) {
    stack->depth = 0;
    stack->room = (workspace){stack->text, sizeof stack->text, stack->checkpoints};
}

search_start sudokuval_push_search(search_stack *stack, excerpt text) {
    const bool fits = length_of(text.bytes) <= stack->room.size || sudokuval_is_verbatim(&text);
    /* Half of the room is left for the pieces inside. */
    const size_t most = stack->room.size / 2;
    if (stack->depth == PIECE_LIMIT || (!fits && most < SMALLEST_PART)) {
        return SEARCH_TOO_DEEP;
    }
    const cut part = fits ? (cut){length_of(text.bytes), true}
                          : sudokuval_find_cut((span){text.bytes.start, text.bytes.start + most});

    search_level *level = &stack->levels[stack->depth++];
    level->before = stack->room;
    level->rest.bytes = span_of("");
    if (!fits) {
        level->rest = sudokuval_excerpt_from(&text, text.bytes.start + part.size);
        text.bytes.end = level->rest.bytes.start;
    }
    sudokuval_open_piece(&level->text, &text, &stack->room);
    sudokuval_open_text(&level->reading.in, level->text.text);
    sudokuval_begin_layout(&level->reading, NULL, NULL);
    return part.safe ? SEARCH_BEGUN : SEARCH_BEGUN_WITH_CUT;
}

excerpt sudokuval_pop_search(search_stack *stack) {
    const search_level *level = &stack->levels[--stack->depth];
    stack->room = level->before;
    return level->rest;
}

static void place_in_input(search_stack *stack, sudokuval_place *places, size_t count) {
    for (size_t depth = stack->depth; depth-- > 0;) {
        sudokuval_place_outside(&stack->levels[depth].text, places, count);
    }
}

static void place_board(search_stack *stack, found_board *board) {
    if (board->trouble) {
        place_in_input(stack, &board->place, 1);
        place_in_input(stack, &board->trouble_place, 1);
        return;
    }
    for (int cell = 0; board->packed && cell < SUDOKUVAL_CELLS; cell++) {
        board->places[cell] = place_of_cell(board, cell);
    }
    board->packed = false;
    place_in_input(stack, board->places, SUDOKUVAL_CELLS);
    board->place = board->places[0];
}

void sudokuval_place_event(search_stack *stack, event *found) {
    if (found->kind == EVENT_BOARD || found->kind == EVENT_WARNING) {
        place_board(stack, &found->board);
    } else if (found->kind == EVENT_LINE && found->line.size > 0) {
        place_in_input(stack, &found->line.place, 1);
    } else if (found->kind == EVENT_CLOSE && found->close.empty.size > 0) {
        place_in_input(stack, &found->close.empty.place, 1);
    } else if (found->kind == EVENT_END) {
        place_in_input(stack, &found->place, 1);
    }
}
