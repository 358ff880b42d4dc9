/* Usage: make_data COUNT PATTERN [EMPTY_MARK [BAD_EVERY]]
 *
 * Writes COUNT seeded records. In PATTERN, these stand for something:
 *
 *     P  a puzzle with 36 givens     @  its next cell     N  the record's number
 *     S  its solution                %  its next cell     I  an id of 1 to 7 digits
 *     U  a minimal puzzle            _  0 to 49 spaces    R  a rating of 1 to 5 characters
 *     H  64 hexadecimal digits       T  a sentence of 14 to 20 words
 *     W  100 to 599 words of prose, with escaped line ends */
#include <stdio.h>
#include <stdlib.h>

#include "support/boards.h"

enum {
    DISTINCT = 10000 /* too many for a branch predictor to learn */
};

typedef struct {
    sudokuval_board puzzle;
    sudokuval_board solution;
} pair;

/* Empties each cell whose digit the others imply. */
static sudokuval_board minimal_puzzle(rng *random, sudokuval_board puzzle) {
    for (int tries = 0; tries < SUDOKUVAL_CELLS; tries++) {
        char *cell = &puzzle.cells[tries * 37 % SUDOKUVAL_CELLS];
        const char digit = *cell;
        sudokuval_problem problem;
        *cell = '.';
        if (sudokuval_check(&puzzle, NULL, SUDOKUVAL_UNIQUE, &problem, 1) > 0) {
            *cell = digit;
        }
    }
    return shuffled(random, &puzzle);
}

static void put_cells(const char *cells, int count, char empty) {
    for (int i = 0; i < count; i++) {
        putchar_unlocked(cells[i] == '.' ? empty : cells[i]);
    }
}

static void put_id(rng *random) {
    static const int bounds[] = {10, 100, 1000, 10000, 100000, 1000000, 10000000};
    printf("%d",
           random_below(random, bounds[random_below(random, sizeof bounds / sizeof *bounds)]));
}

static void put_rating(rng *random) {
    const int decimals = random_below(random, 3);
    printf("%.*f", decimals, random_below(random, 1200) / 100.0);
}

static void put_prose(rng *random) {
    static const char *const words[] = {"then", "cell",    "r4c6", "must", "be",    "2,",
                                        "as",   "the",     "5",    "in",   "that",  "column",
                                        "is",   "(r2c3),", "it's", "used", "up.\\n"};
    for (int left = 100 + random_below(random, 500); left > 0; left--) {
        printf("%s ", words[random_below(random, sizeof words / sizeof *words)]);
    }
}

static void put_sentence(rng *random) {
    static const char *const words[] = {"a",    "hard",  "puzzle", "from",    "the", "daily",
                                        "that", "needs", "only",   "singles", "and", "pairs"};
    for (int left = 14 + random_below(random, 7); left > 0; left--) {
        printf("%s%c", words[random_below(random, sizeof words / sizeof *words)],
               left > 1 ? ' ' : '.');
    }
}

static void put_hash(rng *random) {
    for (int i = 0; i < 64; i++) {
        putchar_unlocked("0123456789abcdef"[random_below(random, 16)]);
    }
}

static void put_record(rng *random, const char *pattern, const pair *boards, long number,
                       char empty) {
    const char *next_given = boards->puzzle.cells;
    const char *next_digit = boards->solution.cells;
    for (const char *at = pattern; *at; at++) {
        switch (*at) {
        case 'P':
            put_cells(boards->puzzle.cells, SUDOKUVAL_CELLS, empty);
            break;
        case 'S':
            put_cells(boards->solution.cells, SUDOKUVAL_CELLS, empty);
            break;
        case 'U':
            put_cells(minimal_puzzle(random, boards->solution).cells, SUDOKUVAL_CELLS, empty);
            break;
        case '@':
            put_cells(next_given++, 1, empty);
            break;
        case '%':
            put_cells(next_digit++, 1, empty);
            break;
        case '_':
            printf("%*s", random_below(random, 50), "");
            break;
        case 'N':
            printf("%ld", number);
            break;
        case 'I':
            put_id(random);
            break;
        case 'R':
            put_rating(random);
            break;
        case 'W':
            put_prose(random);
            break;
        case 'T':
            put_sentence(random);
            break;
        case 'H':
            put_hash(random);
            break;
        default:
            putchar_unlocked(*at);
        }
    }
}

int main(int argc, char **argv) {
    static pair pairs[DISTINCT];
    if (argc < 3) {
        return 2;
    }
    const long count = strtol(argv[1], NULL, 10);
    const char *empty = argc > 3 ? argv[3] : ".";
    const long bad_every = argc > 4 ? strtol(argv[4], NULL, 10) : count + 1;
    rng random = {1};
    for (int i = 0; i < DISTINCT; i++) {
        pairs[i].solution = random_solution(&random);
        pairs[i].puzzle = random_puzzle(&random, &pairs[i].solution, 36);
    }

    for (long number = 1; number <= count; number++) {
        pair boards = pairs[number % DISTINCT];
        if (number % bad_every == 0) {
            boards.puzzle.cells[0] = boards.puzzle.cells[1] = '5';
        }
        put_record(&random, argv[2], &boards, number, *empty);
    }
    return fclose(stdout) == 0 ? 0 : 2;
}
