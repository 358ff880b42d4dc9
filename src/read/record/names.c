#include "read/record/names.h"

void sudokuval_set_name(name *set, const excerpt *text) {
    set->size = (uint8_t)sudokuval_unescape_text(trimmed(text->bytes, SPACE), text->used, set->text,
                                                 sizeof set->text);
}

quotation sudokuval_quote_name(span text) {
    const snippet kept = sudokuval_snip_bytes(text);
    return sudokuval_quote(&kept);
}

static bool ends_in(span text, const char *word) {
    return length_of(text) >= strlen(word) &&
           sudokuval_search_for((span){text.end - strlen(word), text.end}, word);
}

/* As in unsolved, to_solve and toSolve, but not auto_solved. */
static bool is_yet_to_solve(span before, span from_sol) {
    if (ends_in(before, "un")) {
        return true;
    }
    before.end -= ends_in(before, "_") || ends_in(before, " ") || ends_in(before, "-");
    return ends_in(before, "to") && sudokuval_search_for(from_sol, "solve") == from_sol.start &&
           sudokuval_search_for(from_sol, "solved") != from_sol.start;
}

bool sudokuval_is_solution_name(span text) {
    for (span rest = text; (rest.start = sudokuval_search_for(rest, "sol")); rest.start++) {
        if (!is_yet_to_solve((span){text.start, rest.start}, rest)) {
            return true;
        }
    }
    return sudokuval_search_for(text, "answer") != NULL;
}

bool sudokuval_is_plainly_solution(span text) {
    return (length_of(text) == strlen("solution") && sudokuval_search_for(text, "solution")) ||
           (length_of(text) == strlen("answer") && sudokuval_search_for(text, "answer"));
}
