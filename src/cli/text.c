#include "cli/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "cli/console.h"
#include "cli/escape.h"
#include "cli/platform.h"

style style_of(FILE *stream, when color) {
    const int fd = fileno(stream);
    const char *no_color = getenv("NO_COLOR");
    const bool terminal = is_terminal(fd);
    const bool suits = terminal && shows_color(fd) && !(no_color && *no_color);
    return (style){.stream = stream,
                   .terminal = terminal,
                   .color = color == WHEN_ALWAYS || (color == WHEN_AUTO && suits),
                   .unicode = shows_unicode(fd)};
}

static void set_tone(const style *look, tone next) {
    /* Only the terminal's own palette, so that its theme keeps them legible on dark and light. */
    static const char *const sequences[] = {
        [TONE_PLAIN] = "\033[0m",        [TONE_PLACE] = "\033[1m",
        [TONE_GOOD] = "\033[1;32m",      [TONE_BAD] = "\033[1;31m",
        [TONE_WARNING] = "\033[1;35m",   [TONE_FAINT] = "\033[2m",
        [TONE_MARKED] = "\033[1;7;31m",  [TONE_NOTE] = "\033[1;36m",
        [TONE_SUSPECT] = "\033[1;7;36m",
    };
    if (look->color) {
        fputs(sequences[next], look->stream);
    }
}

void put_toned(const style *look, tone used, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_tone(look, used);
    vfprintf(look->stream, format, arguments);
    set_tone(look, TONE_PLAIN);
    va_end(arguments);
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

static FILE *put_place(const style *look, const char *name, sudokuval_place place) {
    FILE *out = switch_to(look->stream);
    set_tone(look, TONE_PLACE);
    put_escaped(out, name, FORMAT_TEXT);
    if (place.line > 0) {
        fprintf(out, ":%" PRIu64 ":%" PRIu64, place.line, place.column);
    }
    putc(':', out);
    set_tone(look, TONE_PLAIN);
    putc(' ', out);
    return out;
}

FILE *start_message(const style *look, const char *name, sudokuval_place place, tone severity) {
    static const char *const words[] = {
        [TONE_BAD] = "error:", [TONE_WARNING] = "warning:", [TONE_NOTE] = "note:"};
    FILE *out = put_place(look, name, place);
    set_tone(look, severity);
    fputs(words[severity], out);
    set_tone(look, TONE_PLAIN);
    putc(' ', out);
    return out;
}

void put_findings(const style *look, const verdict *checked) {
    for (size_t i = 0; i < checked->problem_count; i++) {
        const sudokuval_problem *problem = &checked->problems[i];
        const char *file = origin_of(checked, problem)->name;
        FILE *out = start_message(look, file, locate_problem(checked, problem), TONE_BAD);
        describe(out, checked, problem);
        fprintf(out, " [%s]\n", sudokuval_code_name(problem->code));
    }
}

void put_trouble(const style *look, const char *name, const sudokuval_record *record) {
    const trouble_code code = sudokuval_trouble_of(record);
    if (code == TROUBLE_OPEN_FAILED || code == TROUBLE_READ_FAILED) { /* as other commands do */
        fputs("sudokuval: ", switch_to(look->stream));
        fprintf(put_place(look, name, record->trouble_place), "%s\n", record->message);
        return;
    }

    const tone severity = record->kind == SUDOKUVAL_WARNING ? TONE_WARNING : TONE_BAD;
    put_escaped(start_message(look, name, record->trouble_place, severity), record->message,
                FORMAT_TEXT);
    fprintf(look->stream, " [%s]\n", record->trouble);
}

void put_hidden(const style *look, const char *name, uint64_t count, const char *what) {
    if (count > 0) {
        fprintf(put_place(look, name, WHOLE_INPUT), "%" PRIu64 " more %s%s not shown\n", count,
                what, plural(count));
    }
}

void put_valid_board(const style *look, const char *name, const sudokuval_board *board,
                     bool is_pair, sudokuval_options rules) {
    FILE *out = put_place(look, name, WHOLE_INPUT);
    put_toned(look, TONE_GOOD, "valid");
    if (is_pair) {
        fputs(", solves its puzzle", out);
    } else if (count_filled(board) == SUDOKUVAL_CELLS) {
        fputs(", solved", out);
    } else {
        fprintf(out, ", %d of 81 cells filled", count_filled(board));
    }
    fprintf(out, "%s%s%s\n", rules & SUDOKUVAL_SOLVABLE ? ", solvable" : "",
            rules & SUDOKUVAL_UNIQUE ? ", one solution" : "",
            rules & SUDOKUVAL_MINIMAL ? ", minimal" : "");
}

static void put_failures(const style *look, uint64_t count, const char *what) {
    if (count > 0) {
        fputs(", ", look->stream);
        put_toned(look, TONE_BAD, "%" PRIu64 " %s", count, what);
    }
}

void put_summary(const style *look, const char *name, const tally *counts) {
    const uint64_t judged = counts->valid + counts->invalid;
    const uint64_t unreadable = counts->damaged + counts->errors;
    const uint64_t boards = judged + unreadable;

    FILE *out = put_place(look, name, WHOLE_INPUT);
    if (counts->files > 0) {
        fprintf(out, "%" PRIu64 " file%s, ", counts->files, plural(counts->files));
    }

    if (counts->files == 0 && judged == 0 && counts->damaged <= 1) {
        put_toned(look, TONE_BAD, "unreadable");
    } else if (counts->files == 0 && boards == 1) {
        put_toned(look, TONE_BAD, "invalid");
    } else {
        fprintf(out, "%" PRIu64 " board%s", boards, plural(boards));
        put_failures(look, counts->invalid, "invalid");
        put_failures(look, unreadable, "unreadable");
        if (counts->valid == boards) {
            fputs(", ", out);
            put_toned(look, TONE_GOOD, "all valid");
        }
    }
    putc('\n', out);
}
