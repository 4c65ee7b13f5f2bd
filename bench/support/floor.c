// The least that judging can cost: floor PROGRAM FOLDER COUNT starts PROGRAM on each of
// FOLDER/1.in to FOLDER/COUNT.in, one at a time, and waits for it. It limits and compares nothing.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char **environ;

int main(int count, char **arguments) {
    if (count != 4) return 2;
    for (int n = 1; n <= atoi(arguments[3]); n++) {
        char input[4096];
        snprintf(input, sizeof input, "%s/%d.in", arguments[2], n);
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_addopen(&files, 0, input, O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
        pid_t child;
        int status;
        struct rusage usage;
        char *command[] = {arguments[1], NULL};
        if (posix_spawn(&child, arguments[1], &files, NULL, command, environ) != 0) return 1;
        if (wait4(child, &status, 0, &usage) != child || status != 0) return 1;
        posix_spawn_file_actions_destroy(&files);
    }
}
