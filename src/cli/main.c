#include "cli/cluster.h"
#include "cli/commands.h"
#include "cli/input.h"

static int exit_code(arithmo_code code) {
    switch (code) {
    case ARITHMO_BAD_INPUT:
        return 2;
    case ARITHMO_LIMIT:
        return 3;
    case ARITHMO_CANCELLED:
        return 130;
    default:
        return 1;
    }
}

int main(int count, char **words) {
    if (!cluster_start(count, words))
        return 0;
    console_start();
    arithmo_error error = {0};
    bool ok = count < 2 && input_is_terminal() ? run_menu(&error)
                                               : run_command(count - 1, words + 1, &error);
    input_close();
    progress_clear();
    ok = output_flush(&error) && ok && not_interrupted(&error);
    if (!ok)
        fprintf(stderr, "arithmo: %s\n", error.message);
    int code = ok ? 0 : exit_code(error.code);
    cluster_finish(code);
    return code;
}
