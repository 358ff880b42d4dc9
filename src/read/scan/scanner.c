#include "read/scan/scanner.h"

#include "read/scan/classify.h"
#include "read/scan/game.h"
#include "read/scan/items.h"
#include "read/scan/layout.h"
#include "read/scan/one_line.h"
#include "read/scan/shape.h"
#include "read/scan/words.h"

void sudokuval_start_scanner(board_scanner *scanner, findings *found, bool expects_boards) {
    scanner->found = found;
    scanner->folded.memory = found->memory;
    scanner->run.memory = found->memory;
    scanner->stack.context.found = found;
    scanner->stack.context.expects_boards = expects_boards;
}

/* ---- Runs ---- */

static void take_run(line_scan *scan, surroundings setting, bool precedes_text) {
    cell_run *run = &scan->scanner->run;
    /* Fields may have one more cell than characters, as ,,,,,, has. */
    if (setting == ALONE || run->characters.count + 1 >= SHORTEST_ROW) {
        candidate cells = sudokuval_read_run(run, precedes_text);
        cells.setting = setting;
        sudokuval_classify_cells(scan, cells);
    }
}

static void end_run_before(line_scan *scan, token_kind next) {
    take_run(scan, setting_in_line(scan, false), next != TOKEN_CLOSE);
    sudokuval_restart_run(&scan->scanner->run, next == TOKEN_OPEN ? AFTER_BRACKET : AFTER_TEXT);
}

static void end_run_with_line(line_scan *scan) {
    cell_run *run = &scan->scanner->run;
    take_run(scan, setting_in_line(scan, run->start == AFTER_LINE_START), false);
    sudokuval_restart_run(run, AFTER_LINE_START);
}

/* In brackets a run goes on over line ends, unless its first line is a row or a board already. A
 * list that goes on has no vacant places, and has its separator at the end of each line. */
static bool run_goes_on(cell_run *run, span line) {
    if (run->start != AFTER_BRACKET || holds(line, "|")) {
        return false;
    }
    if (run->tokens.count == 0) {
        return true;
    }

    const bool ends_in_comma = last_of(line) == ',';
    const bool ends_list =
        (ends_in_comma && holds(line, ",,")) || (!ends_in_comma && holds_any(line, ",\t"));
    if (ends_list || run->tokens.at[0].separator) {
        return false;
    }
    if (run->is_continued) {
        return true;
    }
    const size_t count = sudokuval_read_run(run, false).count;
    return count != 9 && count != SUDOKUVAL_CELLS;
}

static void end_line_of_tokens(line_scan *scan) {
    cell_run *run = &scan->scanner->run;
    const span line = trim(scan->line->text, " \t");
    if (run->start == AFTER_LINE_START && run->tokens.count == 2 && last_of(line) == ',') {
        run->start = AFTER_BRACKET; /* "4," is in a list, even if a slip has ended the run before */
    }

    if (!run_goes_on(run, line)) {
        end_run_with_line(scan);
    } else if (run->tokens.count > 0) {
        run->is_continued = true;
    }
}

/* ---- Tokens ---- */

static void take_bracket(line_scan *scan, token bracket) {
    const bool opens = bracket.kind == TOKEN_OPEN;
    scan->brackets++;
    sudokuval_add_bracket(&scan->scanner->stack, opens);
    if (opens) {
        scan->bracket = bracket.sign;
        scan->result.opened++;
    } else {
        scan->bracket = '\0';
        scan->result.opened--;
        raise_kind(&scan->result, LINE_CLOSERS);
    }
}

static void take_token(line_scan *scan, token next) {
    cell_run *run = &scan->scanner->run;
    const bool is_of_run = next.kind == TOKEN_CELLS || next.kind == TOKEN_SEPARATOR;
    if (is_of_run && run->tokens.count < LONGEST_RUN) {
        sudokuval_extend_run(run, scan->line, next);
        if (next.kind == TOKEN_CELLS && run->start != AFTER_BRACKET) {
            raise_kind(&scan->result, LINE_TEXT); /* unless they turn out to be a row */
        }
        return;
    }

    end_run_before(scan, next.kind);
    switch (next.kind) {
    case TOKEN_OPEN:
    case TOKEN_CLOSE:
        take_bracket(scan, next);
        return;
    case TOKEN_WORD:
        sudokuval_add_word(scan, next);
        break;
    case TOKEN_LONG:
        sudokuval_take_long_token(scan, next);
        break;
    case TOKEN_ROUNDED:
        sudokuval_take_rounded(scan, next);
        break;
    default:
        if (next.sign == '<') {
            scan->brackets++;
            scan->bracket = '<';
        }
    }
    raise_kind(&scan->result, LINE_TEXT);
}

static void take_tokens(line_scan *scan, size_t offset, line_shape shape) {
    const span line = scan->line->text;
    if (shape == SHAPE_SENTENCE) {
        const size_t size = ends_with(line, ":") ? line.size - 1 : line.size;
        take_token(scan, (token){TOKEN_WORD, .size = size});
        return;
    }

    for (token next; sudokuval_next_token(line, offset, &next); offset = next.offset + next.size) {
        if (shape == SHAPE_FIELDS && (next.kind == TOKEN_WORD || next.kind == TOKEN_OTHER)) {
            next = (token){TOKEN_CELLS, MARK_BAD, .offset = next.offset, .size = next.size};
        }
        take_token(scan, next);
    }
}

/* ---- Lines ---- */

static void take_line_of_tokens(line_scan *scan, line_shape shape) {
    board_scanner *scanner = scan->scanner;
    const size_t game_size = sudokuval_read_game(scanner->found, scan->line, scanner->game_version);
    scanner->game_version = sudokuval_game_version(scan->line->text);
    if (game_size > 0) {
        raise_kind(&scan->result, LINE_CELLS);
    }

    take_tokens(scan, game_size, shape);
    end_line_of_tokens(scan);

    if (scan->result.kind == LINE_TEXT) {
        sudokuval_add_gap(&scanner->stack, GAP_TEXT);
        sudokuval_take_title(scan);
        if (scanner->run.start == AFTER_BRACKET) {
            scan->result.kind = LINE_LEAD_IN;
        }
    }
}

static void take_line_of_characters(line_scan *scan) {
    const span line = scan->line->text;
    const token whole = {.size = line.size, .number = sudokuval_kind_of_number(trim(line, " "))};
    candidate cells = sudokuval_read_characters(&scan->scanner->run, scan->line, whole);
    cells.setting = ALONE;
    raise_kind(&scan->result, LINE_TEXT); /* unless they turn out to be a row */
    sudokuval_classify_cells(scan, cells);
}

static void take_line(line_scan *scan) {
    board_scanner *scanner = scan->scanner;
    const bool is_in_brackets = scanner->run.start == AFTER_BRACKET;
    if (!is_in_brackets && (sudokuval_take_item(scan) || sudokuval_take_plain_line(scan))) {
        return;
    }

    const span line = scan->line->text;
    const line_shape shape = sudokuval_shape_of_line(line, scanner->has_dashes_as_cells);
    if (shape == SHAPE_BLANK) {
        sudokuval_add_gap(&scanner->stack, GAP_BLANK);
    } else if (shape == SHAPE_RULE) {
        if (!holds(line, "+")) {
            sudokuval_underline_row(&scanner->stack);
        }
        sudokuval_add_gap(&scanner->stack, GAP_RULE);
    } else if (shape == SHAPE_FENCE) {
        end_run_with_line(scan);
        sudokuval_end_grid(&scanner->stack, ABOVE_TEXT);
    } else if (shape == SHAPE_CHARACTERS && !is_in_brackets) {
        take_line_of_characters(scan);
    } else {
        take_line_of_tokens(scan, shape);
    }
}

scanned_text sudokuval_scan_line(board_scanner *scanner, span *text, sudokuval_place *place,
                                 bool is_cut) {
    folded_line line;
    sudokuval_fold_line(&scanner->folded, text, place, &line);
    line_scan scan = {scanner, &line, is_cut && text->size == 0, .result = {.lines = 1}};
    take_line(&scan);
    return scan.result;
}

scanned_text sudokuval_scan_lines(board_scanner *scanner, span text, sudokuval_place place,
                                  bool is_cut) {
    scanned_text all = sudokuval_scan_line(scanner, &text, &place, is_cut);
    while (text.size > 0) {
        const scanned_text next = sudokuval_scan_line(scanner, &text, &place, is_cut);
        raise_kind(&all, next.kind);
        all.lines++;
        all.opened += next.opened;
        all.has_words = all.has_words || next.has_words;
    }
    return all;
}

void sudokuval_set_title(board_scanner *scanner, span words) {
    sudokuval_read_text(&scanner->title, (worded_line){span_of(""), words, span_of("")});
}

bool sudokuval_is_inside_run(const board_scanner *scanner) {
    return scanner->run.tokens.count > 0;
}

void sudokuval_end_scan(board_scanner *scanner) {
    sudokuval_end_items(scanner);
    line_scan scan = scan_between_lines(scanner);
    end_run_with_line(&scan);
    sudokuval_end_stack(&scanner->stack);

    scanner->title = (title_state){.role = ROLE_NONE};
    scanner->game_version = 0;
    scanner->has_dashes_as_cells = false;
}
