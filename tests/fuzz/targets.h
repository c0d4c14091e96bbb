/* A fuzz target for each parser. Each aborts if the parser breaks a promise. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stddef.h>

typedef struct {
    const char *name;
    void (*run)(const char *text, size_t length); /* a zero byte follows the text */
} fuzz_target;

/* live.c */
void fuzz_live(const char *text, size_t length);

/* Ends with a NULL name. */
extern const fuzz_target fuzz_targets[];

#endif
