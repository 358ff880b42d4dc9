/* Usage: non_blocking COMMAND...
 *
 * Runs the command as some parents leave it: with standard input and output that do not wait, and
 * with SIGPIPE held back. */
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

int main(int argc, char **argv) {
    for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++) {
        fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    }
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGPIPE);
    sigprocmask(SIG_BLOCK, &held, NULL);
    if (argc > 1) {
        execvp(argv[1], argv + 1);
    }
    return 127;
}
