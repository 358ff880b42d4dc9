#include "read/scan/candidate.h"

static const size_t FEWEST_FIELDS = (size_t)3 * SUDOKUVAL_CELLS; /* as in version 1 */
static const size_t LAST_VERSION = 5;                            /* whose fields are known */

unsigned sudokuval_game_version(span line) {
    const size_t size = strlen("version: 1");
    const bool has_one = line.size >= size && is_digit(line.at[line.size - 1]) &&
                         starts_with(span_from(line, line.size - size), "version: ");
    return has_one ? (unsigned)(line.at[line.size - 1] - '0') : 0;
}

size_t sudokuval_read_game(findings *found, const folded_line *line, unsigned version) {
    const size_t bars = line->text.size > FEWEST_FIELDS ? count_of(line->text, "|") : 0;
    const bool is_like_game = bars == FEWEST_FIELDS || bars == FEWEST_FIELDS + 1;
    const span data = {line->text.at,
                       version > 0 || is_like_game ? count_leading(line->text, DIGITS "|,-") : 0};
    if (!is_like_game && (version == 0 || (bars < SUDOKUVAL_CELLS && char_at(data, 1) != '|'))) {
        return 0;
    }
    const size_t fields = version < 3 ? 3 : version; /* for each cell */
    if (version == 0 || version > LAST_VERSION || count_of(data, "|") != fields * SUDOKUVAL_CELLS) {
        ADD_ERROR(found, FOUND_DAMAGE, TROUBLE_CELL_COUNT, place_in_line(line, 0),
                  "this is no whole OpenSudoku game of version 1 to 5; it says version %u",
                  version);
        return version > 0 ? find_text(line->text, " ") : 0;
    }
    raw_cell cells[SUDOKUVAL_CELLS];
    for (size_t i = 0, offset = 0; i < fields * SUDOKUVAL_CELLS; i++) {
        const size_t size = find_text(span_from(data, offset), "|");
        const char first = data.at[offset];
        if (i % fields == 0) {
            const char mark = (char)(size == 1 && is_digit(first) ? first : MARK_BAD);
            cells[i / fields] = (raw_cell){place_in_line(line, offset), mark, {first}};
        }
        offset += size + 1;
    }
    const candidate game = {cells, SUDOKUVAL_CELLS, .is_regular = true};
    sudokuval_add_candidate(found, &game)->likeness = LIKE_BOARD;
    return data.size;
}
