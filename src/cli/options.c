/* The command line and the environment, to settings. */
#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>

#include "cli/escape.h"

static const char help[] =
    "Usage: sudokuval [OPTION]... [FILE]...\n"
    "Check that no digit repeats in a row, column or box of each 9x9 Sudoku board.\n"
    "Reads lines, grids, CSV, JSON and more. No FILE, or -, is standard input.\n"
    "  -c, --complete        also require that every cell is filled\n"
    "  -s, --solvable        also require a solution\n"
    "  -u, --unique          also require exactly one solution\n"
    "      --solves=PUZZLES  the Nth board must solve the Nth board of PUZZLES\n"
    "      --strict          make titles and other stray text errors\n"
    "  -a, --all             report every problem of a board, not only the first\n"
    "  -q, --quiet           no findings and no summary\n"
    "  -f, --format=FORMAT   text (the default) or json, an object a line\n"
    "  -p, --print=WHICH     write the valid, invalid or all boards, one a line\n"
    "      --draw[=WHEN]     draw invalid boards: auto (the default), always, never\n"
    "      --color[=WHEN]    use colour: auto (the default), always, never\n"
    "  -h, --help            show this help\n"
    "  -V, --version         show the version\n"
    "\n"
    "Examples:\n"
    "  sudokuval board.txt\n"
    "  sudokuval --unique --print=valid puzzles.txt > proper.txt\n"
    "  ./solver < puzzles.txt | sudokuval --solves=puzzles.txt\n"
    "\n"
    "Exit codes: 0 all valid, 1 a board broke a rule, 2 something got no verdict.\n";

enum {
    OPERAND = 1, /* what getopt_long() gives for a FILE */
    OPTION_SOLVES = 256,
    OPTION_STRICT,
    OPTION_DRAW,
    OPTION_COLOR
};

/* The - lets options follow files whatever POSIXLY_CORRECT says. The : keeps getopt quiet, since
 * its messages would not escape what they quote. */
static const char short_options[] = "-:csuaqf:p:hV";

static const struct option long_options[] = {
    {"complete", no_argument, NULL, 'c'},
    {"solvable", no_argument, NULL, 's'},
    {"unique", no_argument, NULL, 'u'},
    {"solves", required_argument, NULL, OPTION_SOLVES},
    {"strict", no_argument, NULL, OPTION_STRICT},
    {"all", no_argument, NULL, 'a'},
    {"quiet", no_argument, NULL, 'q'},
    {"format", required_argument, NULL, 'f'},
    {"print", required_argument, NULL, 'p'},
    {"draw", optional_argument, NULL, OPTION_DRAW},
    {"color", optional_argument, NULL, OPTION_COLOR},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {NULL, 0, NULL, 0},
};

/* An option's words, each at the index of its value. */
typedef struct {
    const char *words[4];
    const char *complaint;
} choices;

static const choices formats = {{[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
                                "--format takes text or json, not"};
static const choices prints = {
    {[PRINT_VALID] = "valid", [PRINT_INVALID] = "invalid", [PRINT_ALL] = "all"},
    "--print takes valid, invalid or all, not"};
static const choices whens = {
    {[WHEN_AUTO] = "auto", [WHEN_ALWAYS] = "always", [WHEN_NEVER] = "never"},
    "--draw and --color take auto, always or never, not"};

/* `culprit` may be NULL. */
static parse_result complain(console *out, const char *complaint, const char *culprit) {
    write_to(out, TO_STDERR);
    put(out, "sudokuval: ");
    put(out, complaint);
    if (culprit) {
        put(out, " '");
        put_escaped(out, culprit);
        put(out, "'");
    }
    put(out, "\nTry 'sudokuval --help' for the options.\n");
    return PARSED_BAD;
}

static unsigned choose(console *out, const choices *from, const char *word, parse_result *result) {
    for (unsigned i = 0; i < sizeof from->words / sizeof *from->words; i++) {
        if (from->words[i] && strcmp(word, from->words[i]) == 0) {
            return i;
        }
    }
    *result = complain(out, from->complaint, word);
    return 0;
}

static parse_result say(console *out, const char *text) {
    write_to(out, TO_STDOUT);
    put(out, text);
    return PARSED_DONE;
}

/* `argument` is the word of the command line that the option stands in. */
static parse_result apply(int option, const char *argument, console *out, settings *chosen) {
    parse_result result = PARSED_RUN;
    switch (option) {
    case OPERAND:
        chosen->files[chosen->file_count++] = optarg;
        break;
    case 'c':
        chosen->rules |= SUDOKUVAL_COMPLETE;
        break;
    case 's':
        chosen->rules |= SUDOKUVAL_SOLVABLE;
        break;
    case 'u':
        chosen->rules |= SUDOKUVAL_UNIQUE;
        break;
    case OPTION_SOLVES:
        chosen->puzzles = optarg;
        break;
    case OPTION_STRICT:
        chosen->rules |= SUDOKUVAL_STRICT;
        break;
    case 'a':
        chosen->all = true;
        break;
    case 'q':
        chosen->quiet = true;
        break;
    case 'f':
        chosen->format = (report_format)choose(out, &formats, optarg, &result);
        break;
    case 'p':
        chosen->print = (print_choice)choose(out, &prints, optarg, &result);
        break;
    case OPTION_DRAW:
        chosen->draw = optarg ? (when)choose(out, &whens, optarg, &result) : WHEN_ALWAYS;
        break;
    case OPTION_COLOR:
        chosen->color = optarg ? (when)choose(out, &whens, optarg, &result) : WHEN_ALWAYS;
        break;
    case 'h':
        return say(out, help);
    case 'V':
        return say(out, "sudokuval " SUDOKUVAL_VERSION "\n");
    case ':':
        return complain(out, "a value must follow", argument);
    default:
        return complain(out, "unknown option", argument);
    }
    return result;
}

static bool reads_stdin(const settings *chosen) {
    bool found = chosen->file_count == 0;
    for (int i = 0; i < chosen->file_count; i++) {
        found = found || strcmp(chosen->files[i], "-") == 0;
    }
    return found;
}

parse_result parse_options(int argc, char **argv, console *out, settings *chosen) {
    /* Files move to the front of argv, over words that have been read. */
    *chosen = (settings){.files = argv + 1};
    for (;;) {
        const char *argument = optind < argc ? argv[optind] : NULL;
        const int option = getopt_long(argc, argv, short_options, long_options, NULL);
        if (option == -1) {
            break;
        }
        const parse_result result = apply(option, argument, out, chosen);
        if (result != PARSED_RUN) {
            return result;
        }
    }
    while (optind < argc) {
        chosen->files[chosen->file_count++] = argv[optind++];
    }

    const char *no_simd = getenv("SUDOKUVAL_NO_SIMD");
    if (no_simd && *no_simd && strcmp(no_simd, "0") != 0) {
        chosen->rules |= SUDOKUVAL_NO_SIMD;
    }
    if (chosen->print != PRINT_NONE && chosen->format == FORMAT_JSON) {
        return complain(out, "--print and --format=json both want stdout; choose one", NULL);
    }
    if (chosen->puzzles && strcmp(chosen->puzzles, "-") == 0 && reads_stdin(chosen)) {
        return complain(out, "standard input cannot hold both the puzzles and their solutions",
                        NULL);
    }
    return PARSED_RUN;
}
