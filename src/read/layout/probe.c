/* Prose and programs are full of brackets, so one counts only if it closes as data does.
 *
 * It does not if it meets a wrong closer or a string that is left open. Nor if it spans lines and
 * has a sentence or a statement in it: a phrase, a semicolon, or unlike values without a comma. */
#include "read/layout/probe.h"

#include "read/layout/events.h"
#include "read/layout/lexemes.h"

enum {
    SHORTEST_ROW = sizeof "[1 2 3 4 5 6 7 8 9]" - 1
};

/* What came last, if no comma has since. */
typedef enum {
    LAST_NOTHING,
    LAST_NUMBER,
    LAST_STRING,
    LAST_BRACKETS,
    LAST_OTHER
} last_value;

typedef struct {
    char opener;
    size_t start;
    size_t line;
    last_value last;
    char key_sign;
    bool has_prose;
} open_bracket;

typedef struct {
    probe result;
    size_t line;
    size_t depth;
    open_bracket open[DEPTH_LIMIT + 1];
} prober;

bool sudokuval_starts_like_json(source *in, size_t index) {
    size_t openers = 0;
    char last = '\0';
    for (char next = '\0'; openers <= DEPTH_LIMIT; index++) {
        next = byte_at(in, index);
        if (next == '[' || next == '{') {
            openers++;
            last = next;
        } else if (next == '\0' || !in_class(next, BLANK | LINE_END)) {
            const bool is_string = next == '"' || next == '\'';
            return openers > 0 &&
                   (is_string || (in_class(next, CELL) && openers > 1 && last == '['));
        }
    }
    return true;
}

static void add_value(open_bracket *in, last_value kind) {
    const bool goes_on = in->last == kind && kind != LAST_OTHER && !in->key_sign;
    in->has_prose |= in->last != LAST_NOTHING && !goes_on;
    in->last = kind;
}

static void retry_from(prober *state, size_t index) {
    state->result.resume = index < state->result.resume ? index : state->result.resume;
}

static bool add_scalar(prober *state, source *in, const lexeme *next) {
    open_bracket *top = &state->open[state->depth];
    const bracket_token *raw = &next->raw;
    const bool is_string = raw->kind == TOKEN_STRING;
    state->result.has_structure |= is_string;
    if (is_string && (raw->present & OPENER)) {
        retry_from(state, raw->start);
    }
    if (next->key_sign) {
        state->result.has_keys = true;
        top->has_prose |= !is_string && (top->last != LAST_NOTHING || next->word == WORD_PHRASE);
        top->last = LAST_NOTHING;
        top->key_sign = next->key_sign;
        return true;
    }
    if (is_string) {
        add_value(top, LAST_STRING);
        /* Text straight after it means that its quotes have paired up wrongly. */
        return !in_class(byte_at(in, raw->end), CELL | LETTER);
    }
    /* Rows or boards, one to a line, are for the layout of lines. */
    const span text = text_of(in, raw);
    /* So are those of a spreadsheet, where tabs have empty cells between them. */
    const bool follows_tabs =
        (raw->present & TAB) && top->last == LAST_NUMBER && state->line > top->line;
    const bool is_packed = length_of(text) >= 9 && !sudokuval_is_decimal(text) && only(text, CELL);
    add_value(top, next->word == WORD_VALUE && !is_packed && !(raw->present & BAR) ? LAST_NUMBER
                                                                                   : LAST_OTHER);
    top->has_prose |= follows_tabs || (next->word == WORD_PHRASE && top->key_sign != ':');
    /* Entities, as in [&quot;...&quot;], must be decoded first. */
    return !contains(text, '&') || byte_at(in, raw->end) != ';';
}

static bool push(prober *state, const source *in, const lexeme *next) {
    const size_t limit = in_piece(in) ? PIECE_DEPTH_LIMIT : DEPTH_LIMIT;
    if (state->depth == limit) {
        retry_from(state, state->open[limit / 2].start);
        return false;
    }
    state->result.has_structure |= state->depth > 0;
    add_value(&state->open[state->depth], LAST_BRACKETS);
    state->open[++state->depth] =
        (open_bracket){.opener = next->raw.first, .start = next->raw.start, .line = state->line};
    return true;
}

static bool pop(prober *state, const bracket_token *closer) {
    const open_bracket *top = &state->open[state->depth];
    if (closer->first != closer_of(top->opener)) {
        return false;
    }
    if (closer->end - top->start >= SHORTEST_ROW) {
        retry_from(state, top->start);
    }
    state->depth--;
    return true;
}

static void add_comma(open_bracket *top, char sign) {
    top->has_prose |= sign == ';' && (top->last != LAST_NUMBER || top->key_sign);
    top->last = LAST_NOTHING;
    top->key_sign = '\0';
}

/* Nothing in a string is a comment, and a link such as (#top) is none either. */
static bool is_comment(const prober *state, const source *in, const bracket_token *comment) {
    if (in_piece(in)) {
        return count_of(span_ahead(in, comment->start, comment->end), CELL) < NARROWEST_ROW;
    }
    const open_bracket *top = &state->open[state->depth];
    return top->opener != '(' || comment->start > top->start + 1;
}

/* Returns whether it still reads as data. */
static bool add_lexeme(prober *state, source *in, const lexeme *next) {
    open_bracket *top = &state->open[state->depth];
    switch (next->raw.kind) {
    case TOKEN_OPEN:
        return push(state, in, next);
    case TOKEN_CLOSE:
        return pop(state, &next->raw);
    case TOKEN_COMMA:
        add_comma(top, next->raw.first);
        return true;
    case TOKEN_SIGN:
        top->has_prose |= next->raw.first == '=' && next->raw.end - next->raw.start == 1;
        top->last = LAST_NOTHING;
        return true;
    case TOKEN_STRING:
    case TOKEN_WORD:
        return add_scalar(state, in, next);
    case TOKEN_COMMENT:
        return is_comment(state, in, &next->raw);
    case TOKEN_LINE_END:
        return true;
    case TOKEN_CUT_STRING:
    case TOKEN_STRAY_ESCAPE:
        return false;
    default:
        state->result.outcome = PROBE_UNFINISHED;
        return false;
    }
}

probe sudokuval_probe(source *in, size_t index) {
    prober state;
    state.result = (probe){.outcome = PROBE_FAILED, .end = index, .resume = SIZE_MAX};
    state.line = state.depth = 0;
    state.open[0] = (open_bracket){0};
    do {
        lexeme next;
        sudokuval_lexeme_at(in, state.result.end, &next);
        state.result.end = next.raw.end;
        state.line += (next.raw.present & LINE_END) != 0;
        const bool is_data = add_lexeme(&state, in, &next);
        const open_bracket *top = &state.open[state.depth];
        if (!is_data || (state.depth > 0 && top->has_prose && top->line < state.line)) {
            retry_from(&state, next.raw.start);
            return state.result;
        }
    } while (state.depth > 0);
    state.result.outcome = PROBE_CLOSED;
    state.result.resume = state.result.end;
    state.result.several_lines = state.line > 0;
    return state.result;
}
