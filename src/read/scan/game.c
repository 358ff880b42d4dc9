#include "read/scan/game.h"

#include "read/scan/examine.h"

static const size_t FEWEST_FIELDS = 3; /* for each cell; from version 3 on, the version says */
static const size_t LAST_VERSION = 5;  /* whose fields are known */

unsigned sudokuval_game_version(span line) {
    const char last = last_of(line);
    if (!is_digit(last) || !ends_with(head_of(line, line.size - 1), "version: ")) {
        return 0;
    }
    return (unsigned)(last - '0');
}

/* Even without its version, a game shows by its number of bars. */
static bool is_game(span line, unsigned version) {
    const size_t fewest_bars = FEWEST_FIELDS * SUDOKUVAL_CELLS;
    size_t bars = 0;
    if (line.size > fewest_bars) {
        bars = count_of(line, "|");
    }
    if (bars == fewest_bars || bars == fewest_bars + 1) {
        return true;
    }
    const bool starts_with_cell = has_at(line, 0, DIGITS "|,-") && has_at(line, 1, "|");
    return version > 0 && (bars >= SUDOKUVAL_CELLS || starts_with_cell);
}

/* The first field of each cell is its digit. */
static void add_game(findings *found, const folded_line *line, span data, size_t fields) {
    raw_cell cells[SUDOKUVAL_CELLS];
    size_t offset = 0;
    for (size_t i = 0; i < fields * SUDOKUVAL_CELLS; i++) {
        const size_t size = find_text(span_from(data, offset), "|");
        if (i % fields == 0) {
            const char first = data.at[offset];
            const char mark = (char)(size == 1 && is_digit(first) ? first : MARK_BAD);
            cells[i / fields] = (raw_cell){place_in_line(line, offset), mark, {first}};
        }
        offset += size + 1;
    }

    const candidate game = {cells, SUDOKUVAL_CELLS, .is_regular = true};
    sudokuval_add_candidate(found, &game)->spot = SPOT_GAME;
}

size_t sudokuval_read_game(findings *found, const folded_line *line, unsigned version) {
    if (!is_game(line->text, version)) {
        return 0;
    }
    const span data = head_of(line->text, count_leading(line->text, DIGITS "|,-"));
    const size_t fields = larger(version, FEWEST_FIELDS);
    if (version > 0 && version <= LAST_VERSION && count_of(data, "|") == fields * SUDOKUVAL_CELLS) {
        add_game(found, line, data, fields);
        return data.size;
    }

    sudokuval_add_trouble(found, FOUND_LOSS, TROUBLE_CELL_COUNT, place_in_line(line, 0),
                          "this is no whole OpenSudoku game of version 1 to 5; it says version %u",
                          version);
    if (version == 0) {
        return 0;
    }
    return find_text(line->text, " ");
}
