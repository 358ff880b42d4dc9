/* The command line and the environment, to settings. */
#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>

#include "cli/escape.h"

static const char help[] =
    "Usage: sudokuval [OPTION]... [FILE]...      (no FILE, or -, is standard input)\n"
    "Check that no digit repeats in a row, column or box of each 9x9 Sudoku board.\n"
    "Also require:\n"
    "  -c, --complete        that every cell is filled\n"
    "  -s, --solvable        a solution\n"
    "  -u, --unique          exactly one solution\n"
    "  -m, --minimal         one solution, and no given that could be left out\n"
    "      --solves=PUZZLES  that the Nth board solves the Nth board of PUZZLES\n"
    "Input (lines, grids, CSV, JSON, source code and more):\n"
    "  -r, --recursive       check the files under each directory\n"
    "      --fields=A[,B]    check just this column or key, or puzzle A and answer B\n"
    "      --strict          make titles and other stray text errors\n"
    "Output (WHEN is auto, always or never):\n"
    "  -a, --all             report every problem of a board, not only the first\n"
    "  -q, --quiet           no findings and no summary\n"
    "  -f, --format=FORMAT   text (the default) or json, an object a line\n"
    "  -p, --print=WHICH     write the valid, invalid, all or solved boards\n"
    "  -k, --keep=WHICH      copy the valid or invalid records as they stand\n"
    "      --explain[=WHEN]  say which cell is likely wrong, or count the solutions\n"
    "      --draw[=WHEN], --color[=WHEN]   draw invalid boards, use colour\n"
    "  -h, --help, -V, --version           for examples, see man sudokuval\n"
    "Exit codes: 0 all valid, 1 a board broke a rule, 2 something got no verdict.\n";

enum {
    OPERAND = 1, /* what getopt_long() gives for a FILE */
    OPTION_SOLVES = 256,
    OPTION_STRICT,
    OPTION_FIELDS,
    OPTION_EXPLAIN,
    OPTION_DRAW,
    OPTION_COLOR
};

/* The - lets options follow files whatever POSIXLY_CORRECT says. The : keeps getopt quiet, since
 * its messages would not escape what they quote. */
static const char short_options[] = "-:csumraqf:p:k:hV";

static const struct option long_options[] = {
    {"complete", no_argument, NULL, 'c'},
    {"solvable", no_argument, NULL, 's'},
    {"unique", no_argument, NULL, 'u'},
    {"minimal", no_argument, NULL, 'm'},
    {"recursive", no_argument, NULL, 'r'},
    {"fields", required_argument, NULL, OPTION_FIELDS},
    {"solves", required_argument, NULL, OPTION_SOLVES},
    {"strict", no_argument, NULL, OPTION_STRICT},
    {"all", no_argument, NULL, 'a'},
    {"quiet", no_argument, NULL, 'q'},
    {"format", required_argument, NULL, 'f'},
    {"print", required_argument, NULL, 'p'},
    {"f", required_argument, NULL, 'f'}, /* stays short for --format, beside --fields */
    {"keep", required_argument, NULL, 'k'},
    {"explain", optional_argument, NULL, OPTION_EXPLAIN},
    {"draw", optional_argument, NULL, OPTION_DRAW},
    {"color", optional_argument, NULL, OPTION_COLOR},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {NULL, 0, NULL, 0},
};

/* An option's words, each at the index of its value. */
typedef struct {
    const char *words[5];
    const char *complaint;
} choices;

static const choices formats = {{[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json"},
                                "--format takes text or json, not"};
static const choices prints = {{[PRINT_VALID] = "valid",
                                [PRINT_INVALID] = "invalid",
                                [PRINT_ALL] = "all",
                                [PRINT_SOLVED] = "solved"},
                               "--print takes valid, invalid, all or solved, not"};
static const choices keeps = {{[KEEP_VALID] = "valid", [KEEP_INVALID] = "invalid"},
                              "--keep takes valid or invalid, not"};
static const choices whens = {
    {[WHEN_AUTO] = "auto", [WHEN_ALWAYS] = "always", [WHEN_NEVER] = "never"},
    "--explain, --draw and --color take auto, always or never, not"};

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

static when choose_when(console *out, parse_result *result) {
    return optarg ? (when)choose(out, &whens, optarg, result) : WHEN_ALWAYS;
}

static bool is_name(const char *name, size_t length) {
    return length > 0 && length <= SUDOKUVAL_LONGEST_NAME && !memchr(name, ',', length);
}

static parse_result set_fields(char *names, console *out, settings *chosen) {
    char *comma = names + strcspn(names, ",");
    if (!is_name(names, (size_t)(comma - names)) ||
        (*comma && !is_name(comma + 1, strlen(comma + 1)))) {
        return complain(out, "--fields takes one name, or two with a comma between, not", names);
    }
    chosen->fields[0] = names;
    chosen->fields[1] = *comma ? comma + 1 : NULL;
    *comma = '\0';
    return PARSED_RUN;
}

/* getopt_long() does not say why it refuses a word. */
static parse_result refuse(const char *argument, console *out) {
    const size_t length = strcspn(argument, "=");
    size_t matches = 0;
    for (const struct option *known = long_options; known->name && length > 2; known++) {
        matches +=
            strncmp(argument, "--", 2) == 0 && strncmp(argument + 2, known->name, length - 2) == 0;
    }
    if (matches > 1) {
        return complain(out, "ambiguous option", argument);
    }
    return complain(out, matches == 1 ? "no value may be given to" : "unknown option", argument);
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
    case 'm':
        chosen->rules |= SUDOKUVAL_UNIQUE | SUDOKUVAL_MINIMAL;
        break;
    case 'r':
        chosen->recursive = true;
        break;
    case OPTION_FIELDS:
        return set_fields(optarg, out, chosen);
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
    case 'k':
        chosen->keep = (keep_choice)choose(out, &keeps, optarg, &result);
        break;
    case OPTION_EXPLAIN:
        chosen->explain = choose_when(out, &result);
        break;
    case OPTION_DRAW:
        chosen->draw = choose_when(out, &result);
        break;
    case OPTION_COLOR:
        chosen->color = choose_when(out, &result);
        break;
    case 'h':
        return say(out, help);
    case 'V':
        return say(out, "sudokuval " SUDOKUVAL_VERSION "\n");
    case ':':
        return complain(out, "a value must follow", argument);
    default:
        return refuse(argument, out);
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
        const char *argument = optind < argc ? argv[optind] : "";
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
    chosen->rules |= chosen->print == PRINT_SOLVED ? SUDOKUVAL_SOLVABLE : 0;
    if ((chosen->print != PRINT_NONE) + (chosen->keep != KEEP_NONE) +
            (chosen->format == FORMAT_JSON) >
        1) {
        return complain(out, "--print, --keep and --format=json each want stdout; choose one",
                        NULL);
    }
    if (chosen->puzzles && strcmp(chosen->puzzles, "-") == 0 && reads_stdin(chosen)) {
        return complain(out, "standard input cannot hold both the puzzles and their solutions",
                        NULL);
    }
    return PARSED_RUN;
}
