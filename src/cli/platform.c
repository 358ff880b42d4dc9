#include "cli/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_FREE_FD = 3,
    CLOSED_PIPE_STATUS = 128 + 13 /* what a shell shows for SIGPIPE */
};

/* "" if it is unset. */
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

#ifndef _WIN32

#include <poll.h>
#include <signal.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

char **start_platform(int *argc, char **argv) { // NOLINT(readability-non-const-parameter)
    (void)argc;
    return argv;
}

int open_file(const char *path) {
    const int fd = open(path, O_RDONLY);
    if (fd < 0 || fd >= FIRST_FREE_FD) {
        return fd;
    }
    const int moved = fcntl(fd, F_DUPFD, FIRST_FREE_FD);
    close(fd);
    return moved;
}

static file_kind kind_of(const struct stat *file) {
    if (S_ISDIR(file->st_mode)) {
        return FILE_DIRECTORY;
    }
    return S_ISREG(file->st_mode) ? FILE_REGULAR : FILE_OTHER;
}

file_facts facts_of(int fd) {
    struct stat file;
    struct stat out;
    if (fstat(fd, &file) != 0) {
        return (file_facts){.kind = FILE_UNKNOWN};
    }
    if (!S_ISREG(file.st_mode)) {
        return (file_facts){.kind = kind_of(&file)};
    }
    const bool is_stdout =
        fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file.st_dev && out.st_ino == file.st_ino;
    return (file_facts){FILE_REGULAR, (uint64_t)file.st_size, is_stdout};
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
        return errno == EACCES ? FILE_UNKNOWN : FILE_OTHER;
    }
    return S_ISDIR(file.st_mode) && !follows_links ? FILE_OTHER : kind_of(&file);
}

bool list_directory(const char *path, bool (*visit)(void *context, const char *name),
                    void *context) {
    DIR *directory = opendir(path);
    if (!directory) {
        return false;
    }
    const struct dirent *entry = NULL;
    do {
        errno = 0;
        entry = readdir(directory);
    } while (entry && visit(context, entry->d_name));
    const int error = errno;
    closedir(directory);
    errno = error;
    return error == 0;
}

/* The descriptor may have been left non-blocking. */
static bool may_retry(int fd, short event) {
    if (errno == EAGAIN) {
        poll(&(struct pollfd){.fd = fd, .events = event}, 1, -1);
        return true;
    }
    return errno == EINTR;
}

ptrdiff_t read_some(int fd, char *buffer, size_t size) {
    ssize_t got = 0;
    while ((got = read(fd, buffer, size)) < 0 && may_retry(fd, POLLIN)) {
    }
    return got;
}

ptrdiff_t write_some(int fd, const char *bytes, size_t size) {
    ssize_t written = 0;
    while ((written = write(fd, bytes, size)) < 0 && may_retry(fd, POLLOUT)) {
    }
    return written;
}

bool is_terminal(int fd) {
    return isatty(fd);
}

bool shows_color(int fd) {
    (void)fd;
    return strcmp(variable("TERM"), "dumb") != 0 && !*variable("NO_COLOR");
}

/* From the locale's name: setlocale() would load files and slow every start. */
bool shows_unicode(int fd) {
    const char *locale = variable("LC_ALL");
    locale = *locale ? locale : variable("LC_CTYPE");
    locale = *locale ? locale : variable("LANG");
    const char *dot = strchr(locale, '.');
    const char *charset = dot ? dot + 1 : locale;
    (void)fd;
    return strncasecmp(charset, "UTF-8", 5) == 0 || strncasecmp(charset, "utf8", 4) == 0;
}

uint64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

const char *end_of_input_key(void) {
    return "Ctrl-D";
}

void die_of_closed_pipe(void) {
    signal(SIGPIPE, SIG_DFL); /* the parent may have left it ignored */
    kill(getpid(), SIGPIPE);
    _exit(CLOSED_PIPE_STATUS); /* or blocked */
}

#else

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768
};

/* The C runtime's splitting of the command line. It can expand wildcards, which cmd does not. */
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expands, int *mode);

/* The result lasts until the next call. */
static const wchar_t *widened(const char *text) {
    static wchar_t wide[LONGEST_PATH];
    return MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, LONGEST_PATH) > 0 ? wide : L"";
}

/* The caller frees the result. */
static char *narrowed(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (!text) {
        abort();
    }
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static HANDLE handle_of(int fd) {
    return (HANDLE)_get_osfhandle(fd);
}

static UINT first_code_page;

static void restore_code_page(void) {
    SetConsoleOutputCP(first_code_page);
}

/* In text mode, byte 0x1A would end a file in silence. Only typed input should end at Ctrl-Z. */
char **start_platform(int *argc, char **argv) {
    for (int fd = is_terminal(0) ? 1 : 0; fd < FIRST_FREE_FD; fd++) {
        _setmode(fd, _O_BINARY);
    }
    first_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);

    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(argc, &wide, &environment, true, &(int){0});
    argv = calloc((size_t)*argc + 1, sizeof *argv);
    if (!argv) {
        abort();
    }
    for (int i = 0; i < *argc; i++) {
        argv[i] = narrowed(wide[i]);
    }
    return argv;
}

int open_file(const char *path) {
    const int fd = _wopen(widened(path), _O_RDONLY | _O_BINARY);
    if (fd >= 0 && fd < FIRST_FREE_FD) {
        const int moved = open_file(path);
        close(fd);
        return moved;
    }
    return fd;
}

static bool inspect(int fd, BY_HANDLE_FILE_INFORMATION *file) {
    return GetFileType(handle_of(fd)) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(handle_of(fd), file);
}

/* Every file has the same inode number here, so it takes the volume and the index. */
file_facts facts_of(int fd) {
    BY_HANDLE_FILE_INFORMATION file;
    BY_HANDLE_FILE_INFORMATION out;
    if (!inspect(fd, &file)) {
        return (file_facts){.kind = FILE_OTHER};
    }
    const bool is_stdout =
        inspect(1, &out) && out.dwVolumeSerialNumber == file.dwVolumeSerialNumber &&
        out.nFileIndexHigh == file.nFileIndexHigh && out.nFileIndexLow == file.nFileIndexLow;
    return (file_facts){FILE_REGULAR, (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
                        is_stdout};
}

file_kind kind_of_path(const char *path, bool follows_links) {
    const DWORD attributes = GetFileAttributesW(widened(path));
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return FILE_UNKNOWN;
    }
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        return FILE_REGULAR;
    }
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) && !follows_links ? FILE_OTHER
                                                                         : FILE_DIRECTORY;
}

bool list_directory(const char *path, bool (*visit)(void *context, const char *name),
                    void *context) {
    _WDIR *directory = _wopendir(widened(path));
    bool goes_on = directory != NULL;
    for (const struct _wdirent *entry = NULL;
         goes_on && (errno = 0, entry = _wreaddir(directory));) {
        char *name = narrowed(entry->d_name);
        goes_on = visit(context, name);
        free(name);
    }
    const int error = errno;
    if (directory) {
        _wclosedir(directory);
    }
    errno = error;
    return error == 0;
}

ptrdiff_t read_some(int fd, char *buffer, size_t size) {
    return read(fd, buffer, (unsigned)size);
}

ptrdiff_t write_some(int fd, const char *bytes, size_t size) {
    const int written = write(fd, bytes, (unsigned)size);
    if (written < 0 && (_doserrno == ERROR_NO_DATA || _doserrno == ERROR_BROKEN_PIPE)) {
        errno = EPIPE;
    }
    return written;
}

/* isatty() takes NUL for one. */
bool is_terminal(int fd) {
    return GetConsoleMode(handle_of(fd), &(DWORD){0});
}

bool shows_color(int fd) {
    DWORD mode = 0;
    return !*variable("NO_COLOR") && GetConsoleMode(handle_of(fd), &mode) &&
           SetConsoleMode(handle_of(fd), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool shows_unicode(int fd) {
    return is_terminal(fd);
}

uint64_t now_ms(void) {
    return GetTickCount64();
}

const char *end_of_input_key(void) {
    return "Ctrl-Z and Enter";
}

void die_of_closed_pipe(void) {
    exit(CLOSED_PIPE_STATUS);
}

#endif
