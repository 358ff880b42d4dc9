/* Boards as the values of keys.
 *
 * - Two boards in one object are a pair if just one of them is called the solution.
 * - Once a key has held a board, its later values at that depth must be boards.
 * - Part of a board is damage if it is called the solution, or if its key later holds a board. */
#include "read/members.h"

#include "read/reader.h"
#include "read/refuse.h"

member_key sudokuval_key(const line *name, size_t depth) {
    return (member_key){.hash = sudokuval_hash(name->bytes) + depth,
                        .called_solution = sudokuval_is_called_solution(name->text),
                        .name = sudokuval_quote(name, name->text)};
}

void sudokuval_check_key(sudokuval_reader *reader, const member_key *key, bracket_value *value) {
    board_keys *keys = &reader->brackets.keys;
    size_t known = 0;
    while (known < keys->count && keys->hashes[known] != key->hash) {
        known++;
    }
    if (known < keys->count) {
        if (value->kind != VALUE_BOARD) {
            sudokuval_fault(sudokuval_make_board(value), value->place, "missing-board",
                            "'%s' is not a board of 81 cells here, as it is on line %" PRIu64,
                            key->name.text, keys->lines[known]);
        }
    } else if (value->kind == VALUE_FRAGMENT && key->called_solution) {
        sudokuval_refuse_fragment(sudokuval_make_board(value), value->place);
    } else if (value->kind == VALUE_FRAGMENT) {
        keys->fragment_hash = key->hash;
        keys->fragment = value->place;
    } else if (value->kind == VALUE_BOARD && known < KEY_LIMIT) {
        if (keys->fragment_hash == key->hash) {
            sudokuval_refuse_fragment(sudokuval_emit(reader, SUDOKUVAL_DAMAGED), keys->fragment);
        }
        keys->hashes[known] = key->hash;
        keys->lines[known] = value->place.line;
        keys->count++;
    }
}

void sudokuval_hold_board(sudokuval_reader *reader, held_boards *held, const member_key *key,
                          const entry *board) {
    if (held->count < 2) {
        held->called_solution[held->count] = key->called_solution;
        held->boards[held->count++] = *board;
        return;
    }
    if (held->count++ == 2) {
        sudokuval_emit_entry(reader, &held->boards[0]);
        sudokuval_emit_entry(reader, &held->boards[1]);
    }
    sudokuval_emit_entry(reader, board);
}

static void emit_pair(sudokuval_reader *reader, const entry *puzzle, const entry *solution) {
    const bool blame_solution = solution->record.trouble && !puzzle->record.trouble;
    entry *pair = sudokuval_emit_entry(reader, blame_solution ? solution : puzzle);
    if (!pair->record.trouble) {
        pair->record.kind = SUDOKUVAL_PAIR;
        pair->record.solution = solution->record.board;
        memcpy(pair->places[1], solution->places[0], sizeof pair->places[1]);
    }
}

void sudokuval_release_boards(sudokuval_reader *reader, const held_boards *held) {
    if (held->count == 2 && held->called_solution[0] != held->called_solution[1]) {
        const bool solution_first = held->called_solution[0];
        emit_pair(reader, &held->boards[solution_first], &held->boards[!solution_first]);
    } else if (held->count <= 2) {
        for (size_t i = 0; i < held->count; i++) {
            sudokuval_emit_entry(reader, &held->boards[i]);
        }
    }
}
