/* `web`: writes the browser app, which the program carries inside it, and opens it. */
#include "cli/commands.h"
#include "cli/files.h"

#include <spawn.h>
#include <unistd.h>

#ifdef ARITHMO_WEB
const char *web_page(void);
#else
static const char *web_page(void) {
    return NULL;
}
#endif

extern char **environ;

static bool exists_for_user(const char *variable, const char *usual, const char *rest,
                            arithmo_text *path) {
    arithmo_text_clear(path);
    bool named = folder_of_user(variable, usual, path, NULL);
    arithmo_text_add(path, rest);
    return named && !path->failed && access(path->data, F_OK) == 0;
}

/* A browser keeps saved games by the page's address, so a page in the cache, where 0.1.0 put it,
 * stays there. But a browser that is a snap may not read a hidden folder, and so has no games
 * there. */
static bool usual_path(arithmo_text *path, arithmo_error *error) {
    bool snap = exists_for_user(NULL, "snap", "/firefox", path) ||
                exists_for_user(NULL, "snap", "/chromium", path);
    if (!snap && exists_for_user("XDG_CACHE_HOME", ".cache", "/arithmo/arithmo.html", path))
        return true;

    arithmo_text_clear(path);
    if (!folder_of_user(NULL, "Arithmo", path, error))
        return FAIL(error, error->code, "%s to keep the page in: use -o FILE", error->message);
    bool ok = folder_make(path->data, error);
    arithmo_text_add(path, "/arithmo.html");
    return ok && arithmo_text_check(path, error);
}

static void open_in_browser(char *path) {
    char *chosen = getenv("BROWSER");
#ifdef __APPLE__
    char *words[] = {chosen && *chosen ? chosen : "open", path, NULL};
#else
    char *words[] = {chosen && *chosen ? chosen : "xdg-open", path, NULL};
#endif
    pid_t browser;
    bool opened = posix_spawnp(&browser, words[0], NULL, NULL, words, environ) == 0;
    say_line("%s %s", opened ? "Opening" : "No browser was found. Open this file in one:", path);
}

bool run_web(const request *asked, arithmo_error *error) {
    if (!at_most_words(asked, 0, error))
        return false;
    if (!web_page())
        return FAIL(
            error, ARITHMO_FAILED,
            "this build has no browser app: run 'scripts/run web' in Arithmo's source, which "
            "installs what it needs, or configure with -DARITHMO_WEB=ON");
    const arithmo_text page = {(char *)web_page(), strlen(web_page())};
    if (asked->value[OPT_OUTPUT])
        return file_write(asked->value[OPT_OUTPUT], &page, error);
    arithmo_text path = {0};
    bool ok = usual_path(&path, error) && file_write(path.data, &page, error);
    if (ok)
        open_in_browser(path.data);
    arithmo_text_free(&path);
    return ok;
}
