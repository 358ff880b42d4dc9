/* --recursive: the files under a directory. */
#ifndef CLI_WALK_H
#define CLI_WALK_H

/* `error` is 0 for a regular file. Otherwise it is an errno, and the path may be anything. */
typedef void path_visitor(void *context, const char *path, int error);

/* Visits the files at any depth, in byte order of the names in each directory. Leaves out names
 * that start with a dot, links to directories, and whatever is not a regular file. */
void walk(const char *directory, path_visitor *visit, void *context);

#endif
