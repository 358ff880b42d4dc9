#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/console.h"
#include "cli/escape.h"

static const char help[] =
    "Usage: sudokuval [OPTION]... [FILE]...      (no FILE, or -, is standard input)\n"
    "Check that no digit repeats in a row, column or box of each 9x9 Sudoku board.\n"
    "Also require:\n"
    "  -c, --complete        that every cell is filled\n"
    "  -s, --solvable        a solution\n"
    "  -u, --unique          exactly one solution\n"
    "  -m, --minimal         one solution, and no given that could be left out\n"
    "      --solves=PUZZLES  that each board solves the Nth, or only, one of PUZZLES\n"
    "Input (lines, grids, CSV, JSON, source code and more):\n"
    "  -r, --recursive       check the files under each directory\n"
    "      --include=GLOB, --exclude=GLOB  with -r: only these names, or not these\n"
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
    OPTION_SOLVE,
    OPTION_INCLUDE,
    OPTION_EXCLUDE,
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
    {"include", required_argument, NULL, OPTION_INCLUDE},
    {"exclude", required_argument, NULL, OPTION_EXCLUDE},
    {"fields", required_argument, NULL, OPTION_FIELDS},
    {"solves", required_argument, NULL, OPTION_SOLVES},
    {"solve", optional_argument, NULL, OPTION_SOLVE}, /* or it would be short for --solves */
    {"strict", no_argument, NULL, OPTION_STRICT},
    {"all", no_argument, NULL, 'a'},
    {"quiet", no_argument, NULL, 'q'},
    {"format", required_argument, NULL, 'f'},
    {"print", required_argument, NULL, 'p'},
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

static const choices formats = {{"text", "json"}, "--format takes text or json, not"};
static const choices prints = {{NULL, "valid", "invalid", "all", "solved"},
                               "--print takes valid, invalid, all or solved, not"};
static const choices keeps = {{NULL, "valid", "invalid"}, "--keep takes valid or invalid, not"};
static const choices whens = {{"auto", "always", "never"},
                              "--explain, --draw and --color take auto, always or never, not"};

static _Noreturn void answer_with(const char *text) {
    fputs(text, switch_to(stdout));
    finish(EXIT_VALID);
}

/* `culprit` may be NULL. */
static _Noreturn void complain(const char *complaint, const char *culprit) {
    fprintf(switch_to(stderr), "sudokuval: %s", complaint);
    if (culprit) {
        fputs(" '", stderr);
        put_escaped(stderr, culprit, FORMAT_TEXT);
        fputs("'", stderr);
    }
    fputs("\nTry 'sudokuval --help' for the options.\n", stderr);
    finish(EXIT_TROUBLE);
}

static unsigned choose(const choices *from, const char *word) {
    for (unsigned i = 0; i < sizeof from->words / sizeof *from->words; i++) {
        if (from->words[i] && strcmp(word, from->words[i]) == 0) {
            return i;
        }
    }
    complain(from->complaint, word);
}

static when choose_when(const char *word) {
    return (when)choose(&whens, word ? word : "always");
}

static void add_word(word_list *list, const char *word) {
    list->words = allocated(realloc(list->words, (list->count + 1) * sizeof *list->words));
    list->words[list->count++] = word;
}

static bool is_name(const char *name, size_t size) {
    return size > 0 && size <= SUDOKUVAL_LONGEST_NAME && !memchr(name, ',', size);
}

static void set_fields(char *names, settings *chosen) {
    const size_t size = strcspn(names, ",");
    const char *second = names[size] == ',' ? names + size + 1 : NULL;
    if (!is_name(names, size) || (second && !is_name(second, strlen(second)))) {
        complain("--fields takes one name, or two with a comma between, not", names);
    }

    names[size] = '\0';
    if (second && strcasecmp(names, second) == 0) {
        complain("the two names of --fields are the same:", names);
    }
    chosen->fields[0] = names;
    chosen->fields[1] = second;
}

/* getopt_long() does not say why it refuses a word. */
static _Noreturn void refuse(const char *argument) {
    const size_t size = strcspn(argument, "=");
    size_t matches = 0;
    for (const struct option *known = long_options; known->name && size > 2; known++) {
        if (argument[1] == '-' && strncmp(argument + 2, known->name, size - 2) == 0) {
            matches++;
        }
    }

    if (matches > 1) {
        complain("ambiguous option", argument);
    }
    complain(matches == 1 ? "no value may be given to" : "unknown option", argument);
}

/* `argument` is the word of the command line that the option stands in. */
static void apply(int option, const char *argument, settings *chosen) {
    switch (option) {
    case OPERAND:
        add_word(&chosen->files, optarg);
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
    case OPTION_INCLUDE:
        add_word(&chosen->included, optarg);
        break;
    case OPTION_EXCLUDE:
        add_word(&chosen->excluded, optarg);
        break;
    case OPTION_FIELDS:
        set_fields(optarg, chosen);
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
        chosen->format = (report_format)choose(&formats, optarg);
        break;
    case 'p':
        chosen->print = (selection)choose(&prints, optarg);
        break;
    case 'k':
        chosen->keep = (selection)choose(&keeps, optarg);
        break;
    case OPTION_EXPLAIN:
        chosen->explain = choose_when(optarg);
        break;
    case OPTION_DRAW:
        chosen->draw = choose_when(optarg);
        break;
    case OPTION_COLOR:
        chosen->color = choose_when(optarg);
        break;
    case 'h':
        answer_with(help);
    case 'V':
        answer_with("sudokuval " SUDOKUVAL_VERSION "\n");
    case OPTION_SOLVE:
        complain("there is no --solve; use --print=solved, or --solves=PUZZLES for answers", NULL);
    case ':':
        complain("a value must follow", argument);
    default:
        refuse(argument);
    }
}

static bool reads_stdin(const word_list *files) {
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(files->words[i], "-") == 0) {
            return true;
        }
    }
    return files->count == 0;
}

static void refuse_clashes(const settings *chosen) {
    const bool prints_boards = chosen->print != SELECT_NONE;
    const bool keeps_records = chosen->keep != SELECT_NONE;
    if ((prints_boards && keeps_records) ||
        ((prints_boards || keeps_records) && chosen->format == FORMAT_JSON)) {
        complain("--print, --keep and --format=json each want stdout; choose one", NULL);
    }
    if (chosen->puzzles && strcmp(chosen->puzzles, "-") == 0 && reads_stdin(&chosen->files)) {
        complain("standard input cannot hold both the puzzles and their solutions", NULL);
    }
    if (chosen->included.count + chosen->excluded.count > 0 && !chosen->recursive) {
        complain("--include and --exclude need --recursive", NULL);
    }
}

void parse_options(int argc, char **argv, settings *chosen) {
    for (;;) {
        const char *argument = optind < argc ? argv[optind] : "";
        const int option = getopt_long(argc, argv, short_options, long_options, NULL);
        if (option == -1) {
            break;
        }
        apply(option, argument, chosen);
    }
    while (optind < argc) { /* after -- */
        add_word(&chosen->files, argv[optind++]);
    }
    refuse_clashes(chosen);

    const char *no_simd = getenv("SUDOKUVAL_NO_SIMD");
    if (no_simd && *no_simd && strcmp(no_simd, "0") != 0) {
        chosen->rules |= SUDOKUVAL_NO_SIMD;
    }
    if (chosen->print == SELECT_SOLVED) {
        chosen->rules |= SUDOKUVAL_SOLVABLE;
    }
}
