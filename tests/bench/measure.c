/* Usage: measure RUNS COMMAND... vs YARDSTICK...
 *
 * Runs the two in turn, with their output thrown away. Prints the median ratio of their times, the
 * command's median time in milliseconds, and its peak memory in MiB. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_RUNS = 1001,
    NOT_RUN = 127
};

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_of(char **command) {
    const double start = now_ms();
    if (fork() == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execvp(command[0], command);
        _exit(NOT_RUN);
    }
    int status = 0;
    if (wait(&status) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) == NOT_RUN) {
        fprintf(stderr, "measure: %s did not run to its end\n", command[0]);
        exit(2);
    }
    return now_ms() - start;
}

static int ascending(const void *left, const void *right) {
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

int main(int argc, char **argv) {
    static double ratios[MOST_RUNS];
    static double times[MOST_RUNS];
    int split = 3;
    while (split < argc && strcmp(argv[split], "vs") != 0) {
        split++;
    }
    const size_t runs = split + 1 < argc ? strtoul(argv[1], NULL, 10) : 0;
    if (runs == 0 || runs > MOST_RUNS) {
        return 2;
    }
    argv[split] = NULL;

    /* This first run warms the caches, and is the only child so far whose memory could count. */
    struct rusage usage;
    time_of(argv + 2);
    getrusage(RUSAGE_CHILDREN, &usage);
    for (size_t run = 0; run < runs; run++) {
        times[run] = time_of(argv + 2);
        ratios[run] = times[run] / time_of(argv + split + 1);
    }
    printf("%.3g %.1f %.1f\n", median(ratios, runs), median(times, runs),
           (double)usage.ru_maxrss / 1024);
    return 0;
}
