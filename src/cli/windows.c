/* Windows has no scandir() or fnmatch(), and opens most names only through its wide functions. */
#include "cli/platform.h"

#ifdef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <windows.h>

#include "base/utf8.h"

const char end_of_input_key[] = "Ctrl-Z and Enter";

/* The C runtime's splitting of the command line. It can expand wildcards, which cmd does not. */
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expands, int *mode);

static void *resized(void *memory, size_t size) {
    memory = realloc(memory, size);
    if (!memory) {
        abort();
    }
    return memory;
}

/* The result lasts until the next call. */
static const wchar_t *widened(const char *text) {
    static wchar_t wide[UNICODE_STRING_MAX_CHARS + 1];
    return MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, ARRAYSIZE(wide)) > 0 ? wide : L"";
}

/* The caller frees the result. */
static char *narrowed(const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = resized(NULL, (size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

static HANDLE handle_of(int fd) {
    return (HANDLE)_get_osfhandle(fd);
}

/* The console outlives the run. Only what this run changed is put back, since another in the same
 * pipeline may have changed it first. */
static UINT first_input_page;
static UINT first_output_page;
static HANDLE changed_screen;
static DWORD first_mode;

static void restore_console(void) {
    if (first_input_page != CP_UTF8) {
        SetConsoleCP(first_input_page);
    }
    if (first_output_page != CP_UTF8) {
        SetConsoleOutputCP(first_output_page);
    }
    if (changed_screen) {
        SetConsoleMode(changed_screen, first_mode);
    }
}

static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    restore_console();
    return FALSE; /* the run then ends as it would have */
}

/* In text mode, byte 0x1A would end a file in silence. Only typed input should end at Ctrl-Z. */
char **start_platform(int *argc, char **argv) {
    _setmode(STDIN_FILENO, is_terminal(STDIN_FILENO) ? _O_TEXT : _O_BINARY);
    _setmode(STDOUT_FILENO, _O_BINARY);
    _setmode(STDERR_FILENO, _O_BINARY);

    first_input_page = GetConsoleCP();
    first_output_page = GetConsoleOutputCP();
    atexit(restore_console);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);

    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(argc, &wide, &environment, true, &(int){0});
    argv = resized(NULL, ((size_t)*argc + 1) * sizeof *argv);
    for (int i = 0; i < *argc; i++) {
        argv[i] = narrowed(wide[i]);
    }
    argv[*argc] = NULL;
    return argv;
}

int open_file(const char *path) {
    return _wopen(widened(path), _O_RDONLY | _O_BINARY);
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
        inspect(STDOUT_FILENO, &out) && out.dwVolumeSerialNumber == file.dwVolumeSerialNumber &&
        out.nFileIndexHigh == file.nFileIndexHigh && out.nFileIndexLow == file.nFileIndexLow;
    return (file_facts){FILE_REGULAR, (uint64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
                        is_stdout};
}

/* A link or a junction stands for another name. Other reparse points, such as the folders of
 * OneDrive, hold files of their own. One whose tag is unknown might lead the walk in a circle. */
static bool may_be_link(const char *reparse_point) {
    WIN32_FIND_DATAW entry = {0};
    FindClose(FindFirstFileW(widened(reparse_point), &entry));
    const DWORD tag = entry.dwReserved0;
    return tag == 0 || IsReparseTagNameSurrogate(tag);
}

/* A broken link looks like a file here, and fails when it is opened. */
file_kind kind_of_path(const char *path, bool follows_links) {
    const DWORD attributes = GetFileAttributesW(widened(path));
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return FILE_UNKNOWN;
    }
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY)) {
        return FILE_REGULAR;
    }
    const bool is_link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) && may_be_link(path);
    return is_link && !follows_links ? FILE_OTHER : FILE_DIRECTORY;
}

static int by_bytes(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* At the end it gives NULL, and errno is 0 unless reading failed. */
static const struct _wdirent *next_entry(_WDIR *directory) {
    errno = 0;
    return _wreaddir(directory);
}

bool list_directory(const char *path, name_visitor *visit, void *context) {
    _WDIR *directory = _wopendir(widened(path));
    if (!directory) {
        return false;
    }

    char **names = NULL;
    size_t count = 0;
    for (const struct _wdirent *entry; (entry = next_entry(directory)); count++) {
        names = resized(names, (count + 1) * sizeof *names);
        names[count] = narrowed(entry->d_name);
    }
    const int error = errno;
    _wclosedir(directory);

    qsort(names, count, sizeof *names, by_bytes);
    for (size_t i = 0; i < count; i++) {
        visit(context, names[i]);
        free(names[i]);
    }
    free(names);
    errno = error;
    return error == 0;
}

static uint32_t take_character(const char **text) {
    const utf8_character next = decode_utf8(*text, strlen(*text));
    *text += next.size;
    return next.code;
}

/* Takes a ?, a [set] or a plain character from the glob, and says whether it stands for `code`. */
static bool take_match(const char **glob, uint32_t code) {
    const uint32_t first = take_character(glob);
    const bool is_negated = **glob == '!' || **glob == '^';
    const char *at = is_negated ? *glob + 1 : *glob;
    const char *end = NULL;
    if (first == '[' && *at) {
        end = strchr(at + 1, ']');
    }
    if (!end) {
        return first == '?' || first == code;
    }

    bool is_in_set = false;
    while (at < end) {
        const uint32_t low = take_character(&at);
        uint32_t high = low;
        if (*at == '-' && at + 1 < end) {
            at++;
            high = take_character(&at);
        }
        is_in_set = is_in_set || (code >= low && code <= high);
    }
    *glob = end + 1;
    return is_in_set != is_negated;
}

bool matches_glob(const char *glob, const char *name) {
    if (*glob == '*') {
        while (*name && !matches_glob(glob + 1, name)) {
            take_character(&name);
        }
        return *name || matches_glob(glob + 1, name);
    }
    if (!*glob || !*name) {
        return *glob == *name;
    }
    return take_match(&glob, take_character(&name)) && matches_glob(glob, name);
}

/* isatty() takes NUL for one. */
bool is_terminal(int fd) {
    return GetConsoleMode(handle_of(fd), &(DWORD){0});
}

bool shows_color(int fd) {
    DWORD mode = 0;
    GetConsoleMode(handle_of(fd), &mode);
    if (!(mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
        first_mode = mode;
        changed_screen = handle_of(fd);
    }
    return SetConsoleMode(handle_of(fd), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool shows_unicode(int fd) {
    return is_terminal(fd);
}

uint64_t now_ms(void) {
    return GetTickCount64();
}

bool failed_on_closed_pipe(void) {
    return _doserrno == ERROR_NO_DATA || _doserrno == ERROR_BROKEN_PIPE;
}

#endif
