/* Usage: on_terminal STREAMS COMMAND [ARGUMENT]...
 *
 * Runs the command with a terminal as those of its streams that STREAMS names, such as 12 for
 * stdout and stderr, and copies what the terminal shows to stdout. With 0 among them, what is on
 * stdin is typed into the terminal, and then Ctrl-D. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum {
    BROKEN = 99
};

static void copy(int from, int to) {
    char buffer[4096];
    for (ssize_t size = 0; (size = read(from, buffer, sizeof buffer)) > 0;) {
        if (write(to, buffer, (size_t)size) != size) {
            exit(BROKEN);
        }
    }
}

/* Returns the command's side, which neither echoes nor rewrites line ends. */
static int open_terminal(int *screen) {
    *screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (*screen < 0 || grantpt(*screen) != 0 || unlockpt(*screen) != 0) {
        exit(BROKEN);
    }
    const int terminal = open(ptsname(*screen), O_RDWR | O_NOCTTY);
    struct termios modes;
    if (tcgetattr(terminal, &modes) != 0) {
        exit(BROKEN);
    }
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(terminal, TCSANOW, &modes);
    return terminal;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        return BROKEN;
    }
    int screen = -1;
    const int terminal = open_terminal(&screen);
    if (fork() == 0) {
        for (const char *stream = argv[1]; *stream; stream++) {
            dup2(terminal, *stream - '0');
        }
        execvp(argv[2], argv + 2);
        _exit(BROKEN);
    }
    close(terminal);

    if (strchr(argv[1], '0')) {
        copy(STDIN_FILENO, screen);
        if (write(screen, "\4", 1) != 1) {
            return BROKEN;
        }
    }
    copy(screen, STDOUT_FILENO);
    int status = 0;
    return wait(&status) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : BROKEN;
}
