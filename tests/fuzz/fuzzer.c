/* libFuzzer's way in. The variable FUZZ_TARGET names the target. */
#include "base/base.h"
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *name = getenv("FUZZ_TARGET");
    const fuzz_target *target = fuzz_targets;
    while (name && target->name && strcmp(target->name, name) != 0)
        target++;
    char *text = calloc(length + 1, 1);
    if (!name || !target->name || !text)
        abort();
    memcpy(text, bytes, length);
    target->run(text, length);
    free(text);
    return 0;
}
