#include "cli/platform.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char end_of_input_key[] = "Ctrl-D";

static struct stat stdout_file;
static int first_flags[STDERR_FILENO + 1];

static void restore_flags(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (first_flags[fd] & O_NONBLOCK) {
            fcntl(fd, F_SETFL, first_flags[fd]);
        }
    }
}

/* A parent may leave SIGPIPE ignored, or a stream non-blocking, on which stdio would lose text. */
char **start_platform(int *argc, char **argv) { // NOLINT(readability-non-const-parameter)
    (void)argc;
    signal(SIGPIPE, SIG_DFL);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        first_flags[fd] = fcntl(fd, F_GETFL);
        if (first_flags[fd] & O_NONBLOCK) {
            fcntl(fd, F_SETFL, first_flags[fd] & ~O_NONBLOCK);
        }
    }
    atexit(restore_flags);
    fstat(STDOUT_FILENO, &stdout_file);
    flockfile(stdout); /* once, since a lock for each write slows bulk JSON by a quarter */
    return argv;
}

int open_file(const char *path) {
    return open(path, O_RDONLY);
}

static file_kind kind_of(const struct stat *file) {
    if (S_ISDIR(file->st_mode)) {
        return FILE_DIRECTORY;
    }
    return S_ISREG(file->st_mode) ? FILE_REGULAR : FILE_OTHER;
}

file_facts facts_of(int fd) {
    struct stat file;
    if (fstat(fd, &file) != 0) {
        return (file_facts){.kind = FILE_UNKNOWN};
    }
    const bool is_stdout = stdout_file.st_dev == file.st_dev && stdout_file.st_ino == file.st_ino;
    if (S_ISREG(file.st_mode)) {
        return (file_facts){FILE_REGULAR, (uint64_t)file.st_size, is_stdout};
    }
    return (file_facts){.kind = kind_of(&file)};
}

file_kind kind_of_path(const char *path, bool follows_links) {
    struct stat file;
    if (lstat(path, &file) != 0) {
        return FILE_UNKNOWN;
    }
    if (!S_ISLNK(file.st_mode)) {
        return kind_of(&file);
    }
    if (stat(path, &file) != 0) {
        return FILE_BROKEN_LINK;
    }
    if (S_ISDIR(file.st_mode) && !follows_links) {
        return FILE_OTHER;
    }
    return kind_of(&file);
}

bool list_directory(const char *path, name_visitor *visit, void *context) {
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, alphasort); /* by bytes, in the C locale */
    for (int i = 0; i < count; i++) {
        visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return count >= 0;
}

/* In the user's locale, so that ? matches a whole character. All else runs in the C locale. */
bool matches_glob(const char *glob, const char *name) {
    static locale_t users;
    if (!users) {
        users = newlocale(LC_CTYPE_MASK, "", NULL);
    }
    locale_t before = uselocale(users);
    const bool matches = fnmatch(glob, name, 0) == 0;
    uselocale(before);
    return matches;
}

bool is_terminal(int fd) {
    return isatty(fd);
}

/* "" if it is unset. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

bool shows_color(int fd) {
    (void)fd;
    return strcmp(variable("TERM"), "dumb") != 0;
}

/* From the locale's name: setlocale() would load files and slow every start. */
bool shows_unicode(int fd) {
    (void)fd;
    const char *locale = variable("LC_ALL");
    if (!*locale) {
        locale = variable("LC_CTYPE");
    }
    if (!*locale) {
        locale = variable("LANG");
    }
    const char *dot = strchr(locale, '.');
    const char *charset = dot ? dot + 1 : locale;
    return strncasecmp(charset, "UTF-8", 5) == 0 || strncasecmp(charset, "utf8", 4) == 0;
}

uint64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

bool failed_on_closed_pipe(void) {
    return errno == EPIPE;
}

#endif
