/* Usage: non_blocking COMMAND...
 *
 * Runs the command with standard input and output as some parents leave them. */
#include <fcntl.h>
#include <unistd.h>

int main(int argc, char **argv) {
    for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++) {
        fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    }
    if (argc > 1) {
        execvp(argv[1], argv + 1);
    }
    return 127;
}
