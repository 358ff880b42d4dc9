/* What a column, a key, a label or a title says of the board under it. */
#pragma once

#include <stdbool.h>

/* For the enums of a finding, of which a long list holds very many. */
#define ONE_BYTE __attribute__((packed))

/* Each says more than the one before. pair/name.c has the rules for a name of several words. */
typedef enum ONE_BYTE {
    ROLE_NONE,
    ROLE_BELOW_ANSWER, /* it has no name, but that of an answer above it has not ended */
    ROLE_BOARD,
    ROLE_PUZZLE,
    ROLE_OUTPUT,      /* an answer, if it is nearly complete */
    ROLE_ANSWER,      /* an answer, unless it is a step or a puzzle of its own */
    ROLE_JUST_ANSWER, /* the name is that one word, and leaves no doubt */
    ROLE_REMARK       /* something about a board, such as its mask */
} name_role;

static inline bool is_any_name(name_role role) {
    return role != ROLE_NONE && role != ROLE_BELOW_ANSWER;
}

static inline bool names_a_board(name_role role) {
    return is_any_name(role) && role != ROLE_REMARK;
}

static inline bool has_answer_word(name_role role) {
    return role == ROLE_OUTPUT || role == ROLE_ANSWER || role == ROLE_JUST_ANSWER;
}

/* Whether its board may be an answer however unfinished it is. */
static inline bool names_answer_outright(name_role role) {
    return role == ROLE_ANSWER || role == ROLE_JUST_ANSWER;
}

/* The role of a name inside another, such as a key of an inner object. */
static inline name_role role_within(name_role outer, name_role inner) {
    if (inner == ROLE_NONE) { /* what else an answer holds may be on the way to it */
        return has_answer_word(outer) ? ROLE_OUTPUT : outer;
    }
    return inner == ROLE_BOARD && outer != ROLE_NONE ? outer : inner;
}
