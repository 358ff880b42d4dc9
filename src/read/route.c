#include "read/route.h"

#include "read/tail.h"

void sudokuval_begin_routes(router *routes, records_state *records) {
    routes->records = records;
    routes->tail_size = 0;
    sudokuval_begin_searches(&routes->search);
}

static void search_text(router *routes, excerpt text) {
    event trouble = {.kind = EVENT_WARNING, .found.label = span_of("")};
    begin_board(&trouble.board, text.place);
    if (!sudokuval_wants_text(routes->records)) {
        return;
    }
    const search_start start = sudokuval_push_search(&routes->search, text);
    if (start == SEARCH_TOO_DEEP && sudokuval_has_room_for(text.bytes, NEAR_CELLS)) {
        trouble.kind = EVENT_BOARD;
        sudokuval_fault(&trouble.board, text.place, "too-deep",
                        "this text may hold a board, but lies inside too many strings to search");
    } else if (start == SEARCH_BEGUN_WITH_CUT) {
        trouble.board.place.column = length_of(searching(&routes->search)->in.unread) + 1;
        sudokuval_warn_of_cut(&trouble.board);
    }
    if (start != SEARCH_TOO_DEEP) {
        sudokuval_open_piece_group(routes->records);
    }
    if (trouble.board.trouble) {
        sudokuval_place_event(&routes->search, &trouble);
        sudokuval_take_event(routes->records, &trouble);
    }
}

static void search_tail(router *routes, size_t size) {
    const excerpt tail = sudokuval_tail_of(&routes->reply, size);
    routes->tail_size =
        length_of(tail.bytes) < length_of(routes->reply.bytes) ? length_of(tail.bytes) : 0;
    routes->boards_before_tail = routes->records->stack.boards;
    search_text(routes, tail);
}

static void begin_search(router *routes, const excerpt *text) {
    if (routes->search.depth == 0 && sudokuval_wants_last_board(routes->records)) {
        routes->reply = *text;
        search_tail(routes, 0);
    } else {
        search_text(routes, *text);
    }
}

static void end_search(router *routes) {
    const excerpt rest = sudokuval_pop_search(&routes->search);
    sudokuval_close_piece_group(routes->records);
    if (!is_empty(rest.bytes)) {
        search_text(routes, rest);
    } else if (routes->search.depth == 0 && routes->tail_size > 0) {
        const size_t longer = TAIL_GROWTH * routes->tail_size;
        routes->tail_size = 0;
        if (!sudokuval_has_sound_board(routes->records, routes->boards_before_tail)) {
            search_tail(routes, longer);
        }
    }
}

bool sudokuval_route(router *routes, event *next) {
    const bool in_search = routes->search.depth > 0;
    if (next->kind == EVENT_TEXT) {
        begin_search(routes, &next->text);
        return false;
    }
    if (in_search && next->kind == EVENT_STOP) {
        end_search(routes);
        return false;
    }
    if (in_search) {
        sudokuval_place_event(&routes->search, next);
    }
    return sudokuval_take_event(routes->records, next);
}
